"""Players' names, which are text from outside."""

import unicodedata

LONGEST_NAME = 100
JOINERS = "\u200c\u200d"  # unseen, but Persian, Indic scripts and emoji are spelt with them


def clean_name(name: str) -> str:
    """A name as plain text: nothing in it can steer a terminal."""
    spaced = "".join(" " if c.isspace() else c for c in name)
    kept = (
        c for c in spaced if (c.isprintable() or c in JOINERS) and not "\ufe00" <= c <= "\ufe0f"
    )
    words = unicodedata.normalize("NFC", "".join(kept)).split()
    return " ".join(words)[:LONGEST_NAME].strip(" " + JOINERS)
