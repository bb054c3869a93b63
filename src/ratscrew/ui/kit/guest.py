"""The friend at another machine, who is Player 2."""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from ratscrew.match.setup import DEFAULT_KEYS
from ratscrew.match.timing import LONG_STALL

HOST, GUEST = 0, 1  # their terminals
LEAST_GRACE = 200  # ms by which an answer may be later than usual


class Invitation(NamedTuple):
    code: str
    addresses: Sequence[str]
    port: int
    fingerprint: str

    def line(self, address: int) -> str:
        # From 9.5 on, OpenSSH holds keys back to hide their rhythm. Older ones lack the option.
        options = "-o IgnoreUnknown=ObscureKeystrokeTiming -o ObscureKeystrokeTiming=no"
        return f"ssh {options} -p {self.port} {self.code}@{self.addresses[address]}"


class Guest:
    def __init__(self, invitation: Invitation):
        self.invitation = invitation
        self.here = False
        self.keys: tuple[str, ...] = DEFAULT_KEYS[:2]
        self.round_trips = deque[float](maxlen=9)

    @property
    def round_trip(self) -> float | None:
        return sorted(self.round_trips)[len(self.round_trips) // 2] if self.round_trips else None

    @property
    def patience(self) -> float:
        """How long an answer may take before the game pauses."""
        usual = self.round_trip
        return 2 * LONG_STALL if usual is None else usual + max(LEAST_GRACE, usual)

    @property
    def delay(self) -> str:
        return (
            "delay unknown" if self.round_trip is None else f"round trip {self.round_trip:.0f} ms"
        )
