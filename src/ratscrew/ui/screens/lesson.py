"""The example game, hands on. The learner is Player 2, and a tutor places Player 1's cards."""

from typing import NamedTuple

from ratscrew.engine.cards import parse_deal
from ratscrew.engine.rules import Rules
from ratscrew.match.keys import label, unshifted
from ratscrew.match.referee import PLACE, SLAP
from ratscrew.match.rulings import Ruling
from ratscrew.match.setup import Setup
from ratscrew.match.timing import NEVER
from ratscrew.ui.scene import Scene
from ratscrew.ui.screens.menus import read_rules
from ratscrew.ui.terminal.console import AWAY, Console
from ratscrew.ui.terminal.tty import now
from ratscrew.ui.text import Line, Size
from ratscrew.ui.views.table import table
from ratscrew.ui.wording import Remark

DEAL = "3H 2C KS QH AD 9C / 5D 5S 4C 2H 3S 5C JD AS 8D"
TUTOR, LEARNER = 1, 2
TUTOR_TAKES = 900  # ms to place a card
READ = "read"


class Step(NamedTuple):
    tutor_first: bool
    action: str  # what the learner does
    text: str


# fmt: off
STEPS = (
    Step(False, READ, "You and the tutor each hold a hand, face down. The aim: get every card."),
    Step(True, PLACE, "You take turns to place a card on the pile. The tutor has placed a 3."),
    Step(True, PLACE, "3, 5, 2: nothing yet. Watch the ranks; suits don't matter."),
    Step(False, SLAP, "5, 2, 5: one rank twice with a card between is a sandwich. Slap it!"),
    Step(False, PLACE, "The first to slap takes the whole pile, and places next."),
    Step(True, PLACE, "A face card is a challenge! A king gives you 3 chances to place one too."),
    Step(False, PLACE, "A 2 is no face card, so you place again. Two chances left."),
    Step(False, PLACE, "Nor is a 3. One chance left."),
    Step(False, READ, "No face card: you have lost the challenge, so the pile goes to the tutor."),
    Step(False, READ, "An ace gives 4 chances, a king 3, a queen 2 and a jack 1."),
    Step(True, PLACE, "A queen: you have two chances this time."),
    Step(False, READ, "Your jack turns the challenge round! Now the tutor has one chance."),
    Step(True, PLACE, "The tutor's ace turns it back on you."),
    Step(False, SLAP, "Two aces in a row: a double. A slap beats any challenge. Slap it!"),
    Step(False, PLACE, "All yours. There is just one more thing to see."),
    Step(True, SLAP, "8, 9 is no pattern. Slap it anyway, to see what a wrong slap costs."),
    Step(False, READ, "It burned your top card, which goes to whoever takes the pile."),
    Step(False, READ, "That is the whole game. Ready to play the easy CPU?"),
)
# fmt: on


class Lesson:
    def __init__(self, console: Console, keys: tuple[str, ...]):
        setup = Setup(parse_deal(DEAL), 0, Rules(), ("Tutor", "Learner"), pace=0)
        self._console, self._keys = console, {PLACE: keys[0], SLAP: keys[1], READ: "enter"}
        self._now = now()
        self._match, self._scene = setup.match(self._now), Scene(setup, keys={LEARNER: keys[:2]})
        self._corner = self._text = self._prompt = self._hint = ""

    def teach(self) -> bool:
        """Whether the learner got to the end, and wants a game."""
        for number, step in enumerate(STEPS, 1):
            self._corner = f"lesson {number}/{len(STEPS)}"
            if (step.tutor_first and not self._tutor_places()) or not self._learner_acts(step):
                return False
        return True

    def _tutor_places(self) -> bool:
        self._text, self._prompt, self._hint = "The tutor's turn.", "", ""
        until = max(now() + TUTOR_TAKES, self._match.referee.cleared_at)
        while self._now < until:
            if (key := self._next_key(until)) == "escape":
                return False
            self._hint = "Wait for the tutor's card." if key else self._hint
        self._follow(self._match.press(TUTOR, PLACE, self._now))
        return True

    def _learner_acts(self, step: Step) -> bool:
        wanted, match = self._keys[step.action], self._match
        aim = {PLACE: "to place", SLAP: "to slap"}.get(step.action, "to go on")
        aim = "to play, or Esc to leave" if step is STEPS[-1] else aim
        self._text, self._prompt, self._hint = step.text, f"Press {label(wanted)} {aim}.", ""
        while True:
            # Only a card pressed early has a deadline: the lesson waits for all else.
            key = self._next_key(match.due if match.referee.early else NEVER)
            if key == "escape" or (key == "q" and step is STEPS[-1]):
                return False
            if match.referee.early:
                rulings = match.advance(self._now)
            elif unshifted(key) != unshifted(wanted):
                self._hint = f"Not {label(key)[:9]}." if key else self._hint
                continue
            elif step.action == READ:
                self._follow(match.step() if match.referee.game.owner else [])
                return True
            else:
                rulings = match.press(LEARNER, step.action, self._now)
            if rulings:
                self._follow(rulings)
                return True

    def _next_key(self, until: float) -> str:
        change = self._now + self._scene.changes_in(self._match.referee.clock(self._now))
        key, self._now = self._console.next(self._view, min(until, change))
        if key == "?":
            read_rules(self._console, Rules())
        return "" if key in ("?", AWAY) else key

    def _follow(self, rulings: list[Ruling]) -> None:
        for ruling in rulings:
            self._scene.follow(ruling)

    def _view(self, size: Size) -> list[Line]:
        hints = (("?", "rules"), ("Esc", "leave"))
        sight = self._scene.sight(self._match.referee.clock(self._now), hints, linger=True)
        prompt = Remark(
            f"{self._hint} {self._prompt}".strip(), "bold red" if self._hint else "bold green"
        )
        told = sight.remarks[-1:] if sight.shout else ()
        remarks = (*told, prompt, Remark(self._text))
        return table(sight._replace(corner=self._corner, remarks=remarks), size)
