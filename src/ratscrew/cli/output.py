"""What the command prints in the shell."""

import contextlib
import os
import select
import shutil
import sys
from pathlib import Path

from ratscrew.app.shell import can_be_shown, command, output_encoding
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
    return charset_for(os.environ, output_encoding(), ascii_only).writable(text)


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
    """A command of ours, wherever the program was installed.

    A path or a name that the shell can't show is left out. Each command works without it.
    """
    script = Path(sys.argv[0])
    program = [_from_here(Path(sys.executable)), "-m", "ratscrew"]
    if script.stem == "ratscrew":
        program = [_from_here(script)]
    if _is_on_the_path(script) or not can_be_shown(program[0]):
        program = ["ratscrew"]
    return command(*program, *filter(can_be_shown, map(str, words)))


def _is_on_the_path(script: Path) -> bool:
    """Whether the bare word `ratscrew` will start this script, once the program has ended."""
    found = shutil.which("ratscrew")
    if not found:
        return False
    # uvx and `uv run` put their environment on the PATH only while the program runs.
    if sys.prefix != sys.base_prefix and Path(found).is_relative_to(sys.prefix):
        return False
    return Path(found).resolve().parent == script.resolve().parent


def _from_here(path: Path) -> str:
    with contextlib.suppress(ValueError, OSError):
        near = path.absolute().relative_to(Path.cwd())
        return str(near) if len(near.parts) > 1 else f".{os.sep}{near}"
    return str(path)
