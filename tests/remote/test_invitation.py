import socket
from unittest import mock

import ifaddr
import pytest

from ratscrew.remote import server
from ratscrew.remote.invitation import new_code, own_addresses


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


def test_every_digit_of_a_code_is_random():
    codes = [new_code().replace("-", "") for _ in range(300)]
    assert [len(set(digits)) for digits in zip(*codes, strict=True)] == [10] * 16


def test_with_no_bind_one_socket_serves_both_kinds_of_address(monkeypatch):
    monkeypatch.setattr(socket, "has_dualstack_ipv6", lambda: True)
    monkeypatch.setattr(socket, "create_server", made := mock.Mock())
    server._listen(None, 0)
    made.assert_called_once_with(("", 0), family=socket.AF_INET6, dualstack_ipv6=True)
