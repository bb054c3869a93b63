"""Which characters a terminal can show, and text rewritten to fit in the same number of cells."""

import unicodedata
from collections.abc import Mapping
from typing import NamedTuple

from ratscrew.text.cells import cells
from ratscrew.text.symbols import SYMBOLS, TO_ASCII, TO_CP437

_PLAIN_LOCALES = ("C", "POSIX")


class Charset(NamedTuple):
    encoding: str = "utf-8"
    ascii_symbols: bool = False
    console_font: bool = False  # the Linux console has only code page 437
    wide_ambiguous: bool = False  # East Asian terminals give ─, é and ж two cells
    few_symbols: bool = False  # the classic Windows console has letters, but no ▶ or ★

    @property
    def complete(self) -> bool:
        return not (self.ascii_symbols or self.console_font or self.wide_ambiguous)

    def writable(self, text: str) -> str:
        if self.ascii_symbols or self.wide_ambiguous:
            text = text.translate(TO_ASCII)
        elif self.console_font or self.few_symbols:
            text = text.translate(TO_CP437)
        if text.isascii():
            return text
        if self.console_font or not _encodable(text, self.encoding):
            text = "".join(c if self._has(c) else _stand_in(c) for c in text)
        return _narrowed(text) if self.wide_ambiguous else text

    def _has(self, character: str) -> bool:
        in_font = character in "♣♦♥♠►◄•○←→↑↓" or _encodable(character, "cp437")
        return _encodable(character, self.encoding) and (in_font or not self.console_font)


def charset_for(environment: Mapping[str, str], encoding: str, ascii_only: bool) -> Charset:
    locale = environment.get("LC_ALL") or environment.get("LC_CTYPE") or environment.get("LANG")
    # Python writes UTF-8 in the C locale too, and may have set LC_CTYPE itself to say so.
    coerced = locale == "C.UTF-8" and not environment.get("LC_ALL")
    if locale in _PLAIN_LOCALES or (coerced and environment.get("LANG") in _PLAIN_LOCALES):
        encoding = "ascii"
    console = environment.get("TERM", "").split("-")[0] == "linux"
    return Charset(encoding, ascii_only or not _encodable(SYMBOLS, encoding), console)


def _narrowed(text: str) -> str:
    import wcwidth

    room = cells(text)
    if wcwidth.width(text, ambiguous_width=2) == room:
        return text
    bare = "".join(plain if (plain := _stand_in(c)).isalpha() else c for c in text)
    clipped = wcwidth.clip(bare, 0, room, ambiguous_width=2)
    return clipped + " " * (room - wcwidth.width(clipped, ambiguous_width=2))


def _stand_in(character: str) -> str:
    bare = unicodedata.normalize("NFKD", character)[0]
    room = cells(character)
    return (bare if bare.isascii() else "?").ljust(room, "?")[:room]


def _encodable(text: str, encoding: str) -> bool:
    try:
        text.encode(encoding)
    except UnicodeEncodeError:
        return False
    return True
