"""What the command prints in the shell."""

import contextlib
import os
import re
import select
import shlex
import shutil
import sys
from pathlib import Path

from ratscrew.text.cells import printable
from ratscrew.text.charset import charset_for

USAGE = 2


class Failure(Exception):
    """Ends the command with a message that names the cause and the cure."""

    def __init__(self, message: object, status: int = 1):
        super().__init__(message)
        self.status = status


def say(text: str, *, ascii_only: bool = False) -> None:
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    print(charset_for(os.environ, encoding, ascii_only).writable(text), flush=True)


def say_if_heard(text: str, *, ascii_only: bool) -> None:
    """Prints on the way out, without holding up the exit or spoiling its status."""
    try:
        if sys.platform == "win32" or select.select([], [sys.stdout], [], 1)[1]:
            say(text, ascii_only=ascii_only)
    except OSError:
        discard_output()


def discard_output() -> None:
    """Drops output that could not be written, or Python would try again at exit, and complain."""
    with contextlib.suppress(OSError, AttributeError, ValueError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def warn(message: object) -> None:
    with contextlib.suppress(OSError):
        print(f"ratscrew: {printable(str(message))}", file=sys.stderr)


def command_line(*words: object) -> str:
    """A command of ours as the player can type it, wherever the program was installed."""
    script = Path(sys.argv[0])
    if shutil.which("ratscrew"):
        program = ["ratscrew"]
    elif script.stem == "ratscrew":
        program = [_from_here(script)]
    else:
        program = [_from_here(Path(sys.executable)), "-m", "ratscrew"]
    quoted = [_quoted(str(word)) for word in (*program, *words)]
    # PowerShell takes a quoted program for a string. Only cmd sets PROMPT.
    if sys.platform == "win32" and quoted[0] != program[0] and "PROMPT" not in os.environ:
        quoted.insert(0, "&")
    return printable(" ".join(quoted))


def _from_here(path: Path) -> str:
    with contextlib.suppress(ValueError, OSError):
        near = path.absolute().relative_to(Path.cwd())
        return str(near) if len(near.parts) > 1 else f".{os.sep}{near}"
    return str(path)


def _quoted(word: str) -> str:
    if sys.platform == "win32":
        return word if re.fullmatch(r"[\w.:\\/-]+", word) else f'"{word}"'
    if word == shlex.quote(word):
        return word
    # Double quotes, where they are enough, are understood by every shell.
    return shlex.quote(word) if set(word) & set('"$`!\\') else f'"{word}"'
