"""A short game against a tutor who never slaps. It waits for the learner at every step."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from ratscrew.engine.cards import parse_deal
from ratscrew.engine.rules import Rules
from ratscrew.match.rulings import Press, Ruling
from ratscrew.match.setup import Setup
from ratscrew.match.timing import NEVER
from ratscrew.profile.keys import label
from ratscrew.text.cells import Frame
from ratscrew.text.styles import BAD, GOOD
from ratscrew.text.wording import YOU
from ratscrew.ui.draw.look import Look, Viewer
from ratscrew.ui.kit.effects import Close, Go, PlaySound, Save
from ratscrew.ui.kit.events import Key
from ratscrew.ui.kit.rules import RulesPage
from ratscrew.ui.kit.screen import Binding, Effect, Effects, Open, Screen, close
from ratscrew.ui.kit.sounds import sounds_of
from ratscrew.ui.learn.steps import ALONE, DEAL, LAST, STEPS, TO_SPOT, Step
from ratscrew.ui.table.scene import Scene
from ratscrew.ui.table.table import TableFrame
from ratscrew.ui.table.view import Remark

LEARNER = 1
TUTOR = 2
TUTOR_TAKES = 1100  # ms to place a card
STUCK = 4000  # ms after which a pattern that the learner has not spotted gets a hint
LOOK_AGAIN = "Look again: a double, or a sandwich?"


class Lesson(Screen):
    takes_mouse = False

    def __init__(self, keys: tuple[str, ...], look: Look):
        setup = Setup(parse_deal(DEAL), 0, Rules(), (YOU, "Tutor"), pace=0)
        self._keys: dict[Press, str] = {"place": keys[0], "slap": keys[1]}
        self._match = setup.match(0)
        self._scene = Scene(setup, look, keys={LEARNER: keys})
        self._at = 0
        self._presses = 0  # that have counted in this step
        self._spotted = 0
        self._tutor_places_at = NEVER
        self._stuck_at = NEVER
        self._complaint = ""

    @property
    def _step(self) -> Step:
        return STEPS[self._at]

    @property
    def _asked_for(self) -> Press | None:
        """What the learner is to press now. Nothing, while the tutor places or a pile waits."""
        game = self._scene.game
        to_come = self._step.presses[self._presses :]
        return to_come[0] if to_come and (game.matches or game.placer == LEARNER) else None

    @property
    def due(self) -> float:
        clock = self._match.clock
        change = clock.when(self._scene.changes_at(clock.read(self.now)))
        return min(change, self._match.due, self._tutor_places_at, self._stuck_at)

    def bindings(self, source: int = 0) -> Sequence[Binding]:
        rules = Binding(("?",), lambda _: [Open(RulesPage(Rules()))], "rules")
        if self._step is LAST:
            ladder = Binding(("enter",), lambda _: [Close(), Go("ladder")])
            return ladder, rules, Binding(("escape",), close, "leave")
        presses = (
            Binding((key,), partial(self._press, press)) for press, key in self._keys.items()
        )
        return *presses, rules, Binding(("escape",), close, "leave")

    def on_other_key(self, key: Key) -> None:
        self._complaint = f"Not {label(key.name)[:9]}."

    def _press(self, press: Press, key: Key) -> Effects:
        """Only a press that suits the deal is made, so that the deal always works out."""
        game = self._scene.game
        self._complaint = ""
        if self._step is not ALONE and press != self._asked_for:
            self._complaint = f"Not {label(key.name)}." if self._asked_for else "Wait a moment."
        elif self._step is ALONE and press == "place" and game.matches:
            self._complaint = LOOK_AGAIN
        elif self._step is ALONE and press == "slap" and not game.matches:
            self._complaint = "No pattern. In a game, that burns a card." if game.pile else ""
        else:
            return self._follow(self._match.press(LEARNER, press, self.now))
        return None

    def on_tick(self) -> Effects:
        if self.now >= self._stuck_at:
            self._stuck_at = NEVER
            self._complaint = LOOK_AGAIN
        if self.now >= self._tutor_places_at:
            self._tutor_places_at = NEVER
            return self._follow(self._match.press(TUTOR, "place", self.now))
        return self._follow(self._match.advance(self.now))

    def _follow(self, rulings: list[Ruling]) -> Effects:
        for ruling in rulings:
            self._scene.follow(ruling)
            self._presses += ruling.player == LEARNER and ruling.move in ("place", "slap")
            self._spotted += self._step is ALONE and ruling.won_race
        self._scene.follow_referee(self._match.referee)
        if not rulings:
            return None
        self._match.start(self.now)
        self._complaint = ""
        game = self._scene.game
        is_tutors_turn = game.placer == TUTOR and not game.matches
        self._tutor_places_at = self.now + TUTOR_TAKES if is_tutors_turn else NEVER
        self._stuck_at = self.now + STUCK if self._step is ALONE and game.matches else NEVER
        effects: list[Effect] = [*map(PlaySound, sounds_of(rulings))]
        if self._step is ALONE:
            is_done = self._spotted == TO_SPOT
        else:
            is_done = self._presses == len(self._step.presses) and not (
                is_tutors_turn or game.owner
            )
        if is_done:
            self._at += 1
            self._presses = 0
        if self._step is LAST:
            return [*effects, Save(lambda saved: replace(saved, learned=True))]
        return effects

    def _prompt(self) -> str:
        if self._step is LAST:
            return "Press Enter for the ladder."
        if self._step is ALONE:  # the same with a pattern as without
            return "" if self._complaint else f"Spotted: {self._spotted} of {TO_SPOT}"
        press = self._asked_for
        return f"Press {label(self._keys[press])} to {press}." if press else ""

    def view(self, viewer: Viewer) -> Frame:
        words = f"{self._complaint} {self._prompt()}".strip()
        view = self._scene.view(self._match.clock.read(self.now), self.hints(), linger=True)
        view = view._replace(
            corner=f"lesson {self._at + 1}/{len(STEPS)}",
            message=Remark(words, BAD if self._complaint else GOOD) if words else None,
            banner=self._step.text,
            extra_words=max(len(step.text) for step in STEPS),
        )
        return TableFrame(view, viewer)
