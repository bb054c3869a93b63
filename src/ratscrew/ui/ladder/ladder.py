"""The ladder's steps, and a card about the chosen opponent."""

from collections.abc import Collection, Sequence
from functools import partial

from ratscrew.engine.cards import parse_cards
from ratscrew.engine.patterns import PATTERNS
from ratscrew.engine.rules import PENALTIES
from ratscrew.profile.advice import Advice, advise
from ratscrew.profile.history import History
from ratscrew.profile.terms import ladder_setup
from ratscrew.series.arranging import Arranger, arranger_for
from ratscrew.series.ladder import (
    MINUTES,
    STARS,
    STEPS,
    Stars,
    Step,
    highest_open,
    is_open,
    step_for,
)
from ratscrew.text import colours
from ratscrew.text.advice import advice_words, dropped_words, goal_words, pattern_words, plural
from ratscrew.text.cells import GAP, Line, cut, packed, paragraph, styled
from ratscrew.text.styles import BAD, FAINT, GOLD, GOOD, bold
from ratscrew.ui.draw.canvas import Box, Canvas
from ratscrew.ui.draw.cards import draw_example
from ratscrew.ui.draw.signs import draw_face
from ratscrew.ui.kit.effects import Deal, LoadHistory, Quit, StartDrill, WorkInSteps
from ratscrew.ui.kit.events import Key
from ratscrew.ui.kit.form import SessionForm
from ratscrew.ui.kit.naming import give_name
from ratscrew.ui.kit.page import TALL, draw_page
from ratscrew.ui.kit.prompts import NamePrompt
from ratscrew.ui.kit.rows import Action, Row
from ratscrew.ui.kit.screen import BACK, Binding, Effect, Effects, Open
from ratscrew.ui.kit.session import Session

SAMPLE_WIDTH = 39  # cells, for four cards


