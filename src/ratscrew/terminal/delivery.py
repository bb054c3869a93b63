"""Sends bytes to a terminal, and decides when a frame counts as shown.

Theory of operation
-------------------
A reaction is timed from the moment its card is on the screen, so the game must know when that is.
A screen asks with an `AskForReceipt` effect, and the request then goes through these states:

    NONE --request()--> FRAME --send_frame()--> RECEIPT --the terminal answers--> NONE
                                        '-----> WRITE ---the last byte is out---> NONE

A receipt is a status query sent behind the frame. A terminal answers it only when it has read all
that came before, so the answer proves that the frame has arrived. A terminal that has never
answered one gets the weaker test, WRITE. Either way the last step gives a `Shown` event. A new
request replaces an unfinished one, whose answer is then ignored.

Receipts also pace the output. A terminal that is behind is sent nothing more until it has caught
up, and then only the newest frame.
"""

from collections import deque
from enum import Enum, auto
from typing import NamedTuple

from ratscrew.terminal.ports import Output, now
from ratscrew.ui.kit.events import ScreenEvent, Shown

RECEIPT = b"\x1b[5n"
RECEIPT_EVERY = 16_000  # bytes
MOST_UNANSWERED = 100_000  # bytes
RECEIPT_LOST = 2000  # ms; a key that comes after this long shows that the answer never will


class Awaiting(Enum):
    NONE = auto()
    FRAME = auto()
    RECEIPT = auto()
    WRITE = auto()


class Receipt(NamedTuple):
    asked_at: float
    bytes_before: int


class Delivery:
    def __init__(self, output: Output, source: int):
        self.awaiting = Awaiting.NONE
        self.answers = False  # whether the terminal is known to answer receipts
        self.unsent = b""
        self.receipts: deque[Receipt] = deque()  # not yet answered, the oldest first
        self._output = output
        self._source = source
        self._awaited_receipt: Receipt | None = None
        self._bytes_sent = self._bytes_answered = 0

    @property
    def behind(self) -> bool:
        unanswered = self._bytes_sent - self._bytes_answered
        return bool(self.unsent) or (self.answers and unanswered > MOST_UNANSWERED)

    def request(self) -> None:
        """Asks for a `Shown` once the next frame has arrived."""
        self.awaiting = Awaiting.FRAME

    def send_frame(self, data: bytes, *, readable: bool) -> list[ScreenEvent]:
        """Sends a frame. One in a window that is too small to read settles no request."""
        if self.awaiting is Awaiting.FRAME and readable:
            if not self.answers:
                self.awaiting = Awaiting.WRITE
                return self.send(data)
            self.awaiting = Awaiting.RECEIPT
            events = self.send_with_receipt(data)
            self._awaited_receipt = self.receipts[-1]
            return events
        asked_up_to = self.receipts[-1].bytes_before if self.receipts else self._bytes_answered
        if self.answers and self._bytes_sent + len(data) - asked_up_to > RECEIPT_EVERY:
            return self.send_with_receipt(data)
        return self.send(data)

    def send_with_receipt(self, data: bytes) -> list[ScreenEvent]:
        self.receipts.append(Receipt(now(), self._bytes_sent + len(data)))
        return self.send(data + RECEIPT)

    def send(self, data: bytes = b"") -> list[ScreenEvent]:
        """Writes as much as the terminal will take, and keeps the rest for the next call."""
        at = now()
        self._bytes_sent += len(data)
        if unsent := self.unsent + data:
            self.unsent = unsent[self._output.write(unsent) :]
        if self.awaiting is Awaiting.WRITE and not self.unsent:
            self.awaiting = Awaiting.NONE
            return [Shown(at, self._source)]
        return []

    def take_answer(self, at: float) -> list[ScreenEvent]:
        if not self.receipts:
            return []
        receipt = self.receipts.popleft()
        self._bytes_answered = receipt.bytes_before if self.answers else self._bytes_sent
        self.answers = True
        if self.awaiting is Awaiting.RECEIPT and receipt is self._awaited_receipt:
            self.awaiting = Awaiting.NONE
            return [Shown(at, self._source, at - receipt.asked_at)]
        return []

    def notice_lost_answers(self, key_at: float) -> None:
        """Keys and answers come in order, so a key that overtakes an old receipt shows it lost."""
        if self.answers and self.receipts and key_at - self.receipts[0].asked_at > RECEIPT_LOST:
            self.answers = False
            self.receipts.clear()
            self.send_with_receipt(b"")

    def forget(self) -> None:
        self.receipts.clear()
        self.unsent = b""
        self._bytes_answered = self._bytes_sent
