"""The friend at another machine, who is Player 2."""

from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from ratscrew.match.setup import DEFAULT_KEYS
from ratscrew.match.timing import LONG_STALL

# The numbers of their terminals.
HOST = 0
GUEST = 1
LEAST_GRACE = 200  # ms by which an answer may be later than usual


class Address(NamedTuple):
    ip: str
    adapter: str = ""


class Invitation(NamedTuple):
    code: str
    addresses: Sequence[Address]
    port: int
    fingerprint: str
    in_wsl: bool = False

    def line(self, address: int) -> str:
        """The command that joins the game, whatever the guest's ssh configuration says."""
        key = "".join(filter(str.isalnum, self.fingerprint))[-8:].lower()
        options = (
            "-t -e none -S none",  # a terminal, no ~ escapes in a paste, no shared connection
            '-o "IgnoreUnknown=*"',  # before 9.5, OpenSSH lacks the next option
            "-o ObscureKeystrokeTiming=no",  # or it holds keys back, to hide their rhythm
            "-o RemoteCommand=none",  # in case their configuration has one
            "-o ServerAliveInterval=3",  # so that it ends by itself if the host vanishes
            f"-o HostKeyAlias=ratscrew-{key}",  # another host may have had this address
        )
        return f"ssh {' '.join(options)} -p {self.port} {self.code}@{self.addresses[address].ip}"


class Guest:
    def __init__(self, invitation: Invitation, usual_name: str):
        self.invitation = invitation
        self.usual_name = usual_name  # if they type none
        self.address = 0  # which of the invitation's addresses the host has chosen
        self.here = False
        self.keys: tuple[str, ...] = DEFAULT_KEYS[:2]
        self.round_trips = deque[float](maxlen=9)

    @property
    def line(self) -> str:
        return self.invitation.line(self.address)

    @property
    def round_trip(self) -> float | None:
        return sorted(self.round_trips)[len(self.round_trips) // 2] if self.round_trips else None

    @property
    def patience(self) -> float:
        """How long an answer may take before the game pauses."""
        usual = self.round_trip
        return 2 * LONG_STALL if usual is None else usual + max(LEAST_GRACE, usual)

    @property
    def lag(self) -> str:
        return "lag unknown" if self.round_trip is None else f"lag {self.round_trip:.0f} ms"
