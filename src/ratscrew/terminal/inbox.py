"""An input that another thread fills, for where the loop can't wait on the source itself."""

import contextlib
import socket
from collections import deque

from ratscrew.terminal.ports import now


class Inbox:
    def __init__(self) -> None:
        self._reader, self._writer = socket.socketpair()
        self._writer.setblocking(False)
        self._arrived: deque[tuple[str, float]] = deque()
        self._ended = False

    def put(self, text: str) -> None:
        """Adds text. Empty text says that the window's size has changed."""
        self._arrived.append((text, now()))
        self.wake()

    def end(self) -> None:
        self._ended = True
        self.wake()

    def wake(self) -> None:
        with contextlib.suppress(OSError):  # it is full of wake-ups, or closed
            self._writer.send(b".")

    def fileno(self) -> int:
        return self._reader.fileno()

    def read(self) -> list[tuple[str, float]]:
        if self._ended and not self._arrived:
            raise EOFError
        if not self._ended:
            self._reader.recv(4096)
        if self._ended:
            self.wake()  # the end's own wake-up may just have been drained
        return [self._arrived.popleft() for _ in range(len(self._arrived))]

    def close(self) -> None:
        self._reader.close()
        self._writer.close()

    def grab(self) -> None:
        pass

    def take_mouse(self, take: bool) -> None:
        pass

    def release(self) -> None:
        pass
