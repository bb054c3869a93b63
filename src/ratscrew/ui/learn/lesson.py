"""The example game, hands on. The learner is Player 2, and a tutor places Player 1's cards."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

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
from ratscrew.ui.kit.choices import setting
from ratscrew.ui.kit.effects import Deal, Play
from ratscrew.ui.kit.events import Key, ScreenEvent
from ratscrew.ui.kit.rules import RulesPage
from ratscrew.ui.kit.screen import Binding, Effects, Open, Screen, close
from ratscrew.ui.kit.sounds import sounds_of
from ratscrew.ui.table.scene import Scene
from ratscrew.ui.table.table import TableFrame
from ratscrew.ui.table.view import Remark

DEAL = "3H 2C KS QH AD 9C / 5D 5S 4C 2H 3S 5C JD AS 8D"
TUTOR = 1
LEARNER = 2
TUTOR_TAKES = 900  # ms to place a card


class Step(NamedTuple):
    action: Press | Literal["read"]  # what the learner does
    text: str
    tutor_first: bool = False


STEPS = (
    Step("read", "You and the tutor each hold a hand, face down. The aim: get every card."),
    Step(
        "place",
        "You take turns to place a card on the pile. The tutor has placed a 3.",
        tutor_first=True,
    ),
    Step("place", "3, 5, 2: nothing yet. Watch the ranks; suits don't matter.", tutor_first=True),
    Step("slap", "5, 2, 5: one rank twice with a card between is a sandwich. Slap it!"),
    Step("place", "The first to slap takes the whole pile, and places next."),
    Step(
        "place",
        "A face card is a challenge! A king gives you 3 chances to place one too.",
        tutor_first=True,
    ),
    Step("place", "A 2 is no face card, so you place again. Two chances left."),
    Step("place", "Nor is a 3. One chance left."),
    Step("read", "No face card: you have lost the challenge, so the tutor gets the pile."),
    Step("read", "An ace gives 4 chances, a king 3, a queen 2 and a jack 1."),
    Step("place", "A queen: you have two chances this time.", tutor_first=True),
    Step("read", "Your jack turns the challenge round! Now the tutor has one chance."),
    Step("place", "The tutor's ace turns it back on you.", tutor_first=True),
    Step("slap", "Two aces in a row: a double. A slap beats any challenge. Slap it!"),
    Step("place", "All yours. There is just one more thing to see."),
    Step(
        "slap",
        "8, 9 is no pattern. Slap it anyway, to see what a wrong slap costs.",
        tutor_first=True,
    ),
    Step("read", "It burned your top card, which goes to whoever takes the pile."),
    Step("read", "That is the whole game. Ready to play Nibbles, an easy CPU?"),
)


class Lesson(Screen):
    """The lesson. It ends by offering `first_game`, whose keys and colours it uses."""

    takes_mouse = False

    def __init__(self, first_game: Setup, look: Look):
        setup = Setup(parse_deal(DEAL), 0, Rules(), ("Tutor", YOU), pace=0)
        look = look._replace(players=look.players[::-1])  # the learner is Player 1 in that game
        self._first_game = first_game
        keys = first_game.keys_of(1)
        self._keys = {"place": keys[0], "slap": keys[1], "read": "enter"}
        self._match = setup.match(0)
        self._scene = Scene(setup, look, keys={LEARNER: keys})
        self._at = 0
        self._tutor_places_at = NEVER
        self._hint = ""
        self._sounds: list[Play] = []

    def update(self, event: ScreenEvent) -> Effects:
        self._sounds = []
        return [*(super().update(event) or ()), *self._sounds]

    @property
    def due(self) -> float:
        clock = self._match.clock
        change = clock.when(self._scene.changes_at(clock.read(self.now)))
        # Only a card pressed early has a deadline: the lesson waits for all else.
        early = self._match.due if self._match.referee.pressed else NEVER
        return min(change, early, self._tutor_places_at)

    def bindings(self, source: int = 0) -> Sequence[Binding]:
        rows = [
            Binding(("?",), lambda _: [Open(RulesPage(Rules()))], "rules"),
            Binding(("escape", "q") if self._at == len(STEPS) - 1 else ("escape",), close, "leave"),
        ]
        if self._tutor_places_at == NEVER:
            action = STEPS[self._at].action
            rows.append(
                Binding(("enter", self._keys["slap" if action == "slap" else "place"]), self._act)
            )
        return rows

    def on_other_key(self, key: Key) -> None:
        waiting = self._tutor_places_at < NEVER
        self._hint = "Wait for the tutor's card." if waiting else f"Not {label(key.name)[:9]}."

    def on_tick(self) -> Effects:
        if self.now >= self._tutor_places_at:
            self._tutor_places_at = NEVER
            self._hint = ""
            self._follow(self._match.press(TUTOR, "place", self.now))
        elif self._match.referee.pressed and self._follow(self._match.advance(self.now)):
            return self._go_on()
        return None

    def _act(self, _: Key) -> Effects:
        match = self._match
        action = STEPS[self._at].action
        if action == "read":
            self._follow(match.step() if match.referee.game.owner else [])
            return self._go_on()
        return self._go_on() if self._follow(match.press(LEARNER, action, self.now)) else None

    def _go_on(self) -> Effects:
        if self._at == len(STEPS) - 1:
            return [Deal(self._first_game)]
        self._at += 1
        self._hint = ""
        if STEPS[self._at].tutor_first:
            cleared_at = self._match.clock.when(self._match.referee.cleared_at)
            self._tutor_places_at = max(self.now + TUTOR_TAKES, cleared_at + 1)
        return [setting(learned=True)] if self._at == len(STEPS) - 1 else None

    def _follow(self, rulings: list[Ruling]) -> bool:
        for ruling in rulings:
            self._scene.follow(ruling)
            self._sounds += map(Play, sounds_of([ruling]))
        self._scene.follow_referee(self._match.referee)
        if rulings:  # the learner's time to read is not game time
            self._match.clock.stop(rulings[-1].ms)
            self._match.start(self.now)
        return bool(rulings)

    def view(self, viewer: Viewer) -> Frame:
        step = STEPS[self._at]
        aim = {"place": "to place", "slap": "to slap", "read": "to go on"}[step.action]
        if step is STEPS[-1]:
            aim = "to play, or Esc to leave"
        text = step.text
        prompt = f"Press {label(self._keys[step.action])} {aim}."
        if self._tutor_places_at < NEVER:
            text = "The tutor's turn."
            prompt = ""
        view = self._scene.view(self._match.clock.read(self.now), self.hints(), linger=True)
        view = view._replace(
            corner=f"lesson {self._at + 1}/{len(STEPS)}",
            message=Remark(f"{self._hint} {prompt}".strip(), BAD if self._hint else GOOD)
            if prompt or self._hint
            else None,
            banner=text,
        )
        return TableFrame(view, viewer)
