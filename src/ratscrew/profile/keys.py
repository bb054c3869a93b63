"""The keys that can play. A key is one lower-case character, "space", or an arrow's name."""

import unicodedata
from collections.abc import Iterable, Sequence

from ratscrew.match.setup import DEFAULT_KEYS

Keys = tuple[str, ...]
ROLES = (
    "Player 1's place key",
    "Player 1's slap key",
    "Player 2's place key",
    "Player 2's slap key",
)
ARROWS = ("left", "right", "up", "down")

_KEYPAD_WITHOUT_NUM_LOCK = ("insert", "end", "pgdown", "center", "home", "pgup", "delete")
_SPELLED = {" ": "space", "comma": ",", "period": ".", "dot": ".", "slash": "/", "minus": "-"}
_SPELLED |= {"backslash": "\\", "semicolon": ";", "quote": "'", "equals": "=", "plus": "+"}
_RESERVED = {"enter": "confirms", "backspace": "goes back", "escape": "pauses", "esc": "pauses"}
_RESERVED |= {"?": "shows the rules"}
# A terminal sends only the shifted character, so this is a guess at the US layout.
_UNSHIFTED = dict(zip('~!@#$%^&*()_+{}|:"<>', "`1234567890-=[]\\;',.", strict=True))
_SHIFTED = {plain: shifted for shifted, plain in _UNSHIFTED.items()}


def fold(character: str) -> str:
    """The key that types this character, whatever Shift or Caps Lock do to a letter."""
    upper = character.upper()  # by way of upper case, so that σ and ς are one key
    return _SPELLED.get(character, (upper if len(upper) == 1 else character).lower()[0])


def alternatives(key: str) -> tuple[str, ...]:
    """The keys that may have been meant if nobody chose this one: with Shift, or no accent."""
    bare = unicodedata.normalize("NFKD", key)[:1] if len(key) == 1 else ""
    guess = _UNSHIFTED.get(key) or _SHIFTED.get(key) or (fold(bare) if " " < bare <= "~" else key)
    return () if guess == key else (guess,)


def label(key: str) -> str:
    """A key's name as it is shown."""
    name = {"escape": "Esc"}.get(key, key.capitalize())
    return name if len(key) > 1 or len(name) == 1 else key


def refusal(key: str, taken: Sequence[str], roles: Sequence[str] = ROLES) -> str | None:
    """Why this key can't play beside the earlier ones, if it can't."""
    if key in _RESERVED:
        return f"{label(key)} is reserved: it {_RESERVED[key]}"
    if key == "tab" or key.startswith(("ctrl-", "alt-")):
        return f"{label(key)} is reserved: it is a control key"
    if key in _KEYPAD_WITHOUT_NUM_LOCK:
        return f"{label(key)} can't play. If that was the keypad, turn Num Lock on"
    storable = len(key) == 1 and key.isprintable() and unicodedata.is_normalized("NFC", key)
    if key not in ("space", *ARROWS) and not storable:
        return f"{label(key)[:20]!r} can't play; use a letter, digit, punctuation, space or arrow"
    for role, earlier in zip(roles, taken, strict=False):
        if key == earlier:
            return f"{label(key)} is taken: it is {role}"
    return None


def parse_keys(words: Iterable[str]) -> tuple[str, ...]:
    keys: list[str] = []
    for word in words:
        word = unicodedata.normalize("NFC", word.strip() or word[:1])
        key = fold(word) if len(word) == 1 else _SPELLED.get(word.lower(), word.lower())
        if reason := refusal(key, keys):
            raise ValueError(reason)
        keys.append(key)
    if len(keys) not in (2, 4):
        raise ValueError("give a place key and a slap key for one player or both, like a,s,k,l")
    return tuple(keys)


def fill_keys(chosen: Sequence[str], wanted: Sequence[str]) -> tuple[str, ...]:
    """All four keys: the chosen ones, then the wanted ones, or spare ones where they are taken."""
    keys = list(chosen)
    for key in wanted[len(keys) :]:
        if refusal(key, keys):
            taken = (*keys, *wanted[len(keys) :])
            key = next(spare for spare in DEFAULT_KEYS if spare not in taken)
        keys.append(key)
    return tuple(keys)


def keys_for_two(one: Keys, two: Keys, of_the_seats: Keys) -> Keys:
    """All four keys, from each player's own if they have any. A clash gives Player 2 others."""
    seats = of_the_seats[2:], of_the_seats[:2]
    first = one or of_the_seats[:2]
    if two and not one and set(first) & set(two):
        first = next((keys for keys in seats if not set(keys) & set(two)), first)
    second = next((keys for keys in (two, *seats) if keys and not set(keys) & set(first)), seats[0])
    return fill_keys(first, (*first, *second))


def with_seats_keys(of_the_seats: Keys, seat: int, keys: Keys) -> Keys:
    """All four keys, with these for one seat. The other seat gives up any that clash."""
    if seat == 1:
        return fill_keys(keys, of_the_seats)
    return fill_keys(keys, (*keys, *of_the_seats[:2]))[2:] + keys
