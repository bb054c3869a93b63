"""Who gets in. The user name must be the code, and it buys a session and nothing else.

asyncssh refuses every kind of forwarding unless a method here allows it, and none does.
"""

import hmac
from collections import deque
from collections.abc import Callable

import asyncssh

from ratscrew.remote.link import Link
from ratscrew.terminal.ports import now

TRIES = 5  # wrong codes from one address
TRIES_LAST = 60_000  # ms for which each one counts
MOST_CONNECTIONS = 24
MOST_FROM_ONE = 6
_REMEMBERED = 500


class Guard:
    def __init__(self, code: str, admit: Callable[[Link], str | None]):
        self.admit = admit
        self.connections: dict[asyncssh.SSHServerConnection, str] = {}
        self.code = code
        self._wrong = deque[tuple[str, float]](maxlen=_REMEMBERED)

    def refusal(self, address: str, code: str) -> str | None:
        since = now() - TRIES_LAST
        if sum(source == address and at > since for source, at in self._wrong) >= TRIES:
            return "Too many wrong codes. Try again in a minute."
        if hmac.compare_digest(code.encode(errors="replace"), self.code.encode()):
            return None
        self._wrong.append((address, now()))
        return "That code is wrong. Check the line that you were sent."


class Connection(asyncssh.SSHServer):
    """One connection."""

    def __init__(self, guard: Guard):
        self._guard = guard
        self._has_session = False

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._connection = conn
        self._address = (conn.get_extra_info("peername") or [""])[0]
        others = list(self._guard.connections.values())
        if len(others) >= MOST_CONNECTIONS or others.count(self._address) >= MOST_FROM_ONE:
            conn.abort()
        else:
            self._guard.connections[conn] = self._address

    def connection_lost(self, exc: Exception | None) -> None:
        self._guard.connections.pop(self._connection, None)

    def begin_auth(self, username: str) -> bool:
        if refusal := self._guard.refusal(self._address, username):
            self._connection.send_auth_banner(f"{refusal}\n")
            self._connection.disconnect(asyncssh.DISC_ILLEGAL_USER_NAME, "not let in")
        return bool(refusal)  # False lets them in; True asks for proof, and none is accepted

    def session_requested(self) -> Link | bool:
        first = not self._has_session
        self._has_session = True
        return first and Link(self._guard.admit)
