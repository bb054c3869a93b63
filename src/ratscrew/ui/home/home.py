"""The first screen: the first set-up question, with the last match and the way to all else."""

from collections.abc import Sequence

from ratscrew.profile.keys import ROLES
from ratscrew.profile.questions import READY
from ratscrew.text.cells import Frame
from ratscrew.ui.home.home_view import HomeFrame, HomeView
from ratscrew.ui.home.questions import Questions
from ratscrew.ui.kit.effects import Deal, Effects, FindUnfinished, Go, ScreenName, UseSaved
from ratscrew.ui.kit.events import Key
from ratscrew.ui.kit.screen import Binding, hints_of
from ratscrew.ui.kit.session import Session
from ratscrew.ui.table.visible import Viewer

_PLACES: tuple[tuple[str, ScreenName], ...] = (
    ("p", "players"), ("o", "options"), ("g", "games"), ("s", "stats"), ("d", "drill"),
    ("t", "daily"), ("h", "host"),
)  # fmt: skip


class Home(Questions):
    def __init__(self, session: Session, *, returning: bool = False):
        super().__init__(session)
        self._unfinished: str | None = None
        # Where flags make a key question the first, any key answers it, as it always has.
        self._reachable = returning or super()._questions[0] not in ROLES

    @property
    def _questions(self) -> list[str]:
        asked = super()._questions
        return [READY, *asked] if self._reachable and (not asked or asked[0] in ROLES) else asked

    @property
    def _at_home(self) -> bool:
        return self._reachable and not self._step

    def on_top(self) -> Effects:
        super().on_top()
        return [FindUnfinished(self._found)] if self._at_home else None

    def _found(self, path: str | None) -> Effects:
        self._unfinished = path
        return None

    def on_key(self, key: Key) -> Effects:
        if key.kind == "press":
            self._session.notice = ""
        return super().on_key(key)

    def _menu(self) -> list[Binding]:
        def going(key: str, place: ScreenName, shown: bool = True) -> Binding:
            return Binding((key,), lambda _: [Go(place)], place * shown)

        return [
            Binding(("space",), lambda _: [Deal(self._session.new_setup())], "deal"),
            Binding(
                ("c",), lambda _: [FindUnfinished(self._go_on)], "continue" * bool(self._unfinished)
            ),
            *(going(key, place) for key, place in _PLACES),
            going("l", "lesson", self._session.newcomer),
        ]

    def _go_on(self, path: str | None) -> Effects:
        self._complaint = "" if path else "There is no unfinished game"
        return [UseSaved("continue", path)] if path else None

    def bindings(self, source: int = 0) -> Sequence[Binding]:
        asking = super().bindings(source)
        if not self._at_home:
            return asking
        return [*self._menu(), *(row for row in asking if row.keys != ("backspace",))]

    def on_other_key(self, key: Key) -> Effects:
        return None if key.name == "backspace" else super().on_other_key(key)

    def view(self, viewer: Viewer) -> Frame:
        session = self._session
        if not self._at_home:
            self._complaint = self._complaint or session.take_notice()
            return super().view(viewer)
        setup, menu = session.flags.setup(session.settings, int), hints_of(self._menu())
        view = HomeView(
            setup, session.wins(setup), menu, self._question, self._flags.over(self._answers),
            self._complaint or session.notice, session.newcomer, self.hints()[len(menu) :],
        )  # fmt: skip
        return HomeFrame(view, viewer)
