"""The pictures that say why a game was won."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ratscrew.text import colours
from ratscrew.text.cells import Line, cells, packed, shorten_names, styled
from ratscrew.text.styles import FAINT, GOLD, Style, bold
from ratscrew.text.wording import capital
from ratscrew.ui.draw.canvas import Box, Canvas
from ratscrew.ui.draw.look import Look
from ratscrew.ui.draw.signs import draw_sign
from ratscrew.ui.ending.parts import Part

_SIGN_OF_WAY = {"slaps": "hand", "challenges": "crown"}  # as at the table
WIDEST_COLUMN = 60  # cells
NARROWEST_BARS = 20  # cells, beside a sign


@dataclass
class CardsHeld(Part):
    """Player 1's cards rise from the bottom, Player 2's hang down, and the pile is between."""

    names: Sequence[str]
    look: Look
    winner: int
    cards: Sequence[tuple[int, int]]  # what each held, move by move
    growth = 2

    def lines(self, room: int) -> list[Line]:
        return []

    def least_rows(self, room: int) -> int:
        return 5

    def draw(self, canvas: Canvas, box: Box, share: float) -> None:
        box = box.inset(box.width // 10)
        chart = box._replace(rows=box.rows - 1)
        canvas.write(styled("the deal", FAINT), chart.x, chart.bottom)
        canvas.centre_lines([styled("cards held", FAINT)], box.below(chart.rows))
        canvas.write(styled("the end", FAINT), chart.x + chart.width - 7, chart.bottom)
        canvas.fill_box(chart, colours.PANEL)
        height = 2 * chart.rows
        dealt = sum(self.cards[0])
        for player, colour in enumerate(self.look.players, 1):
            # The loser's is dark, so that the two can be told apart with no colour too.
            style = Style(colours.TEXT, colour.dark, bold=True)
            if player == self.winner:
                style = Style(colours.BLACK, colour.bright, bold=True)
            for across in range(round(share * chart.width)):
                held = self.cards[round(across * (len(self.cards) - 1) / (chart.width - 1))]
                tall = round(height * held[player - 1] / dealt)
                y = 2 * chart.bottom - tall if player == 1 else 2 * chart.row
                canvas.fill(chart.x + across, y, 1, tall, style.paper or colours.PANEL)
            row = chart.bottom - 1 if player == 1 else chart.row
            canvas.write(styled(f" {self.names[player - 1]}", style), chart.x, row)


@dataclass
class CardsTaken(Part):
    """Two bars for each way of taking cards. The way in which the winner gained most is gold."""

    names: Sequence[str]
    look: Look
    winner: int
    taken: Mapping[str, tuple[int, int]]  # by the way, such as "slaps"
    growth = 1
    most_rows = 7

    def _style_of(self, way: str) -> Style:
        leads = {
            name: cards[self.winner - 1] - cards[2 - self.winner]
            for name, cards in self.taken.items()
        }
        return GOLD if 0 < leads[way] == max(leads.values()) else FAINT

    def lines(self, room: int) -> list[Line]:
        one, two = (bold(colour.bright) for colour in self.look.players)
        ways: list[Line] = [
            (
                (f"by {way} ", self._style_of(way)),
                (str(first), one),
                ("–", FAINT),
                (str(second), two),
            )
            for way, (first, second) in self.taken.items()
        ]
        return packed([styled("Cards", FAINT), *ways], " ", room)

    def least_rows(self, room: int) -> int:
        return 3

    def draw(self, canvas: Canvas, box: Box, share: float) -> None:
        thick = (box.rows - 1) // 2  # rows, for each bar
        names = shorten_names(self.names, box.width // 5)
        name_width = max(map(cells, names)) + 2
        wide = min(WIDEST_COLUMN, (box.width - name_width) // len(self.taken), 16 + 12 * thick)
        box = box.inset((box.width - name_width - wide * len(self.taken)) // 2)
        box = box.below((box.rows - 1 - 2 * thick) // 2)._replace(rows=1 + 2 * thick)
        for at, (name, colour) in enumerate(zip(names, self.look.players, strict=True)):
            row = box.row + 1 + at * thick + thick // 2
            canvas.write(styled(name, bold(colour.bright)), box.x, row)
        for at, way in enumerate(self.taken):
            column = box._replace(x=box.x + name_width + at * wide, width=wide)
            self._draw_way(canvas, column, way, share)

    def _draw_way(self, canvas: Canvas, box: Box, way: str, share: float) -> None:
        style = self._style_of(way)
        thick = box.rows // 2
        sign, rest = box.split(6 * thick, gap=1)
        has_room = thick > 1 and rest.width >= NARROWEST_BARS
        if has_room and draw_sign(
            canvas, _SIGN_OF_WAY.get(way, "gift"), style.ink or 0, sign.below(1)
        ):
            box = rest
        heading = f"cards by {way}" if box.width > len(f"cards by {way}") else f"by {way}"
        canvas.write_lines([styled(capital(heading), style)], box)
        most = max(1, *map(max, self.taken.values()))
        for at, (cards, colour) in enumerate(zip(self.taken[way], self.look.players, strict=True)):
            length = round(share * (box.width - len(f" {most}  ")) * cards / most)
            bar = Box(box.x, box.row + 1 + at * thick, length, thick)
            apart = canvas.fine and thick > 1  # by one pixel
            canvas.fill(bar.x, 2 * bar.row + apart, length, 2 * thick - apart, colour.bright)
            figure = styled(str(cards), bold(colour.bright))
            canvas.write(figure, bar.x + length + bool(length), bar.row + thick // 2)
