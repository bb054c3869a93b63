"""The loop of a live game: keys go to the match, and its rulings to the recording and the table."""

from collections.abc import Iterable
from functools import partial

from ratscrew.match.keys import label, unshifted
from ratscrew.match.referee import PLACE, SLAP
from ratscrew.match.rulings import Ruling
from ratscrew.match.setup import Setup
from ratscrew.storage.recorder import Recorder
from ratscrew.ui.scene import Scene
from ratscrew.ui.screens.menus import choose, read_rules
from ratscrew.ui.terminal.console import AWAY, Console
from ratscrew.ui.terminal.keyboard import Press
from ratscrew.ui.terminal.tty import now
from ratscrew.ui.text import Line, Size
from ratscrew.ui.views.table import draw_deck, table
from ratscrew.ui.wording import Remark

BEAT = 600  # ms, of the countdown
_BREAKS = ("escape", "?", AWAY)
_HINTS = (("?", "rules"), ("Esc", "pause"))
_PAUSE_MENU = ("PAUSED", "", "Enter  resume", "    ?  rules ", "    Q  quit  ")


class LiveGame:
    def __init__(self, setup: Setup, recorder: Recorder, rulings: Iterable[Ruling] = ()):
        self.setup, self.recorder, self.rulings = setup, recorder, list(rulings)
        self.scene = Scene(setup, self.rulings)
        self._now = now()
        self.match = setup.match(self._now)
        self.moves = {
            unshifted(key): (player, action)
            for player in setup.people
            for key, action in zip(setup.keys_of(player), (PLACE, SLAP), strict=True)
        }
        self._told_of_fault = False
        if self.rulings:
            self.match.take_over(self.rulings, self._now)
            self.scene.settle()

    def play(self, console: Console, *, paused: bool = False) -> bool:
        """Play on until the game is won, which gives True, or left from the menu."""
        referee = self.match.referee
        draw_deck()
        if paused and not self._take_a_break(console, Press("escape", self._now)):
            return False
        while not (referee.game.winner and self._now >= referee.cleared_at):
            press = console.next(self._view, self._next_change())
            if press.key in _BREAKS and not referee.game.winner:
                # These came with the Esc, so they were aimed at a pile still in sight.
                while console.pending and unshifted(console.pending[0].key) in self.moves:
                    self._press(console.pending.popleft())
                if not referee.game.winner and not self._take_a_break(console, press):
                    return False
                continue
            self._press(press)
            if not console.pending:
                self._follow(self.match.advance(press.at))
        return True

    def _press(self, press: Press) -> None:
        self._now = press.at
        if move := self.moves.get(unshifted(press.key)):
            self._follow(self.match.press(*move, press.at))

    def _follow(self, rulings: list[Ruling]) -> None:
        for ruling in rulings:
            self.recorder.write(ruling)
            self.scene.follow(ruling)
            self.rulings.append(ruling)
            if self.recorder.fault and not self._told_of_fault:
                self._told_of_fault = True
                self.scene.say(Remark(f"Not being recorded: {self.recorder.fault}", "bold red"))

    def _next_change(self) -> float:
        referee, at = self.match.referee, self._now
        until = min(self.match.due, at + self.scene.changes_in(referee.clock(at)))
        if referee.game.winner:
            until = min(until, referee.cleared_at)
        return min([until, *map(referee.leaning_until, self._leaning())])

    def _leaning(self) -> list[int]:
        """Who is holding or hammering their slap key."""
        return [p for p in self.setup.people if self.match.referee.leaning_until(p) > self._now]

    def _view(self, size: Size, cover: tuple[str, ...] = ()) -> list[Line]:
        ms = self.match.referee.clock(self._now)
        sight = self.scene.sight(ms, _HINTS, leaning=() if cover else self._leaning(), cover=cover)
        if not self.rulings:
            name, press = self.scene.names[0], f"press {label(self.setup.keys[0])}"
            start = Remark(f"{name} starts: {press} to place a card", "p1", f"{name}: {press}")
            sight = sight._replace(status=start)
        return table(sight, size)

    def _take_a_break(self, console: Console, press: Press) -> bool:
        """Hide the pile and stop the clock. False if the player quits."""
        self.match.pause(press.at)
        menu, key = partial(self._view, cover=_PAUSE_MENU), press.key
        while key:
            if key == "?":
                read_rules(console, self.setup.rules)
            else:
                choices = ("enter", "escape", "?", "r", "q")
                while (key := choose(console, menu, choices, self.moves)) in ("?", "r"):
                    read_rules(console, self.setup.rules)
                if key == "q":
                    return False
            key = self._count_down(console) if self.rulings else ""
        self._now = now()
        self.match.resume(self._now)
        return True

    def _count_down(self, console: Console) -> str:
        """The key that broke the countdown off, if one did."""
        until = now()
        for beat in (3, 2, 1):
            until += BEAT
            view = partial(
                self._view, cover=("GET READY", "", "● " * beat + str(beat) + " ●" * beat)
            )
            while self._now < until:
                press = console.next(view, until)
                if press.key in _BREAKS:
                    return press.key
                self._press(press)
        return ""
