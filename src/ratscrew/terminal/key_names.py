"""Names the key behind one character or escape sequence, in the kitty protocol or the old way."""

import re
from functools import lru_cache

from blessed import Terminal

from ratscrew.profile.keys import ARROWS, alternatives, fold
from ratscrew.ui.kit.events import Key, Stroke

_CONTROLS = {"\r": "enter", "\n": "enter", "\t": "tab", "\x1b": "escape"}
_CONTROLS |= {"\x7f": "backspace", "\x08": "backspace"}
# The keypad's keys in the order of their kitty codes, and then with Num Lock off.
_KITTY_KEYPAD = dict(enumerate([*"0123456789./*-+", "enter", "=", ","], 57399))
_UNLOCKED = {"left": "4", "right": "6", "up": "8", "down": "2", "pgup": "9", "pgdown": "3"}
_UNLOCKED |= {"home": "7", "end": "1", "insert": "0", "delete": ".", "center": "5"}
_KITTY_KEYPAD |= dict(enumerate(_UNLOCKED, 57417))
_APPLICATION_KEYPAD = dict(
    zip("jklmnopqrstuvwxyMX", [*"*+,-./0123456789", "enter", "="], strict=True)
)
_STROKES: dict[str | None, Stroke] = {"2": "repeat", "3": "release"}
_SHIFT, _CTRL = 1, 4
_KITTY = re.compile(
    r"""\x1b\[(?P<code>\d{0,7})(?::(?P<shifted>\d{0,7})(?::(?P<position>\d{0,7}))?)?
        (?:;(?P<modifiers>\d{0,3})(?::(?P<stroke>\d))?(?:;(?P<text>[\d:]{0,40}))?)?
        (?P<final>[u~A-FHPQS])""",
    re.VERBOSE,
)


class KeyNames:
    def __init__(self, parser: Terminal):
        self._parser = parser
        self.key = lru_cache(1024)(self._key)

    def _key(self, token: str) -> Key | None:
        """With no time or source yet."""
        if len(token) == 2:  # Alt changes no key
            token = token[1] if token != "\x1b[" else ""
        if len(token) < 2:
            return _character(token) if token else None
        if token[:2] == "\x1bO" and token[2:] in _APPLICATION_KEYPAD:
            return _named(_APPLICATION_KEYPAD[token[2:]])
        if found := _KITTY.fullmatch(token):
            # Modifiers and lock keys change none of the keys that have a name.
            code, final = found["code"], found["final"]
            plain = (
                f"\x1b[{code}~" if final == "~" else f"\x1b{'O' if final in 'PQS' else '['}{final}"
            )
            key = _kitty(found) if final == "u" else self._by_blessed(plain)
            return key and key._replace(kind=_STROKES.get(found["stroke"], "press"))
        return self._by_blessed(token)

    def _by_blessed(self, token: str) -> Key | None:
        self._parser.ungetch(token)
        name = self._parser.inkey(0, esc_delay=0).name or ""
        if self._parser.flushinp(0) or not name.startswith("KEY_"):
            return None  # not a key, or blessed knows only the start of it
        name = name.removeprefix("KEY_").lower().replace("_", "-")
        name = {"find": "home", "select": "end", "begin": "center"}.get(name, name)
        bare = name.removeprefix("shift-")
        return _named(bare if bare in ARROWS else name)


def _named(name: str) -> Key:
    if len(name) == 1:
        return Key(name, 0, text=name)
    return Key(name, 0, alternatives=(_UNLOCKED[name],) if name in _UNLOCKED else ())


def _character(character: str) -> Key | None:
    if character in _CONTROLS:
        return Key(_CONTROLS[character], 0)
    if character < " ":
        return Key(f"ctrl-{chr(ord(character) + 64).lower()}", 0)
    character = " " if character.isspace() else character  # as Alt+Space and some IMEs type it
    if not character.isprintable() and character not in "\u200c\u200d":
        return None
    name = fold(character)
    return Key(name, 0, text=character, alternatives=alternatives(name))


def _kitty(found: re.Match[str]) -> Key | None:
    code, modifiers = int(found["code"] or 0), int(found["modifiers"] or 1) - 1
    if code in _KITTY_KEYPAD:
        return _named(_KITTY_KEYPAD[code])
    unshifted, position = _text(found["code"]), _text(found["position"])
    typed = _text(found["text"]) or (_text(found["shifted"]) if modifiers & _SHIFT else "")
    # Shift, Caps Lock and the like have private-use codes, which are not printable.
    key = _character((typed or unshifted or "\ufffe")[0])
    if key is None or not key.text:
        return key
    # Its place on a US keyboard, unless the layout is Latin and so has those letters elsewhere.
    by_place = () if unshifted.isascii() else tuple(position)
    if modifiers & _CTRL and (letter := (*by_place, unshifted)[0]) in ("c", "z", "\\"):
        return Key(f"ctrl-{letter}", 0)
    others = (*map(fold, unshifted), *by_place, *key.alternatives)
    return key._replace(text=typed or key.text, alternatives=others)


def _text(codes: str | None) -> str:
    numbers = (int(code) for code in (codes or "").split(":") if code)
    return "".join(chr(number) for number in numbers if 0 < number < 0x110000)
