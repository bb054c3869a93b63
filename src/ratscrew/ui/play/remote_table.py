"""The table with a guest. Whatever can be raced for goes to their terminal first.

The host is shown it when that terminal's answer arrives. The answer comes by the same way as the
guest's keys, so both players' slaps arrive one reaction after it, whatever the delay. The time
that the host's own terminal then takes to show the card is added to the guest's slaps.
"""

from collections import deque

from ratscrew.match.rulings import Ruling
from ratscrew.match.timing import NEVER
from ratscrew.text.wording import Remark
from ratscrew.ui.kit.effects import Confirm, Effect, Effects
from ratscrew.ui.kit.events import Event, Key, Shown
from ratscrew.ui.kit.guest import GUEST, HOST, Guest
from ratscrew.ui.kit.session import Session
from ratscrew.ui.play.live import LiveGame
from ratscrew.ui.play.table import Table
from ratscrew.ui.table.visible import TableView, Viewer


class RemoteTable(Table):
    def __init__(self, session: Session, game: LiveGame, guest: Guest):
        super().__init__(session, game)
        self._guest = guest
        self._answer_due = NEVER
        self._answered_at = self._head_start = 0.0
        self._slaps: deque[Key] = deque()  # the guest's, until their head start has run out

    @property
    def due(self) -> float:
        waiting_for_guest = self._match.paused and self._answer_due < NEVER and not self._break
        if waiting_for_guest:
            return self._answer_due
        return min(super().due, self._answer_due, self._slap_due)

    @property
    def _slap_due(self) -> float:
        return self._slaps[0].at + self._head_start if self._slaps else NEVER

    def update(self, event: Event) -> Effects:
        is_slap = isinstance(event, Key) and self._game.control(event) == (2, "slap")
        if isinstance(event, Key) and is_slap:
            self._slaps.append(event)
        effects: list[Effect] = []
        # One that came before an answer was aimed at the pile before, so it can wait no longer.
        answer = isinstance(event, Shown) and event.source == GUEST
        while self._slaps and (answer or self._slap_due <= event.at):
            at, slap = min(self._slap_due, event.at), self._slaps.popleft()
            effects += super().update(slap._replace(at=at)) or ()
        return effects if is_slap else [*effects, *(super().update(event) or ())]

    def on_top(self) -> Effects:
        self._answer_due, self._head_start = NEVER, 0.0
        self._slaps.clear()
        return super().on_top() if self._guest.here else self.on_away()

    def _uncover(self) -> Effects:
        self._answer_due = self.now + self._guest.patience
        return [Confirm(GUEST)]

    def _tell(self, rulings: list[Ruling]) -> Effects:
        effects = super()._tell(rulings) or ()
        if not self._match.referee.lifted:
            self._answer_due = self._answer_due if self._match.paused else NEVER
        elif self._answer_due == NEVER:
            return [*effects, *(self._uncover() or ())]
        return effects

    def on_shown(self, source: int) -> Effects:
        if source == HOST:
            if self._head_start < NEVER:
                return None  # to a card from before a pause
            self._head_start = self.now - self._answered_at
            return super().on_shown(source)
        if self._answer_due == NEVER:
            return None  # to a card that was called back
        self._answer_due, self._answered_at, self._head_start = NEVER, self.now, NEVER
        if self._match.paused:
            self._match.stopped_at = self.now
            return [Confirm(HOST)]
        return self._tell(self._game.follow(self._match.land(self.now)))

    def on_tick(self) -> Effects:
        if self.now < self._answer_due:
            return super().on_tick()
        self._game.scene.warn("The connection stalled")
        return self.on_away()

    def _now_showing(self, viewer: Viewer) -> TableView:
        lifted, view = self._match.referee.lifted, super()._now_showing(viewer)
        if viewer.source == GUEST:
            if lifted:
                return self._with_next_card()
            starts = Remark(f"{self._game.scene.names[0]} starts", "p1")
            return view if self._game.rulings else view._replace(status=starts)
        if self._match.paused and self._answer_due < NEVER:
            return self._game.view(0, self._hints, self.now, ("GET READY", "", "●"))
        players = tuple(side._replace(lifted=side.player == lifted) for side in view.players)
        return view._replace(players=players)
