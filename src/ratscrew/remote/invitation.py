"""What a guest needs to find the game: a code, an address and the host's key."""

import contextlib
import ipaddress
import os
import re
import secrets

import asyncssh
import ifaddr

from ratscrew.storage.files import Refused, read_text
from ratscrew.storage.folders import host_key_file
from ratscrew.text.cells import printable
from ratscrew.ui.kit.guest import Address

_GROUPS = 4  # of four digits: 53 bits
_USUAL_AT_HOME = ipaddress.ip_network("192.168.0.0/16")  # tunnels mostly take 10.x or 172.x
# Parts of the names of adapters that lead only to containers, virtual machines or tunnels.
_VIRTUAL = re.compile(
    r"docker|br-|veth|virbr|vmnet|vbox|virtual|vmware|hyper-v|wsl|lxd|lxc|incus|podman|cni|flannel"
    r"|^(utun|bridge|tun|tap|awdl|llw|wg|zt)|tailscale|wireguard|vpn",
    re.IGNORECASE,
)


def new_code() -> str:
    return "-".join(f"{secrets.randbelow(10_000):04}" for _ in range(_GROUPS))


def own_addresses() -> list[Address]:
    """This machine's addresses, the likeliest to be on the home network first."""
    found = []
    for adapter in ifaddr.get_adapters():
        for ip in adapter.ips:
            address = ipaddress.ip_address(ip.ip if isinstance(ip.ip, str) else ip.ip[0])
            if address.is_link_local or (address.is_loopback and address.version == 6):
                continue
            virtual = bool(_VIRTUAL.search(adapter.nice_name))
            is_gateway = str(address).endswith(".1")  # as a host is on its own virtual network
            rank = (
                address.is_loopback,
                virtual,
                address.version,
                is_gateway,
                address not in _USUAL_AT_HOME,
                not address.is_private,
            )
            found.append((rank, Address(str(address), printable(adapter.nice_name))))
    return [address for _, address in sorted(found)] or [Address("127.0.0.1")]


def host_key() -> asyncssh.SSHKey:
    """The host's key. It is made once, so that a guest's ssh knows the host next time."""
    path = host_key_file()
    if not path.exists():
        draft = path.with_suffix(f".{os.getpid()}.tmp")
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with open(draft, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
                file.write(asyncssh.generate_private_key("ssh-ed25519").export_private_key())
            draft.replace(path)
        except OSError as error:
            with contextlib.suppress(OSError):
                draft.unlink()
            raise OSError(0, f"the host's key can't be saved as {path}: {error.strerror}") from None
    with contextlib.suppress(OSError):  # a read-only home still hosts
        path.chmod(0o600)
    try:
        return asyncssh.import_private_key(read_text(path))
    except Refused as refusal:
        raise OSError(0, str(refusal)) from None
    except (asyncssh.KeyImportError, UnicodeError):
        raise OSError(0, f"{path} is damaged; delete it to have a new key made") from None
