from unittest import mock

from ratscrew.remote import guard
from ratscrew.remote.guard import Connection, Guard


def test_a_lockout_is_for_one_address_and_ends_after_a_minute(monkeypatch):
    gate = Guard("1234", admit=None)
    monkeypatch.setattr(guard, "now", lambda: 0)
    for _ in range(5):
        assert "wrong" in gate.refusal("guesser", "0000")
    monkeypatch.setattr(guard, "now", lambda: 59_999)
    assert "Too many" in gate.refusal("guesser", "1234")
    assert gate.refusal("friend", "1234") is None
    monkeypatch.setattr(guard, "now", lambda: 60_001)
    assert gate.refusal("guesser", "1234") is None


def test_there_are_at_most_24_connections_and_a_closed_one_makes_room():
    def connect(number):
        caller, connection = (
            Connection(gate),
            mock.Mock(get_extra_info=lambda _: [f"caller {number}"]),
        )
        caller.connection_made(connection)
        return caller, connection.abort.called

    gate = Guard("1234", admit=None)
    callers, refused = zip(*map(connect, range(25)), strict=True)
    assert refused == (False,) * 24 + (True,)
    callers[0].connection_lost(None)
    assert connect(99)[1] is False
