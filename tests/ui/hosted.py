"""A host on fake time. The guest's terminal answers when the test says so."""

from unittest import mock

from ratscrew.text.cells import Size
from ratscrew.ui.draw.look import Viewer
from ratscrew.ui.kit.events import Presence, Shown
from ratscrew.ui.kit.guest import GUEST, Address, Invitation
from tests.driver import Driver, text_of


class FakeServer:
    """It listens nowhere."""

    def __init__(self, _bind, _port, choices=()):
        addresses = list(choices) or [Address("127.0.0.1"), Address("::1")]
        self.invitation = Invitation("1234-5678-9012-3456", addresses, 2222, "SHA256:" + "x" * 43)

    def change_code(self):
        self.invitation = self.invitation._replace(code="6543-2109-8765-4321")

    def close(self):
        pass


class Hosted(Driver):
    def __init__(self, deal, *flags, size=(80, 24), rich=False, names=("--names", "Ana")):
        words = "host", "--bind", "127.0.0.1", "--deal", deal, *names, "--pace", 0, *flags
        with mock.patch("ratscrew.remote.server.Server", FakeServer):
            super().__init__(*words, size=size, rich=rich)

    def _confirm(self):
        self.app.confirming.discard(GUEST)
        super()._confirm()

    def start(self):
        self.send(Presence(0, True)).guest("enter").answer(100)
        return self.press("enter")

    def guest(self, keys):
        return self.press(keys, GUEST)

    def answer(self, after):
        return self.wait(after).send(Shown(self.now, GUEST, after))

    @property
    def guests_text(self):
        return text_of(self.app.view(Viewer(Size(80, 24), GUEST)))
