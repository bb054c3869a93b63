"""Every symbol that the game draws, each one cell wide, and its stand-ins."""

SYMBOLS = "♣♦♥♠█▄━▶◀●○·…–←→↑↓✓★☆▁▂▃▅▆▇"
TO_ASCII = str.maketrans(SYMBOLS, "CDHS#m=><*o-~-<>^v+*._.:=*%")
TO_CP437 = str.maketrans("━▶◀●…–✓★☆▁▂▃▅▆▇", "═►◄•~-√*·__▄▄██")
