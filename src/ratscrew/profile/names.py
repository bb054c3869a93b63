"""Players' names, which are text from outside."""

import unicodedata

LONGEST_NAME = 100
JOINERS = "\u200c\u200d"  # unseen, but Persian, Indic scripts and emoji are spelt with them
_BLANK_LETTERS = "\u115f\u1160\u3164\uffa0\u2800"  # Hangul fillers, and blank Braille


def clean_name(name: str) -> str:
    """A name as plain text: nothing in it can steer a terminal. A blank one comes to nothing."""
    spaced = "".join(" " if c.isspace() else c for c in name)
    kept = (
        c for c in spaced if (c.isprintable() or c in JOINERS) and not "\ufe00" <= c <= "\ufe0f"
    )
    words = unicodedata.normalize("NFC", "".join(kept)).split()
    cleaned = " ".join(words)[:LONGEST_NAME].strip(" " + JOINERS)
    return cleaned if any(map(_can_be_seen, cleaned)) else ""


def _can_be_seen(character: str) -> bool:
    return character not in _BLANK_LETTERS and unicodedata.category(character)[0] not in "MCZ"
