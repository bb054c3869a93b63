"""A host on fake time. The guest's terminal answers when the test says so."""

from unittest import mock

from ratscrew.text.cells import Size
from ratscrew.ui.draw.look import Viewer
from ratscrew.ui.kit.events import Presence, Shown
from ratscrew.ui.kit.guest import GUEST, Address, Invitation
from tests.driver import Driver, text_of


class Hosted(Driver):
    def __init__(self, deal, *flags, size=(80, 24), rich=False, names=("--names", "Ana")):
        invitation = Invitation(
            "1234-5678-9012-3456",
            [Address("127.0.0.1"), Address("::1")],
            2222,
            "SHA256:" + "x" * 43,
        )
        with mock.patch(
            "ratscrew.remote.server.Server", return_value=mock.Mock(invitation=invitation)
        ):
            super().__init__(
                "host",
                "--bind",
                "127.0.0.1",
                "--deal",
                deal,
                *names,
                "--pace",
                0,
                *flags,
                size=size,
                rich=rich,
            )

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
