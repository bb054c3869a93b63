"""The Windows console. Nothing can select on it, so one thread reads it and another writes it."""

import ctypes
import queue
import sys
import threading

from ratscrew.terminal.console_keys import ConsoleKeys, mouse_report, with_paste_marked
from ratscrew.terminal.inbox import Inbox
from ratscrew.text.cells import Size

assert sys.platform == "win32"

import msvcrt  # noqa: E402

from jinxed import win32  # noqa: E402

_KEY = 0x1
_MOUSE = 0x2
_RESIZE = 0x4
_FOCUS = 0x10
_ESCAPES_ON = win32.ENABLE_PROCESSED_OUTPUT | win32.ENABLE_VIRTUAL_TERMINAL_PROCESSING


class WindowsInput(Inbox):
    def __init__(self) -> None:
        super().__init__()
        self._console = win32.ConsoleInput(0)
        self._screen = msvcrt.get_osfhandle(1)
        self._found = [win32.get_console_mode(h) for h in (self._console.handle, self._screen)]
        threading.Thread(target=self._read_events, daemon=True).start()

    def grab(self) -> None:
        self.take_mouse(False)
        win32.set_console_mode(self._screen, self._found[1] | _ESCAPES_ON)

    def take_mouse(self, take: bool) -> None:
        # Quick edit lets text be selected, but then a click freezes the screen.
        mouse = win32.ENABLE_MOUSE_INPUT if take else win32.ENABLE_QUICK_EDIT_MODE
        modes = win32.ENABLE_WINDOW_INPUT | win32.ENABLE_EXTENDED_FLAGS | mouse
        win32.set_console_mode(self._console.handle, modes)

    def release(self) -> None:
        ctypes.windll.kernel32.FlushConsoleInputBuffer(ctypes.c_void_p(self._console.handle))
        win32.set_console_mode(self._console.handle, self._found[0])
        win32.set_console_mode(self._screen, self._found[1])

    def _read_events(self) -> None:
        keys = ConsoleKeys()
        try:
            while self._console.wait():
                text = ""
                while self._console.wait(0) and (record := self._console.read()):
                    key = record.Event.KeyEvent
                    if record.EventType == _KEY:
                        text += keys.sequence(
                            bool(key.bKeyDown),
                            key.wVirtualKeyCode,
                            key.uChar,
                            key.dwControlKeyState,
                        )
                    elif record.EventType == _MOUSE:
                        mouse = record.Event.MouseEvent
                        where = mouse.dwMousePosition
                        text += mouse_report(
                            where.X, where.Y, mouse.dwButtonState, mouse.dwEventFlags
                        )
                    elif record.EventType == _FOCUS:  # bSetFocus lies where bKeyDown does
                        text += "\x1b[I" if key.bKeyDown else keys.lose_focus()
                    elif record.EventType == _RESIZE:
                        self.put("")
                if text:
                    self.put(with_paste_marked(text))
        except OSError:
            self.end()


class WindowsOutput:
    encoding = "utf-8"

    def __init__(self, inbox: Inbox):
        self._inbox = inbox
        self._waiting = queue.SimpleQueue[bytes]()
        self._busy = False
        self._written = 0
        threading.Thread(target=self._write_out, daemon=True).start()

    def size(self) -> Size:
        return Size(*win32.get_terminal_size(1))

    def write(self, data: bytes) -> int:
        """Bytes count as taken only once they are written, at a later call."""
        if self._busy:
            return 0
        written = self._written
        self._written = 0
        if data[written:]:
            self._busy = True
            self._waiting.put(data[written:])
        return written

    def room(self) -> tuple[int, ...]:
        return ()

    def unblock(self) -> None:
        pass

    def _write_out(self) -> None:
        try:
            while data := self._waiting.get():
                sys.stdout.buffer.write(data)
                sys.stdout.buffer.flush()
                self._written = len(data)
                self._busy = False
                self._inbox.wake()
        except OSError:
            self._inbox.end()
