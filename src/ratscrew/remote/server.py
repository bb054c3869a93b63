"""The server, in a thread of its own, and the guest's terminal as the game's loop sees it."""

import asyncio
import contextlib
import errno
import os
import sys
import threading
from collections import deque
from concurrent.futures import Future

import asyncssh

from ratscrew.remote.guard import Connection, Guard
from ratscrew.remote.invitation import host_key, new_code, own_addresses
from ratscrew.remote.link import GuestOutput, Link
from ratscrew.terminal.inbox import Inbox
from ratscrew.terminal.terminal import Terminal, TerminalOptions
from ratscrew.ui.kit.guest import GUEST, Invitation

LOGIN_SECONDS = 60  # time to read ssh's question about the host's key
KEEPALIVE_SECONDS, KEEPALIVES = 2, 3
CLOSING_SECONDS = 1.5
TAKEN = "This game has its guest. If that was you, try again in ten seconds."


class Server:
    """Raises OSError, in words for the host, if it can't listen."""

    def __init__(self, bind: str | None, port: int):
        key, code = host_key(), new_code()
        self._guard = Guard(code, self._admit)
        self._bell, self._arrived = Inbox(), deque[Link]()
        self._seated: Link | None = None
        self._leaving: list[threading.Thread] = []
        self._loop, listening = asyncio.new_event_loop(), Future[int]()
        self._loop.set_exception_handler(lambda *_: None)  # it would print over the table
        self._closed = asyncio.Event()
        serving = self._serve(bind, port, key, listening)
        self._thread = threading.Thread(
            target=self._loop.run_until_complete, args=[serving], daemon=True
        )
        self._thread.start()
        try:
            port = listening.result()
        except OSError as error:
            raise OSError(error.errno, _explained(error, bind, port)) from None
        everywhere = bind in (None, "0.0.0.0", "::")
        addresses = own_addresses() if everywhere or not bind else [bind]
        if bind and everywhere:
            addresses = [a for a in addresses if (":" in a) == (":" in bind)] or addresses
        self.invitation = Invitation(code, addresses, port, key.get_fingerprint())
        # Neither thread may wait long for the other, or a key would be stamped late.
        sys.setswitchinterval(0.0002)

    def fileno(self) -> int:
        return self._bell.fileno()

    def arrival(self) -> Terminal | None:
        self._bell.read()
        link = self._arrived.popleft() if self._arrived else None
        if not (link and link.inbox):
            return None
        # With key releases on, a dropped connection would leave the guest's shell unusable.
        wishes = TerminalOptions(key_releases=False)
        return Terminal(link.inbox, GuestOutput(link), link.environment, wishes, GUEST)

    def disconnect(self, terminal: Terminal, words: str) -> None:
        """In a thread, since it waits for the guest's terminal."""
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
        for thread in self._leaving:
            thread.join(CLOSING_SECONDS)
        self._loop.call_soon_threadsafe(self._closed.set)
        self._thread.join(CLOSING_SECONDS)
        self._bell.close()

    def _admit(self, link: Link) -> str | None:
        if self._seated:
            return TAKEN
        self._seated, link.inbox = link, Inbox()
        self._arrived.append(link)
        self._bell.wake()
        return None

    def _free_seat(self, link: Link | None, words: str) -> None:
        self._seated = None
        if link and link.inbox:
            link.inbox.close()
            link.inbox = None
            link.end(link.why_gone or words)

    async def _serve(
        self, bind: str | None, port: int, key: asyncssh.SSHKey, listening: Future[int]
    ) -> None:
        try:
            server = await asyncssh.listen(
                bind or "", port, server_factory=lambda: Connection(self._guard),
                server_host_keys=[key], server_version="ratscrew", config=None,
                encoding=None, line_editor=False, window=32_768, compression_algs=None,
                agent_forwarding=False, x11_forwarding=False, gss_host=None, rdns_lookup=False,
                public_key_auth=False, host_based_auth=False, login_timeout=LOGIN_SECONDS,
                keepalive_interval=KEEPALIVE_SECONDS, keepalive_count_max=KEEPALIVES,
            )  # fmt: skip
        except Exception as error:
            listening.set_exception(error)
            return
        listening.set_result(server.get_port())
        await self._closed.wait()
        server.close()
        # A guest's ssh hangs up once it has had the last words.
        waits = [asyncio.ensure_future(each.wait_closed()) for each in self._guard.connections]
        if waits:
            await asyncio.wait(waits, timeout=CLOSING_SECONDS / 2)
        for connection in list(self._guard.connections):
            connection.abort()
        await asyncio.sleep(0.01)


def _explained(error: OSError, bind: str | None, port: int) -> str:
    if error.errno == errno.EADDRINUSE:
        return f"port {port} is in use; choose another with --port"
    if error.errno == errno.EACCES:
        return f"port {port} is not open to you; choose one above 1023 with --port"
    if error.errno in (errno.EADDRNOTAVAIL, None):
        return f"{bind} is not an address of this machine; check --bind"
    return os.strerror(error.errno or 0)
