"""The one way in which a command is written for the player to paste into their shell."""

import os
import re
import shlex
import sys

from ratscrew.text.cells import printable

# What PowerShell or cmd would change, even in double quotes. We can't be sure which will read it.
_CHANGED_ON_WINDOWS = re.compile(r'[$`%!"“”„]|\\$')


def command(program: str, *words: str) -> str:
    quoted = [_quoted(word) for word in (program, *words)]
    # PowerShell takes a quoted program for a string. Only cmd sets PROMPT.
    if sys.platform == "win32" and quoted[0] != program and "PROMPT" not in os.environ:
        quoted.insert(0, "&")
    return " ".join(quoted)


def can_be_shown(word: str) -> bool:
    """Whether the word would come back unchanged, if it were printed and then pasted."""
    if sys.platform == "win32" and _CHANGED_ON_WINDOWS.search(word):
        return False
    encoding = output_encoding()
    return word == printable(word).encode(encoding, "replace").decode(encoding)


def output_encoding() -> str:
    return getattr(sys.stdout, "encoding", None) or "utf-8"


def _quoted(word: str) -> str:
    if sys.platform == "win32":
        return word if re.fullmatch(r"[\w.:\\/-]+", word) else f'"{word}"'
    if word == shlex.quote(word):
        return word
    # Double quotes, where they are enough, are understood by every shell.
    if not set(word) & set('"$`!\\'):
        return f'"{word}"'
    # In single quotes, fish still takes a backslash for an escape.
    return shlex.quote(word).replace("\\", r"'\\'")
