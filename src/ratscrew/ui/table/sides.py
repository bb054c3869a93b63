"""Which side of the table each player is drawn on: the side where their hands plainly are."""

from collections.abc import Mapping, Sequence

from ratscrew.profile.keys import ARROWS

_QWERTY = "1234567890-= qwertyuiop[]\\ asdfghjkl;' zxcvbnm,./ йцукенгшщзхъ фывапролджэ ячсмитьбю"
_QWERTY += " ··ερτυθιοπü ασδφγηξκλöä ζχψωβνμ··ñå"
_AZERTY = "&é\"'(-è_çà)= azertyuiop^$ qsdfghjklmù wxcvbn,;:!"
_DVORAK = "1234567890[] ',.pyfgcrl/= aoeuidhtns- ;qjkxbmwvz"
_COLEMAK = "1234567890-= qwfpgjluy;[] arstdhneio' zxcvbkm,./"
_COLUMNS = [
    {key: column for row in layout.split() for column, key in enumerate(row)}
    | dict.fromkeys(ARROWS, 15)
    for layout in (_QWERTY, _AZERTY, _DVORAK, _COLEMAK)
]
_MIDDLE = 4.5


def left_to_right(keys: Mapping[int, Sequence[str]]) -> tuple[int, int]:
    """The players from left to right, going by where their keys lie.

    Player 1 is on the right only if their keys are to the right of Player 2's on a QWERTY keyboard,
    and to the left on none of the other layouts.
    """

    def columns(player: int, layout: dict[str, int]) -> Sequence[float]:
        return [layout[key] for key in keys.get(player, ()) if key in layout] or [_MIDDLE]

    layouts = _COLUMNS if len(keys) > 1 else _COLUMNS[:1]
    on_right = min(columns(1, layouts[0])) > max(columns(2, layouts[0]))
    ever_on_left = any(max(columns(1, layout)) < min(columns(2, layout)) for layout in layouts)
    return (2, 1) if on_right and not ever_on_left else (1, 2)
