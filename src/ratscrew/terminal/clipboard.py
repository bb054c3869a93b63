"""The system's clipboard.

pyperclip runs in a process of its own, since the tools that it calls can hang, or print errors.
"""

import contextlib
import subprocess
import sys

from ratscrew.terminal.ports import now

PATIENCE = 3000  # ms


class Copying:
    """One attempt to copy a text. Nothing here waits."""

    def __init__(self, text: str):
        self.text = text
        self._gives_up_at = now() + PATIENCE
        self._process: subprocess.Popen[bytes] | None = None
        with contextlib.suppress(OSError):
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", __name__],
                stdin=subprocess.PIPE,  # not an argument, which every user can read
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                start_new_session=True,  # so that xclip keeps the text once the game has gone
            )
            assert self._process.stdin
            with self._process.stdin as pipe:
                pipe.write(text.encode())

    def has_worked(self) -> bool | None:
        """None, while that is not yet known."""
        if self._process is None:
            return False
        if (status := self._process.poll()) is not None:
            return status == 0
        if now() < self._gives_up_at:
            return None
        self._process.kill()
        self._process.wait()
        return False


def _copy_and_check(text: str) -> bool:
    """pyperclip does not say whether its tool worked, so the text is read back."""
    import pyperclip  # type: ignore[import-untyped]

    pyperclip.copy(text)
    return bool(pyperclip.paste() == text)


if __name__ == "__main__":
    sys.exit(0 if _copy_and_check(sys.stdin.buffer.read().decode()) else 1)
