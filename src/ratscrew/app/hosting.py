"""Starts to listen for a guest. The server's libraries are loaded only here."""

import importlib.util
import sys
import warnings
from typing import TYPE_CHECKING

from ratscrew.profile.flags import Flags
from ratscrew.ui.kit.guest import Guest
from ratscrew.ui.kit.session import Session

if TYPE_CHECKING:
    from ratscrew.remote.server import Server


def start_server(session: Session, flags: Flags) -> "Server":
    """Starts the server. If it can't, it raises OSError, in words for the host."""
    try:
        with warnings.catch_warnings(action="ignore"):  # about ciphers that we don't use
            from ratscrew.remote.server import Server
    except ModuleNotFoundError:
        raise OSError(0, f"hosting needs the extra ratscrew[remote]; run: {_installer()}") from None
    except ImportError as error:
        raise OSError(0, f"the libraries for hosting are there, but won't load: {error}") from None
    server = Server(flags.bind, flags.port)
    session.guest = Guest(server.invitation, flags.guest_name)
    return server


def _installer() -> str:
    python = f'"{sys.executable}"' if " " in sys.executable else sys.executable
    if "pipx" in sys.prefix:
        return 'pipx runpip ratscrew install "ratscrew[remote]"'
    if importlib.util.find_spec("pip"):
        return f'{python} -m pip install "ratscrew[remote]"'
    return f'uv pip install --python {python} "ratscrew[remote]"'
