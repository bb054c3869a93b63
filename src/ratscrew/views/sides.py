"""Which side of the keyboard a player's hands are on, and so which side of the table."""

from collections.abc import Mapping, Sequence

from ratscrew.match.keys import ARROWS, unshifted

# The rows of a US keyboard, then the letters of other common layouts where they sit.
_ROWS = ["1234567890-=", "qwertyuiop[]\\", "asdfghjkl;'", "zxcvbnm,./"]
_ROWS += ["йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю", "  ερτυθιοπü", "ασδφγηξκλöä", "ζχψωβνμ  ñå"]
_COLUMNS = {key: float(column) for row in _ROWS for column, key in enumerate(row)}
_COLUMNS |= dict.fromkeys(ARROWS, 15.0) | {"`": -1.0}
_MIDDLE = 4.5


def left_to_right(keys: Mapping[int, Sequence[str]]) -> tuple[int, int]:
    def column(player: int) -> float:
        columns = [_COLUMNS.get(unshifted(key), _MIDDLE) for key in keys.get(player, ())]
        return sum(columns) / len(columns) if columns else _MIDDLE

    return (1, 2) if column(1) <= column(2) else (2, 1)
