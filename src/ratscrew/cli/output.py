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


def fitted(text: str, ascii_only: bool = False) -> str:
    """The words in characters that the shell can show. A command must never go through this."""
    return charset_for(os.environ, _encoding(), ascii_only).writable(text)


def _encoding() -> str:
    return getattr(sys.stdout, "encoding", None) or "utf-8"


def say(text: str, *, ascii_only: bool = False) -> None:
    print(fitted(text, ascii_only), flush=True)


def say_if_heard(text: str) -> None:
    """Prints on the way out, without holding up the exit or spoiling its status."""
    try:
        if sys.platform == "win32" or select.select([], [sys.stdout], [], 1)[1]:
            print(text, flush=True)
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
    return " ".join(quoted)


def _from_here(path: Path) -> str:
    with contextlib.suppress(ValueError, OSError):
        near = path.absolute().relative_to(Path.cwd())
        return str(near) if len(near.parts) > 1 else f".{os.sep}{near}"
    return str(path)


def _quoted(word: str) -> str:
    if sys.platform == "win32":
        return word if re.fullmatch(r"[\w.:\\/-]+", word) else f'"{word}"'
    if word != printable(word).encode(_encoding(), "replace").decode(_encoding()):
        # It can't be shown, so the shell is told how to make its bytes.
        data = word.encode(errors="surrogateescape")
        octal = (chr(byte) if bytes([byte]).isalnum() else f"\\{byte:03o}" for byte in data)
        return f"\"$(printf '{''.join(octal)}')\""
    if word == shlex.quote(word):
        return word
    # Double quotes, where they are enough, are understood by every shell.
    return shlex.quote(word) if set(word) & set('"$`!\\') else f'"{word}"'
