import errno
import shlex
import sys
from unittest import mock

import ifaddr
import pytest
from packaging.requirements import Requirement

from ratscrew.app.hosting import _installer
from ratscrew.cli.output import Failure
from ratscrew.remote import server
from ratscrew.remote.invitation import new_code, own_addresses
from ratscrew.ui.kit.events import Presence
from tests.driver import Driver


def adapter(name, ip):
    return ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)])


@pytest.mark.parametrize(
    "name",
    [
        "lo",
        "docker0",
        "Hyper-V Virtual Ethernet Adapter",
        "vEthernet (WSL)",
        "VirtualBox Host-Only Ethernet Adapter",
        "utun3",
        "bridge100",
        "lxdbr0",
        "podman0",
    ],
)
def test_the_home_network_comes_first_and_each_address_names_its_adapter(monkeypatch, name):
    other = adapter(name, "127.0.0.1" if name == "lo" else "10.0.0.5")
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [other, adapter("Wi-Fi", "192.168.1.20")])
    assert own_addresses() == [("192.168.1.20", "Wi-Fi"), (other.ips[0].ip, name)]


@pytest.mark.parametrize("tunnel", ["10.8.0.2", "172.16.0.2", "100.64.0.2"])
def test_the_wifi_comes_before_a_tunnel_whatever_the_tunnel_is_called(monkeypatch, tunnel):
    adapters = [adapter("Acme Secure Link", tunnel), adapter("Wi-Fi", "192.168.1.20")]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert [address for address, _ in own_addresses()] == ["192.168.1.20", tunnel]


def test_every_digit_of_a_code_is_random():
    codes = [new_code().replace("-", "") for _ in range(300)]
    assert [len(set(digits)) for digits in zip(*codes, strict=True)] == [10] * 16


@pytest.fixture
def refused():
    """The error for each address or port that can't be listened on."""
    return {}


@pytest.fixture
def listening(monkeypatch, refused):
    """The addresses that are listened on. No real socket listens."""
    addresses = []

    def listen(address, port):
        if code := refused.get(address) or refused.get(port):
            raise OSError(code, "refused")
        port = port or 40_000
        addresses.append(address)
        return mock.Mock(address=address, getsockname=lambda: (address, port))

    async def serve(self, listener, key):
        await self._closed.wait()
        addresses.remove(listener.address)

    adapters = [
        adapter("Wi-Fi", "192.0.2.7"),
        adapter("wg0", "198.51.100.2"),
        adapter("wg1", "203.0.113.3"),
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(server, "_listen", listen)
    monkeypatch.setattr(server.Server, "_serve", serve)
    monkeypatch.setattr(sys, "setswitchinterval", lambda _: None)
    return addresses


def test_the_host_listens_on_the_one_address_in_the_line(listening):
    game = Driver("host").says("@192.0.2.7")
    assert listening == ["192.0.2.7"]
    game.set("Address", "198.51.100.2").says("@198.51.100.2")
    assert listening == ["198.51.100.2"]
    game.send(Presence(0, True)).lacks("Address").app.server.close()


def test_a_bind_to_every_address_is_kept_whichever_is_in_the_line(listening):
    game = Driver("host", "--bind", "0.0.0.0").set("Address", "198.51").says("@198.51.100.2")
    assert listening == ["0.0.0.0"]
    game.app.server.close()


def test_a_stray_key_opens_no_port(listening):
    game = Driver().press("#5").says("Open a port").press("enter #5 #5 escape")
    assert listening == []
    game.choose("A friend far away", "Yes")
    assert listening == ["192.0.2.7"]
    game.app.server.close()


def test_the_address_of_an_unplugged_adapter_is_passed_over(listening, refused):
    refused["192.0.2.7"] = errno.EADDRNOTAVAIL
    Driver("host").says("@198.51.100.2").app.server.close()
    refused.clear()
    refused["198.51.100.2"] = errno.EADDRNOTAVAIL
    game = Driver("host").go_to("Address").press("right").says("@203.0.113.3")
    game.press("left").says("@192.0.2.7").app.server.close()


def test_with_no_address_that_works_nothing_blames_a_flag(listening, refused):
    refused |= dict.fromkeys(("192.0.2.7", "198.51.100.2", "203.0.113.3"), errno.EADDRNOTAVAIL)
    with pytest.raises(Failure, match="is the network connected"):
        Driver("host")


@pytest.mark.parametrize("error", [errno.EACCES, errno.EADDRINUSE])
def test_a_free_port_is_taken_unless_one_was_asked_for(listening, refused, error):
    Driver("host").says("-p 2222").app.server.close()
    refused[2222] = error
    Driver("host").says("-p 40000").app.server.close()
    with pytest.raises(Failure, match="port 2222"):
        Driver("host", "--port", 2222)


@pytest.fixture
def with_pip(monkeypatch):
    monkeypatch.setattr("ratscrew.app.hosting.importlib", mock.Mock())
    monkeypatch.setattr(sys, "prefix", "venv")


def test_the_command_that_installs_the_extra_runs_in_powershell(with_pip, monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(sys, "executable", r"C:\Program Files\python.exe")
    monkeypatch.delenv("PROMPT", raising=False)
    assert _installer().startswith(r'& "C:\Program Files\python.exe" -m pip install "asyncssh')


@pytest.mark.parametrize(
    ("platform", "names"),
    [("linux", ["asyncssh", "ifaddr"]), ("darwin", ["asyncssh", "cryptography", "ifaddr"])],
)
def test_the_command_names_the_libraries_and_never_this_package(
    with_pip, monkeypatch, platform, names
):
    monkeypatch.setattr(sys, "platform", platform)
    words = shlex.split(_installer())
    wanted = [Requirement(word) for word in words[words.index("install") + 1 :]]
    assert [one.name for one in wanted] == names
    assert all(one.specifier and "extra" not in str(one.marker) for one in wanted)


@pytest.mark.parametrize(
    ("prefix", "command"),
    [("pipx/ratscrew", "pipx runpip ratscrew install *"), ("uv", "uv pip install * --python py")],
)
def test_without_pip_the_command_uses_the_tool_that_installed_us(monkeypatch, prefix, command):
    monkeypatch.setattr("ratscrew.app.hosting.importlib", mock.Mock(**{"util.find_spec": {}.get}))
    monkeypatch.setattr("ratscrew.app.hosting._libraries_for_hosting", lambda: ["libraries"])
    monkeypatch.setattr(sys, "prefix", prefix)
    monkeypatch.setattr(sys, "executable", "py")
    assert _installer() == command.replace("*", "libraries")
