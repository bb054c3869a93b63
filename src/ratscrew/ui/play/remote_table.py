"""The table with a guest. Whatever can be raced for goes to their terminal first.

The host is shown it when that terminal's answer arrives. The answer comes by the same way as the
guest's keys, so both players' slaps arrive one reaction after it, whatever the delay. The time
that the host's own terminal then takes to show the card is added to the guest's slaps.
"""

from collections import deque
from enum import Enum, auto

from ratscrew.match.rulings import Ruling
from ratscrew.match.timing import NEVER
from ratscrew.ui.kit.effects import AskForReceipt
from ratscrew.ui.kit.events import Key, ScreenEvent, Shown
from ratscrew.ui.kit.guest import GUEST, HOST, Guest
from ratscrew.ui.kit.screen import Effect, Effects
from ratscrew.ui.kit.session import Session
from ratscrew.ui.play.live import LiveGame
from ratscrew.ui.play.table import Table
from ratscrew.ui.table.view import Cover, TableView


class Seen(Enum):
    """Who has the newest card on their screen."""

    BY_NOBODY = auto()  # it is on its way to the guest
    BY_GUEST = auto()  # it is on its way to the host
    BY_BOTH = auto()


class RemoteTable(Table):
    def __init__(self, session: Session, game: LiveGame, guest: Guest):
        super().__init__(session, game)
        self._guest = guest
        self._seen = Seen.BY_BOTH
        self._since = 0.0
        self._patience = 0.0  # how long the guest's answer may take
        self._hosts_lag = 0.0  # how long the host's terminal took to show the last card
        self._slaps: deque[Key] = deque()  # the guest's, held back for that long

    @property
    def due(self) -> float:
        if self._match.paused and self._seen is Seen.BY_NOBODY and not self._pause_key:
            return self._answer_due
        return min(super().due, self._answer_due, self._slap_due)

    @property
    def _answer_due(self) -> float:
        return self._since + self._patience if self._seen is Seen.BY_NOBODY else NEVER

    @property
    def _slap_due(self) -> float:
        if not self._slaps or self._seen is Seen.BY_GUEST:
            return NEVER
        return self._slaps[0].at + self._hosts_lag

    def update(self, event: ScreenEvent) -> Effects:
        is_slap = isinstance(event, Key) and self._game.control(event) == (2, "slap")
        if isinstance(event, Key) and is_slap:
            self._slaps.append(event)
        effects: list[Effect] = []
        # One that came before an answer was aimed at the pile before, so it can wait no longer.
        answer = isinstance(event, Shown) and event.source == GUEST
        while self._slaps and (answer or self._slap_due <= event.at):
            at = min(self._slap_due, event.at)
            slap = self._slaps.popleft()
            effects += super().update(slap._replace(at=at)) or ()
        return effects if is_slap else [*effects, *(super().update(event) or ())]

    def on_top(self) -> Effects:
        self._seen = Seen.BY_BOTH
        self._hosts_lag = 0.0
        self._slaps.clear()
        if self._guest.here or self._resumed or self._game.scene.game.winner:
            return super().on_top()
        return self._pause(GUEST)

    def _uncover(self) -> Effects:
        self._seen = Seen.BY_NOBODY
        self._since = self.now
        self._patience = self._guest.patience
        return [AskForReceipt(GUEST)]

    def _announce(self, rulings: list[Ruling]) -> Effects:
        effects = super()._announce(rulings) or ()
        on_its_way = self._seen is Seen.BY_NOBODY
        if self._match.referee.lifted and not on_its_way:
            return [*effects, *(self._uncover() or ())]
        if on_its_way and not (self._match.referee.lifted or self._match.paused):
            self._seen = Seen.BY_BOTH  # the card was called back
        return effects

    def on_shown(self, source: int) -> Effects:
        # Any other answer is to a card that was called back, or is from before a pause.
        if source == HOST and self._seen is Seen.BY_GUEST:
            self._seen = Seen.BY_BOTH
            self._hosts_lag = self.now - self._since
            return super().on_shown(source)
        if source == GUEST and self._seen is Seen.BY_NOBODY:
            if self._match.referee.delayed and not self._match.paused:
                self._seen = Seen.BY_BOTH  # the card will never land: that slap came before it
                return None
            self._seen = Seen.BY_GUEST
            self._since = self.now
            if self._match.paused:
                self._match.stopped_at = self.now
                return [AskForReceipt(HOST)]
            return self._announce(self._game.follow(self._match.land(self.now)))
        return None

    def on_tick(self) -> Effects:
        if self.now >= self._answer_due:
            return self._pause(GUEST, why="The connection stalled")
        return super().on_tick()

    def _now_showing(self, source: int) -> TableView:
        if source == GUEST and self._match.referee.lifted:
            return self._with_next_card(source, self._match.clock.read(self.now))
        if source == HOST and self._match.paused and self._seen is Seen.BY_NOBODY:
            return self._game.view(source, self.now, self._hints, Cover("", lines=("Get ready",)))
        return super()._now_showing(source)
