"""Starts the sound process, and tells it of each sound. If that fails, the game is silent."""

import contextlib
import os
import subprocess
import sys

from ratscrew.ui.kit.sounds import Sound


class Speaker:
    def __init__(self) -> None:
        self._player: subprocess.Popen[bytes] | None = None
        self._started = False

    def start(self) -> None:
        if self._started:
            return
        self._started = True
        with contextlib.suppress(OSError):
            # The audio libraries write to the terminal as they open, and Ctrl-Z is not for them.
            self._player = subprocess.Popen(
                [sys.executable, "-P", "-m", "ratscrew.sound.player"],
                bufsize=0,
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
            )
            if self._player.stdin and sys.platform != "win32":
                os.set_blocking(self._player.stdin.fileno(), False)

    def play(self, sound: Sound, volume: int = 100) -> None:
        if self._player and self._player.stdin:
            try:
                self._player.stdin.write(f"{sound} {volume}\n".encode())
            except OSError:  # it found no library, and has gone
                self.close()

    def close(self) -> None:
        player = self._player
        self._player = None
        if player:
            with contextlib.suppress(OSError), player:
                player.kill()