class Ladder(SessionForm):
    """A row for each step. They are drawn as stairs, so Right climbs."""

    def __init__(self, session: Session):
        super().__init__(session)
        self._deals: dict[Step, Arranger] = {}
        self._advice: Advice | None = None
        self._climber = session.seated[0].id
        self.go_to(highest_open(self._stars))
        for game in session.games[-1:]:
            if (
                game.setup.series == "ladder"
                and game.rulings
                and game.rulings[-1].after.winner == 2
            ):
                self.go_to(min(self.cursor, STEPS.index(step_for(game.setup.cpu))))

    @property
    def _stars(self) -> Stars:
        return self._session.settings.players.stars_of(self._session.seated[0])

    def on_top(self) -> Effects:
        if self._climber != self._session.seated[0].id:
            self._climber = self._session.seated[0].id
            self._deals.clear()  # the new climber's help may change the rules
            self.go_to(highest_open(self._stars))
        return [*self._arrange(), LoadHistory()]

    def on_history(self, history: History) -> None:
        self._advice = advise(history.career(self._session.seated[0].id).attempts())

    def _arrange(self) -> list[Effect]:
        """Works out the chosen step's deal while its card is being read."""
        step = STEPS[self.cursor]
        if not is_open(self.cursor, self._stars):
            return []
        if step not in self._deals:
            setup = ladder_setup(self._session.settings, step)
            self._deals[step] = arranger_for(setup, self._session.world.new_seed())
        return [WorkInSteps(self._deals[step].steps())]

    def keys_in_play(self, source: int) -> Collection[str]:
        return self._session.settings.keys_for(self._session.seated[:1])[:2]

    def make_rows(self) -> list[Row]:
        return [Action(step.name, act=partial(self._play, step)) for step in STEPS]

    def bindings(self, source: int = 0) -> Sequence[Binding]:
        moves = ("left", "right", "j", "k", "wheel-down", "wheel-up")
        bindings = [Binding(moves, self.move, "opponent", named=2, repeats=True)]
        if is_open(self.cursor, self._stars):
            bindings.append(Binding(("enter", "space"), self.choose, "play"))
        if self._advice:
            drill = StartDrill(pattern=self._advice.skill.pattern, for_the_ladder=True)
            bindings.append(
                Binding(("d",), lambda _: [drill], f"drill {plural(self._advice.skill.pattern)}")
            )
        prompt = Open(NamePrompt("Ladder", "Who is climbing?", self._change_player))
        bindings.append(Binding(("p",), lambda _: [prompt], "player"))
        return [*bindings, Binding(("q",), lambda _: [Quit()]), BACK]

    def move(self, key: Key) -> Effects:
        step = self.cursor + (1 if key.name in ("right", "k", "wheel-up") else -1)
        self.go_to(max(0, min(len(STEPS) - 1, step)))
        return self._arrange()

    def _change_player(self, name: str) -> Effects:
        return give_name(self._session, name, self._session.seated[0])

    def _play(self, step: Step) -> Effects:
        setup = ladder_setup(self._session.settings, step)
        self._arrange()
        return [Deal(self._deals[step].dealt(setup))]

    def draw(self, canvas: Canvas) -> None:
        name = cut(self._session.seated[0].name, 20)
        body = draw_page(canvas, f"{name}'s ladder", self.hints())
        if not canvas.size.roomy:
            canvas.write_lines(self._heading() + self._about(body.width, body.rows - 2), body)
            return
        if self._advice:
            canvas.write_lines(
                [styled(advice_words(self._advice), GOLD)], body.below(body.rows - 1)
            )
        body = body._replace(rows=body.rows - 1)
        stairs = body.below(body.rows - max(5, body.rows // 3))
        self._draw_stairs(canvas, stairs)
        card, sample = body.split(min(body.width // 2, body.width - SAMPLE_WIDTH), gap=1)
        cards = parse_cards(PATTERNS[STEPS[self.cursor].teaches].example)
        sample = sample._replace(width=sample.width + 2, rows=body.rows - stairs.rows - 1)
        draw_example(canvas, cards, self._session.look(), sample)
        card = card._replace(rows=body.rows - stairs.rows * 2 // 3 - 1)
        canvas.fill_box(card, colours.PANEL, corner=1)
        card = card.inset(2, 1 if card.rows > 14 else 0)
        top = card._replace(rows=max(5, card.rows // 3))
        portrait, top = top.split(card.width // 3, gap=1)
        draw_face(canvas, (STEPS[self.cursor].level, "calm"), portrait)
        canvas.write_lines(self._heading(), top)
        words = card.below(top.rows + (1 if canvas.size.height >= TALL else 0))
        canvas.write_lines(self._about(words.width, words.rows), words)

    def _heading(self) -> list[Line]:
        name = styled(STEPS[self.cursor].name, GOLD._replace(cursor=True)) + styled(
            f"  {self._star_signs(self.cursor)}"
        )
        place = f"step {self.cursor + 1} of {len(STEPS)}, {MINUTES} min"
        return [name, styled(place, FAINT)]

    def _about(self, room: int, rows: int) -> list[Line]:
        step = STEPS[self.cursor]
        pattern = PATTERNS[step.teaches]
        new = paragraph(pattern_words(step), room, GOOD)
        meaning = paragraph(f"Slap {pattern.meaning}.", room)
        warnings = paragraph(dropped_words(step), room, BAD)
        if step.penalty != "burn":
            warnings += paragraph(f"A wrong slap {PENALTIES[step.penalty]}.", room, BAD)
        goals = packed((styled(f"★ {goal}", FAINT) for goal in goal_words(step)), "  ", room)
        if not is_open(self.cursor, self._stars):
            goals = paragraph(f"Beat {STEPS[self.cursor - 1].name} first.", room, BAD)
        habit = paragraph(step.habit, room)
        longest_first = (
            [*habit, GAP, *new, *meaning, *warnings, GAP, *goals],
            [*habit, *new, *meaning, *warnings, *goals],
            [*new, *meaning, *warnings, *goals],
        )
        return next(
            (lines for lines in longest_first if len(lines) <= rows), new + warnings + goals
        )

    def _star_signs(self, step: int) -> str:
        earned = self._stars.get(STEPS[step].level, 0)
        return "★" * earned + "☆" * (STARS - earned)

    def _draw_stairs(self, canvas: Canvas, box: Box) -> None:
        """Each has its number, and under that its stars."""
        width = box.width // len(STEPS)
        stars = self._stars
        for at, step in enumerate(STEPS):
            rows = 2 + at * (box.rows - 2) // (len(STEPS) - 1)
            stair = Box(box.x + at * width, box.bottom - rows, width - 1, rows)
            paper = colours.SCORCHED if is_open(at, stars) else colours.PANEL
            canvas.fill_box(stair, colours.GOLD if at == self.cursor else paper)
            ink = colours.FAINT if paper == colours.PANEL and at != self.cursor else colours.BLACK
            number = f"▶ {at + 1}" if at == self.cursor else str(at + 1)
            lines = (number, "★" * stars.get(step.level, 0))
            canvas.centre_lines([styled(line, bold(ink)) for line in lines], stair)
