"""The pictures that say why a game was won."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from operator import itemgetter

from ratscrew.match.story import Way
from ratscrew.text import colours
from ratscrew.text.cells import Line, cells, packed, shorten_names, styled, text_of
from ratscrew.text.styles import FAINT, GOLD, UNSEEN, Style, bold
from ratscrew.text.wording import capital
from ratscrew.ui.draw.canvas import Box, Canvas, inked
from ratscrew.ui.draw.lettering import fonts
from ratscrew.ui.draw.look import Look
from ratscrew.ui.draw.signs import draw_sign
from ratscrew.ui.ending.parts import Part

_SIGN_OF_WAY = {"slaps": "hand", "challenges": "crown"}  # as at the table
DASH_WIDTH = 7  # cells
WIDEST_COLUMN = 60  # cells
NARROWEST_BARS = 20  # cells, beside a sign


@dataclass
class CardsHeld(Part):
    """Player 1's cards rise from the bottom, and Player 2's hang down. Beside them is the score."""

    names: Sequence[str]
    look: Look
    winner: int
    cards: Sequence[tuple[int, int]]  # what each held, take by take
    games: tuple[int, int] | None = None  # that each has won

    growth = 4

    def lines(self, room: int) -> list[Line]:
        if not self.games:
            return []
        names = shorten_names(self.names, room // 4)
        one, two = (bold(colour.bright) for colour in self.look.players)
        first = f"{names[0]} {self.games[0]}", one
        second = f"{self.games[1]} {names[1]}", two
        return [(("Games: ", FAINT), first, ("–", FAINT), second)]

    def least_rows(self, room: int) -> int:
        return 5

    def draw(self, canvas: Canvas, box: Box, share: float) -> None:
        if self.games:
            box, score = box.inset(box.width // 30).split(box.width * 11 // 20, gap=2)
            self._draw_score(canvas, score, self.games)
        else:
            box = box.inset(box.width // 10)
        chart = box._replace(rows=box.rows - 1)
        canvas.write(styled("the deal", FAINT), chart.x, chart.bottom)
        canvas.centre_lines([styled("cards held", FAINT)], box.below(chart.rows))
        canvas.write(styled("the end", FAINT), chart.x + chart.width - 7, chart.bottom)
        canvas.fill_box(chart, colours.PANEL)
        height = 2 * chart.rows
        dealt = sum(self.cards[0])
        columns = self._columns(chart.width)[: round(share * chart.width)]
        for player, colour in enumerate(self.look.players, 1):
            # The loser's is dark, so that the two can be told apart with no colour too.
            style = Style(colours.TEXT, colour.dark, bold=True)
            if player == self.winner:
                style = Style(colours.BLACK, colour.bright, bold=True)
            for across, held in enumerate(columns):
                tall = round(height * held[player - 1] / dealt)
                y = 2 * chart.bottom - tall if player == 1 else 2 * chart.row
                canvas.fill(chart.x + across, y, 1, tall, style.paper or colours.PANEL)
            row = chart.bottom - 1 if player == 1 else chart.row
            canvas.write(styled(f" {self.names[player - 1]}", style), chart.x, row)

    def _columns(self, width: int) -> list[tuple[int, int]]:
        """Where one column stands for several takes, it shows the winner's worst moment."""
        edges = [at * len(self.cards) // width for at in range(width)]
        spans = (self.cards[start : max(start + 1, end)] for start, end in pairwise(edges))
        return [*(min(span, key=itemgetter(self.winner - 1)) for span in spans), self.cards[-1]]

    def _draw_score(self, canvas: Canvas, box: Box, games: tuple[int, int]) -> None:
        """Both numbers are in one font, with each player's name under their own."""
        numbers = box._replace(rows=box.rows - 1)
        wide = min((box.width - DASH_WIDTH) // 2, 5 * box.rows)
        _, rest = numbers.inset((box.width - DASH_WIDTH) // 2 - wide).split(wide)
        sides = rest._replace(x=rest.x - wide, width=wide), rest.split(DASH_WIDTH)[1]
        for font in fonts(2 * numbers.rows, canvas.fine, for_a_number=True):
            grids = [font.grid(str(won)) or ("",) for won in games]
            if max(len(grid[0]) for grid in grids) <= wide:
                break
        else:
            canvas.centre_lines(self.lines(box.width), box.below(numbers.rows // 2))
            return
        dash = rest._replace(width=DASH_WIDTH)
        thick = font.down
        canvas.fill(
            dash.x + 2, 2 * dash.row + dash.rows - thick // 2, DASH_WIDTH - 4, thick, colours.FAINT
        )
        canvas.centre_lines([styled("games", FAINT)], dash._replace(row=dash.bottom))
        names = shorten_names(self.names, wide - 1)
        for at, (side, colour) in enumerate(zip(sides, self.look.players, strict=True)):
            canvas.draw_centred(inked(grids[at], colour.bright), side)
            words = styled(names[at], bold(colour.bright))
            canvas.centre_lines([words], side._replace(row=side.bottom))
        canvas.write(styled(text_of(self.lines(box.width)[0]), UNSEEN), 0, box.bottom)


@dataclass
class CardsTaken(Part):
    """Two bars for each way of taking cards. The way that the sentence names is gold."""

    names: Sequence[str]
    look: Look
    taken: Mapping[Way, tuple[int, int]]
    named: Way | None
    growth = 1
    most_rows = 7

    def _style_of(self, way: Way) -> Style:
        return GOLD if way == self.named else FAINT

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

    def _draw_way(self, canvas: Canvas, box: Box, way: Way, share: float) -> None:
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
