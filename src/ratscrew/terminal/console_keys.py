"""Writes the Windows console's key events in the kitty protocol, so that one parser reads both."""

import re

_NAMED = {0x25: "1D", 0x26: "1A", 0x27: "1C", 0x28: "1B", 0x24: "1H", 0x23: "1F", 0x0C: "1E"}
_NAMED |= {0x21: "5~", 0x22: "6~", 0x2D: "2~", 0x2E: "3~"}
_NAMED |= {0x0D: "13u", 0x1B: "27u", 0x08: "127u", 0x09: "9u"}
_CTRL_HELD = 0x0C
_ALT_HELD = 0x03
_LEFT_BUTTON = 0x1
_DOUBLE_CLICK = 0x2
_WHEELED = 0x4
_WHEEL_BACKWARD = 0x8000_0000
_PRESS = 1
_REPEAT = 2
_RELEASE = 3
_PLAIN = 1
_WITH_ALT = 3
_WITH_CTRL = 5
# A key's press, and straight after it its release.
_TAP = re.compile(
    r"\x1b\[(?P<code>\d+)[:\d]*;1:1(?:;(?P<text>\d+))?u\x1b\[(?P=code)[:\d]*;1:3[;\d]*u"
)
# What can come in the same read as a paste, and types nothing.
_NO_TYPING = re.compile(
    r"""\x1b\[(?:
      [IO]                        # the focus
    | 0n | [?>][\d;]*[uc] | \d+;\d+R  # an answer to one of our questions
    | <[\d;]+M                    # the mouse
    | [\d:]+;\d+:3[;\d]*[u~A-H]   # a release, as of the V of Ctrl-V
    )""",
    re.VERBOSE,
)


class ConsoleKeys:
    def __init__(self) -> None:
        self._down: set[int] = set()

    def sequence(self, down: bool, virtual_key: int, character: str, state: int) -> str:
        if not virtual_key:  # an answer to one of our questions, or text that no key typed
            return character.strip("\0") if down else ""
        if down:
            stroke = _REPEAT if virtual_key in self._down else _PRESS
            self._down.add(virtual_key)
        else:
            stroke = _RELEASE
            self._down.discard(virtual_key)
        modifiers = _kitty_modifiers(state)
        if named := _NAMED.get(virtual_key):
            return f"\x1b[{named[:-1]};{modifiers}:{stroke}{named[-1]}"
        letter = ord(chr(virtual_key).lower()) if ord("A") <= virtual_key <= ord("Z") else 0
        if letter and modifiers != _PLAIN:
            return f"\x1b[{letter};{modifiers}:{stroke}u"
        if character < " ":  # Shift, Caps Lock or a dead key
            return ""
        code = ord(character.lower()[0])
        return f"\x1b[{code}::{letter or ''};{modifiers}:{stroke};{ord(character)}u"

    def lose_focus(self) -> str:
        self._down.clear()  # their releases will go to another window
        return "\x1b[O"


def _kitty_modifiers(state: int) -> int:
    if state & _CTRL_HELD:
        return _PLAIN if state & _ALT_HELD else _WITH_CTRL  # both together are AltGr
    return _WITH_ALT if state & _ALT_HELD else _PLAIN


def mouse_report(x: int, y: int, buttons: int, flags: int) -> str:
    """A left click or a step of the wheel, as other terminals report it."""
    if flags == _WHEELED:
        button = 65 if buttons & _WHEEL_BACKWARD else 64
    elif flags in (0, _DOUBLE_CLICK) and buttons == _LEFT_BUTTON:
        button = 0
    else:
        return ""
    return f"\x1b[<{button};{x + 1};{y + 1}M"


def with_paste_marked(read: str) -> str:
    """The console marks no paste. But no hand types three keys in one read, each let go at once."""
    typed, taps = _TAP.subn(lambda tap: chr(int(tap["text"] or tap["code"])), read)
    others = "".join(_NO_TYPING.findall(typed))
    typed = _NO_TYPING.sub("", typed)
    return f"{others}\x1b[200~{typed}\x1b[201~" if taps >= 3 and "\x1b" not in typed else read
