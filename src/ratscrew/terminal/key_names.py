"""Names the key behind one character or escape sequence, in the kitty protocol or the old way."""

import re
import unicodedata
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
_SHIFT = 1
_CTRL = 4
_ALT_OR_COMMAND = 2 | 8 | 16 | 32  # Alt, Super, Hyper and Meta
# The letters on the C, Z and L keys, for terminals that don't say where a key is.
_BY_POSITION = dict(zip("сядψζλבזךؤئم", "czl" * 4, strict=True))
_KNOWN_SCRIPTS = ("LATIN", "CYRILLIC", "GREEK", "HEBREW")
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
        """The key that a token stands for, with no time or source yet."""
        if len(token) == 1:
            return _character(token)
        if len(token) == 2:
            return None if token == "\x1b[" else Key(f"alt-{fold(token[1])}", 0)
        if token[:2] == "\x1bO" and token[2:] in _APPLICATION_KEYPAD:
            return _named(_APPLICATION_KEYPAD[token[2:]])
        found = _KITTY.fullmatch(token)
        if not found:
            return self._by_blessed(token)
        final = found["final"]
        kind = _STROKES.get(found["stroke"], "press")
        if final == "u":
            key = _kitty(found)
        elif final == "~":
            key = self._by_blessed(f"\x1b[{found['code']}~")
        else:
            key = self._by_blessed(f"\x1bO{final}" if final in "PQS" else f"\x1b[{final}")
        if key is None:
            return None
        # A release counts whatever else is down, or the key would seem to be held for ever.
        if kind != "release":
            key = _with_modifiers(key, found)
        return key._replace(kind=kind)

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
    code = int(found["code"] or 0)
    if code in _KITTY_KEYPAD:
        return _named(_KITTY_KEYPAD[code])
    unshifted = _text(found["code"])
    typed = _text(found["text"])
    if not typed and _modifiers(found) & _SHIFT:
        typed = _text(found["shifted"])
    # Shift, Caps Lock and the like have private-use codes, which are not printable.
    key = _character((typed or unshifted or "\ufffe")[0])
    if key is None or not key.text:
        return key
    # Its place on a US keyboard, unless the layout is Latin and so has those letters elsewhere.
    by_position = () if unshifted.isascii() else tuple(_text(found["position"]))
    others = (*map(fold, unshifted), *by_position, *key.alternatives)
    return key._replace(text=typed or key.text, alternatives=others)


def _with_modifiers(key: Key, found: re.Match[str]) -> Key:
    """A key with Ctrl, Alt or Cmd is another key. Shift and the locks change nothing."""
    modifiers = _modifiers(found)
    if modifiers & _CTRL:
        name = key.name
        if not name.isascii():
            name = _text(found["position"]) or _latin_letter(name)
        return Key(f"ctrl-{name}", 0)
    # Option on a Mac types characters of its own.
    types_its_own = found["text"] and _text(found["text"]).lower() != _text(found["code"])
    if modifiers & _ALT_OR_COMMAND and not types_its_own:
        return Key(f"alt-{key.name}", 0)
    return key


def _latin_letter(letter: str) -> str:
    if letter in _BY_POSITION:
        return _BY_POSITION[letter]
    # With no telling which key is C on this layout, any will do: there must be a way to interrupt.
    return letter if unicodedata.name(letter, "").startswith(_KNOWN_SCRIPTS) else "c"


def _modifiers(found: re.Match[str]) -> int:
    return int(found["modifiers"] or 1) - 1


def _text(codes: str | None) -> str:
    numbers = (int(code) for code in (codes or "").split(":") if code)
    return "".join(chr(number) for number in numbers if 0 < number < 0x110000)
