"""The server, in a thread of its own, and the guest's terminal as the game's loop sees it."""

import asyncio
import contextlib
import errno
import os
import socket
import sys
import threading
from collections import deque
from collections.abc import Sequence

import asyncssh

from ratscrew.profile.flags import USUAL_PORT
from ratscrew.remote.guard import Connection, Guard
from ratscrew.remote.invitation import host_key, new_code, own_addresses
from ratscrew.remote.link import LONGEST_DRAIN, GuestOutput, Link
from ratscrew.terminal.inbox import Inbox
from ratscrew.terminal.terminal import Terminal, TerminalOptions
from ratscrew.ui.kit.guest import GUEST, Address, Invitation

LOGIN_SECONDS = 60  # time to read ssh's question about the host's key
KEEPALIVE_SECONDS = 2
KEEPALIVES = 3
CLOSING_SECONDS = 1.5 + LONGEST_DRAIN
TAKEN = "This game has its guest. If that was you, try again in ten seconds."


class Server:
    """Listens for a guest. If it can't, it raises OSError, in words for the host.

    With no `bind`, it listens on just one of this machine's addresses: the first of the `choices`
    that works. With no `port`, it takes the usual one, or else any that is free.
    """

    def __init__(self, bind: str | None, port: int | None, choices: Sequence[Address] = ()):
        key = host_key()
        addresses = list(choices) or _addresses(bind)
        if bind:
            listener = _listener_at(bind, port)
        else:
            listener, addresses = _first_listener(addresses, port)
        port = listener.getsockname()[1]
        self.invitation = Invitation(
            new_code(),
            addresses,
            port,
            key.get_fingerprint(),
            in_wsl="WSL_DISTRO_NAME" in os.environ,
        )
        self._guard = Guard(self.invitation.code, self._admit)
        self._arrivals = Inbox()
        self._arrived = deque[Link]()
        self._seated: Link | None = None
        self._ending: asyncio.Task[None] | None = None
        self._leaving: list[threading.Thread] = []
        # Windows' usual loop closes the listener if a caller hangs up while being accepted.
        self._loop = asyncio.SelectorEventLoop()
        self._loop.set_exception_handler(lambda *_: None)  # it would print over the table
        self._closed = asyncio.Event()
        self._thread = threading.Thread(
            target=self._loop.run_until_complete, args=[self._serve(listener, key)], daemon=True
        )
        self._thread.start()
        # Neither thread may wait long for the other, or a key would be stamped late.
        sys.setswitchinterval(0.0002)

    def change_code(self) -> None:
        """Makes the line that was sent useless."""
        self._guard.code = new_code()
        self.invitation = self.invitation._replace(code=self._guard.code)

    def fileno(self) -> int:
        return self._arrivals.fileno()

    def arrival(self) -> Terminal | None:
        """The terminal of a guest who has just been let in."""
        self._arrivals.read()
        link = self._arrived.popleft() if self._arrived else None
        if not (link and link.inbox):
            return None
        # With key releases on, a dropped connection would leave the guest's shell unusable.
        options = TerminalOptions(key_releases=False)
        return Terminal(link.inbox, GuestOutput(link), link.environment, options, GUEST)

    def disconnect(self, terminal: Terminal, words: str) -> None:
        """Puts the guest's terminal back, in a thread since that waits, and ends the session."""
        link = self._seated

        def leave() -> None:
            terminal.leave()
            with contextlib.suppress(RuntimeError):
                self._loop.call_soon_threadsafe(self._free_seat, link, words)

        self._leaving = [
            *filter(threading.Thread.is_alive, self._leaving),
            threading.Thread(target=leave, daemon=True),
        ]
        self._leaving[-1].start()

    def close(self) -> None:
        if not self._thread.is_alive():
            return
        for thread in self._leaving:
            thread.join(CLOSING_SECONDS)
        self._loop.call_soon_threadsafe(self._closed.set)
        self._thread.join(CLOSING_SECONDS)
        self._arrivals.close()

    def _admit(self, link: Link) -> str | None:
        if self._seated:
            return TAKEN
        self._seated = link
        link.inbox = Inbox()
        self._arrived.append(link)
        self._arrivals.wake()
        return None

    def _free_seat(self, link: Link | None, words: str) -> None:
        self._seated = None
        if link and link.inbox:
            link.inbox.close()
            link.inbox = None
            self._ending = link.end(words)

    async def _serve(self, listener: socket.socket, key: asyncssh.SSHKey) -> None:
        server = await asyncssh.listen(
            sock=listener,
            server_factory=lambda: Connection(self._guard),
            server_host_keys=[key],
            server_version="ratscrew",
            config=None,
            encoding=None,
            line_editor=False,
            window=32_768,
            compression_algs=None,
            agent_forwarding=False,
            x11_forwarding=False,
            gss_host=None,
            rdns_lookup=False,
            public_key_auth=False,
            host_based_auth=False,
            login_timeout=LOGIN_SECONDS,
            keepalive_interval=KEEPALIVE_SECONDS,
            keepalive_count_max=KEEPALIVES,
        )
        await self._closed.wait()
        server.close()
        # A guest's ssh hangs up once it has had the last words.
        if self._ending:
            await self._ending
        waits = [asyncio.ensure_future(each.wait_closed()) for each in self._guard.connections]
        if waits:
            await asyncio.wait(waits, timeout=0.75)
        for connection in list(self._guard.connections):
            connection.abort()
        await asyncio.sleep(0.01)


def _first_listener(
    addresses: list[Address], port: int | None
) -> tuple[socket.socket, list[Address]]:
    """Also gives the addresses from the one that worked. Windows lists unplugged adapters too."""
    for at, address in enumerate(addresses):
        try:
            return _listener_at(address.ip, port), addresses[at:]
        except OSError as error:
            if error.errno != errno.EADDRNOTAVAIL:
                raise
    raise OSError(errno.EADDRNOTAVAIL, "no address is left to try; is the network connected?")


def _listener_at(address: str, port: int | None) -> socket.socket:
    if port is None:
        with contextlib.suppress(OSError):  # in use, or among those that Hyper-V reserves
            return _listen(address, USUAL_PORT)
    try:
        return _listen(address, port or 0)
    except OSError as error:
        raise OSError(error.errno, _explained(error, address, port or 0)) from None


def _listen(address: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in address else socket.AF_INET
    return socket.create_server((address, port), family=family)


def _addresses(bind: str | None) -> list[Address]:
    own = own_addresses()
    if bind is None:
        return own
    if bind in ("0.0.0.0", "::"):
        return [address for address in own if (":" in address.ip) == (":" in bind)] or own
    return [address for address in own if address.ip == bind] or [Address(bind)]


def _explained(error: OSError, bind: str, port: int) -> str:
    if error.errno == errno.EADDRINUSE:
        return f"port {port} is in use; choose another with --port"
    if error.errno == errno.EACCES:
        return f"port {port} is not open to you; choose another with --port, or leave that out"
    if error.errno in (errno.EADDRNOTAVAIL, None):
        return f"{bind} is not an address of this machine; check --bind"
    return os.strerror(error.errno or 0)
