"""The ladder's steps, and a card about the chosen opponent."""

from collections.abc import Sequence
from dataclasses import replace

from ratscrew.engine.cards import parse_cards
from ratscrew.engine.patterns import PATTERNS
from ratscrew.series.ladder import GOALS, MINUTES, STEPS, Stars, highest_open, is_open
from ratscrew.text import colours
from ratscrew.text.cells import GAP, Line, cut, paragraph, styled
from ratscrew.text.styles import BAD, BOLD, FAINT, GOLD, GOOD, bold
from ratscrew.text.wording import count, example
from ratscrew.ui.draw.canvas import Box, Canvas
from ratscrew.ui.draw.cards import draw_example
from ratscrew.ui.draw.sprites import largest_cpu_face
from ratscrew.ui.kit.effects import Deal, Quit, Save
from ratscrew.ui.kit.events import Key
from ratscrew.ui.kit.page import draw_page
from ratscrew.ui.kit.prompts import NamePrompt
from ratscrew.ui.kit.screen import BACK, Binding, Effects, Open, Screen
from ratscrew.ui.kit.session import Session


class Ladder(Screen):
    def __init__(self, session: Session):
        self._session = session
        self._step = 0

    @property
    def _stars(self) -> Stars:
        return self._session.settings.stars_of(self._session.seated[0])

    def on_top(self) -> Effects:
        self._step = highest_open(self._stars)
        return None

    def bindings(self, source: int = 0) -> Sequence[Binding]:
        moves = ("left", "right", "down", "up", "j", "k")
        bindings = [Binding(moves, self._move, "opponent", named=2, repeats=True)]
        if is_open(self._step, self._stars):
            bindings.append(Binding(("enter", "space"), self._play, "play"))
        prompt = Open(NamePrompt("Ladder", "Who is climbing?", self._change_player))
        bindings.append(Binding(("p",), lambda _: [prompt], "player"))
        return [*bindings, Binding(("q",), lambda _: [Quit()]), BACK]

    def _move(self, key: Key) -> Effects:
        step = self._step + (1 if key.name in ("right", "up", "k") else -1)
        self._step = max(0, min(len(STEPS) - 1, step))
        return None

    def _change_player(self, name: str) -> Effects:
        self._session.flags = self._session.flags.without("names")
        return [Save(lambda settings: settings.seating(settings.identify(name), 1))]

    def _play(self, _: Key) -> Effects:
        session = self._session
        step = STEPS[self._step]
        options = {"multiplayer": False, "level": step.level, "minutes": MINUTES}
        flags = session.flags._replace(rules={}, options={**session.flags.options, **options})
        setup = flags.setup(session.settings._replace(rules=step.rules), session.world.new_seed())
        names = setup.names[0], step.name
        return [Deal(replace(setup, names=names, handicap=(0, 0), series="ladder"))]

    def draw(self, canvas: Canvas) -> None:
        name = cut(self._session.seated[0].name, 20)
        body = draw_page(canvas, f"{name}'s ladder", self.hints())
        if not canvas.size.roomy:
            canvas.write_lines(self._heading() + self._about(body.width, []), body)
            return
        stairs, card = body._replace(rows=body.rows - 1).split(body.width // 2 - 1)
        cards = parse_cards(PATTERNS[STEPS[self._step].teaches].example)
        draw_example(
            canvas,
            cards,
            self._session.look(),
            stairs._replace(rows=stairs.rows // 2, width=stairs.width - 4),
        )
        self._draw_stairs(canvas, stairs.below(stairs.rows // 2))
        canvas.fill_box(card, colours.PANEL, corner=1)
        card = card.inset(2, 1)
        top = card._replace(rows=max(5, card.rows // 3) if canvas.fine else 3)
        if canvas.fine:
            portrait, top = top.split(card.width // 3, gap=1)
            level = STEPS[self._step].level
            if face := largest_cpu_face(level, "calm", portrait.width, 2 * portrait.rows):
                canvas.draw_centred(face, portrait)
        canvas.write_lines(self._heading(), top)
        canvas.write_lines(self._about(card.width, [GAP]), card.below(top.rows + 1))

    def _heading(self) -> list[Line]:
        name = styled(STEPS[self._step].name, GOLD) + styled(f"  {self._star_signs(self._step)}")
        place = f"step {self._step + 1} of {len(STEPS)}, {count(MINUTES, 'minute')}"
        return [name, styled(place, FAINT)]

    def _about(self, room: int, gap: list[Line]) -> list[Line]:
        step = STEPS[self._step]
        pattern = PATTERNS[step.teaches]
        teaching = paragraph(f"New: {pattern.title}, {example(pattern.example)}", room, GOOD)
        teaching += paragraph(f"Slap {pattern.meaning}.", room)
        goals = [styled(f"★ {goal}", FAINT) for goal in GOALS]
        if not is_open(self._step, self._stars):
            goals = paragraph(f"Beat {STEPS[self._step - 1].name} first.", room, BAD)
        return [*paragraph(step.habit, room), *gap, *teaching, *gap, *goals]

    def _star_signs(self, step: int) -> str:
        earned = self._stars.get(STEPS[step].level, 0)
        return "★" * earned + "☆" * (len(GOALS) - earned)

    def _draw_stairs(self, canvas: Canvas, box: Box) -> None:
        width = box.width // len(STEPS)
        for at, step in enumerate(STEPS):
            rows = 1 + at * (box.rows - 1) // (len(STEPS) - 1)
            stair = Box(box.x + at * width, box.bottom - rows, width, rows)
            paper = colours.SCORCHED if is_open(at, self._stars) else colours.PANEL
            canvas.fill_box(stair, colours.GOLD if at == self._step else paper)
            ink = colours.FAINT if paper == colours.PANEL and at != self._step else colours.BLACK
            canvas.centre_lines([styled(str(at + 1), bold(ink))], stair)
            above = [styled("↓" if at == self._step else "", BOLD)]
            above.append(styled("★" * self._stars.get(step.level, 0), GOLD))
            canvas.centre_lines(above, stair._replace(row=stair.row - 2))
