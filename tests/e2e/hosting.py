"""A host, a guest and a delaying proxy, all on 127.0.0.1."""

import contextlib
import queue
import random
import re
import shlex
import socket
import sys
import threading
import time

from tests.e2e import ssh_client
from tests.e2e.program import ENTER, XTERM, with_preamble

HERE = "127.0.0.1"
HOST_FLAGS = ("host", "--bind", HERE, "--port", 0)
# No configuration, key or known host of the machine's is read or written.
_ALONE = "StrictHostKeyChecking=no UserKnownHostsFile=/dev/null BatchMode=yes IdentityFile=none"
SSH = ("ssh", "-F", "/dev/null", *(f"-o{option}" for option in _ALONE.split()))


def invitation(text):
    """The options, the port and the user@address of the line on the host's screen."""
    found = re.search(r"ssh (-t .*?) -p +(\d+) +([\d-]+@127\.0\.0\.1)", text)
    return shlex.split(found[1]), int(found[2]), found[3]


# On a busy machine the test's own terminal can be slow enough to pause the game.
PATIENT = with_preamble("from ratscrew.ui.kit import guest; guest.LEAST_GRACE = 20_000")


CLIENT = (
    sys.executable,
    "-c",
    f"import runpy; runpy.run_path({ssh_client.__file__!r}, None, __name__)",
)


class Party:
    """A host, and the guest who joins them."""

    def __init__(self, launch, *flags, command=PATIENT):
        self._launch, self.host = launch, launch(*HOST_FLAGS, *flags, command=command)
        self.host.wait("SHA256")
        self.options, self.port, self.target = invitation("".join(self.host.screen.display))
        self.code = self.target.split("@")[0]

    def join(self, port=None, answers=XTERM, command=None, **options):
        command = command or (*CLIENT, port or self.port, self.code)
        self.guest = self._launch(command=command, answers=answers, **options)
        self.guest.beside, self.host.beside = self.host, self.guest
        return self.guest

    def start(self, **options):
        self.join(**options).wait("Your name")
        self.guest.send("Ben" + ENTER).wait("Waiting for Ana")
        self.host.wait("Ben is ready")
        self.host.send(ENTER).wait("Ana starts")
        self.guest.wait("Ana starts")
        return self.host, self.guest


class Proxy:
    """Carries one connection, with half the round trip each way and up to `jitter` ms more."""

    def __init__(self, port, round_trip=0, jitter=0):
        self._listener = socket.create_server((HERE, 0))
        self._listener.settimeout(60)
        self.port, self.round_trip, self._jitter = (
            self._listener.getsockname()[1],
            round_trip,
            jitter,
        )
        self._ends = []
        threading.Thread(target=self._connect, args=[port], daemon=True).start()

    def _connect(self, port):
        with contextlib.suppress(OSError):
            self._ends = [self._listener.accept()[0], socket.create_connection((HERE, port))]
            for source, sink in (self._ends, self._ends[::-1]):
                source.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                waiting = queue.SimpleQueue()
                threading.Thread(target=self._read, args=[source, waiting], daemon=True).start()
                threading.Thread(target=self._write, args=[sink, waiting], daemon=True).start()

    def _read(self, source, waiting):
        chance = random.Random(source.fileno())
        with contextlib.suppress(OSError):
            while data := source.recv(65536):
                delay = self.round_trip / 2 + chance.uniform(0, self._jitter)
                waiting.put((time.perf_counter() + delay / 1000, data))
        waiting.put(None)

    def _write(self, sink, waiting):
        with contextlib.suppress(OSError):
            for due, data in iter(waiting.get, None):
                time.sleep(max(0, due - time.perf_counter()))
                sink.sendall(data)
            sink.shutdown(socket.SHUT_WR)

    def cut(self):
        for end in (self._listener, *self._ends):
            with contextlib.suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
            end.close()
