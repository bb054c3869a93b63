"""Starts to listen for a guest. The server's libraries are loaded only here."""

import importlib.util
import sys
import warnings
from typing import TYPE_CHECKING

from ratscrew.profile.flags import Flags
from ratscrew.ui.kit.guest import Address, Guest
from ratscrew.ui.kit.session import Session

if TYPE_CHECKING:
    from ratscrew.remote.server import Server


class CantHost(Exception):
    """It says why, in words for the host."""


def start_server(session: Session, flags: Flags) -> "Server":
    server = _server(flags)
    session.guest = Guest(server.invitation, flags.guest_name)
    return server


def _server(flags: Flags, address: Address | None = None) -> "Server":
    try:
        with warnings.catch_warnings(action="ignore"):  # about ciphers that we don't use
            from ratscrew.remote.server import Server
        return Server(flags.bind, flags.port, address)
    except ModuleNotFoundError:
        raise CantHost(f"hosting needs the extra ratscrew[remote]; run: {_installer()}") from None
    except ImportError as error:
        raise CantHost(f"the libraries for hosting are there, but won't load: {error}") from None
    except OSError as error:
        raise CantHost(error.strerror) from None


def move_server(server: "Server", guest: Guest, flags: Flags, address: int) -> "Server":
    """Puts another address in the line, and listens there instead."""
    addresses = guest.invitation.addresses
    if not flags.bind:  # with one, it is listening on all of them
        old = server
        server = _server(flags, addresses[address])
        old.close()
        guest.invitation = server.invitation = server.invitation._replace(addresses=addresses)
    guest.address = address
    return server


def _installer() -> str:
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    if "pipx" in sys.prefix:
        return 'pipx runpip ratscrew install "ratscrew[remote]"'
    if importlib.util.find_spec("pip"):
        return f'{python} -m pip install "ratscrew[remote]"'
    return f'uv pip install --python {python} "ratscrew[remote]"'
