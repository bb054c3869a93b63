"""Starts to listen for a guest. The server's libraries are loaded only here."""

import importlib.util
import sys
import warnings
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from ratscrew.app.shell import command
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


def _server(flags: Flags, choices: Sequence[Address] = ()) -> "Server":
    try:
        with warnings.catch_warnings(action="ignore"):  # about ciphers that we don't use
            from ratscrew.remote.server import Server
        return Server(flags.bind, flags.port, choices)
    except ModuleNotFoundError:
        raise CantHost(f"hosting needs more libraries; run: {_installer()}") from None
    except ImportError as error:
        raise CantHost(f"the libraries for hosting are there, but won't load: {error}") from None
    except OSError as error:
        raise CantHost(error.strerror) from None


def move_server(server: "Server", guest: Guest, flags: Flags, address: int) -> "Server":
    """Puts another address in the line, and listens there. One that can't be used is dropped."""
    if flags.bind:  # it is listening on all of them
        guest.address = address
        return server
    addresses = guest.invitation.addresses
    in_use = addresses[guest.address]
    choices = [one for one in (*addresses[address:], *addresses[:address]) if one != in_use]
    moved = _server(flags, choices)
    server.close()
    left = moved.invitation.addresses
    addresses = [one for one in addresses if one == in_use or one in left]
    guest.invitation = moved.invitation = moved.invitation._replace(addresses=addresses)
    guest.address = addresses.index(left[0])
    return moved


def _installer() -> str:
    # Never "ratscrew[remote]": on a package index, that name may be a stranger's.
    install = "install", *_libraries_for_hosting()
    if "pipx" in sys.prefix:
        return command("pipx", "runpip", "ratscrew", *install)
    if importlib.util.find_spec("pip"):
        return command(sys.executable, "-m", "pip", *install)
    return command("uv", "pip", *install, "--python", sys.executable)


def _libraries_for_hosting() -> Iterator[str]:
    """The requirements of the extra `remote`, less those for other systems."""
    from importlib.metadata import requires  # slow to load

    for requirement in requires("ratscrew") or ():
        library, _, marker = requirement.partition("; ")
        if not marker.endswith("extra == 'remote'"):
            continue
        condition = marker.rpartition(" and extra == ")[0]
        if not condition:
            yield library
        elif sys.platform in condition:
            yield f"{library}; {condition}"
