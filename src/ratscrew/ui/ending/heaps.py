"""The end of a young player's game: a heap of cards for each player, and stars for the child."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ratscrew.engine.game import PLAYERS
from ratscrew.text import colours
from ratscrew.text.cells import Line, cells, pad, padded, paragraph, shorten_names, styled, width
from ratscrew.text.charts import bar
from ratscrew.text.story import Praise
from ratscrew.text.styles import GOLD, UNSEEN, bold
from ratscrew.text.wording import count
from ratscrew.ui.draw.canvas import Box, Canvas
from ratscrew.ui.draw.lettering import draw_large
from ratscrew.ui.draw.look import Look
from ratscrew.ui.ending.counting import Mark, draw_marks, marks_as_text
from ratscrew.ui.ending.parts import Part

STAR = Mark("star", "★", colours.GOLD)
LEAST_HEAP_ROWS = 5


def heights(cards: Sequence[int], tallest: int) -> list[int]:
    """The layers of each heap. One card more is a layer more, and one card is a layer."""
    layers = [max(1, tallest * held // max(cards)) if held else 0 for held in cards]
    return [
        min(own, tallest - (held < max(cards))) for own, held in zip(layers, cards, strict=True)
    ]


@dataclass
class Heaps(Part):
    names: Sequence[str]
    look: Look
    cards: Sequence[int]
    praise: Mapping[int, Praise]  # by young player

    growth = 1

    def lines(self, room: int) -> list[Line]:
        names = shorten_names(self.names, room // 4)
        name_width = max(map(cells, names)) + 1
        heaps = [
            styled(
                f"{pad(name, name_width)}{bar(held, max(1, *self.cards), room // 2)} {held}",
                bold(colour.bright),
            )
            for name, held, colour in zip(names, self.cards, self.look.players, strict=True)
        ]
        lines = [padded(heap, max(map(width, heaps))) for heap in heaps]
        for words, stars in self.praise.values():
            lines += marks_as_text([STAR] * stars, room)[:1] + paragraph(words, room, GOLD)[:1]
        return lines

    def _praise_lines(self, player: int, room: int) -> list[Line]:
        praise = self.praise.get(player)
        return paragraph(praise.words, room // 2 - 1, GOLD) if praise else []

    def _rows_of_praise(self, room: int) -> int:
        return max(len(self._praise_lines(player, room)) for player in PLAYERS)

    def least_rows(self, room: int) -> int:
        return LEAST_HEAP_ROWS + 1 + 2 + self._rows_of_praise(room)  # its name, and the stars

    def draw(self, canvas: Canvas, box: Box, share: float) -> None:
        pictures = box.rows - 1 - self._rows_of_praise(box.width)
        star_rows = max(2, pictures // 3)
        heap_rows = pictures - star_rows
        layers = heights(self.cards, 2 * heap_rows if canvas.fine else heap_rows)
        for player, half in zip(PLAYERS, box.split(box.width // 2), strict=True):
            self._draw_heap(
                canvas, half._replace(rows=heap_rows), player, layers[player - 1], share
            )
            stars = half.below(heap_rows + 1)._replace(rows=star_rows)
            if praise := self.praise.get(player):
                draw_marks(canvas, stars, [STAR] * praise.stars, praise.stars, share)
                words = half.below(stars.bottom - half.row)
                canvas.centre_lines(self._praise_lines(player, box.width), words)

    def _draw_heap(self, canvas: Canvas, box: Box, player: int, layers: int, share: float) -> None:
        """The heap, with its name under it and its number on the outer side."""
        ink = self.look.colour(player).bright
        held = self.cards[player - 1]
        wide = min(box.width * 2 // 5, 4 * box.rows)
        x = box.x + (box.width - wide) // 2 + box.width // 10 * (1 if player == 1 else -1)
        thick = 1 if canvas.fine else 2  # pixels
        for layer in range(round(share * layers)):
            y = 2 * box.bottom - (layer + 1) * thick
            is_a_back = (layers - layer) % 2
            canvas.fill(x + is_a_back, y, wide - 1, thick, ink if is_a_back else colours.CARD)

        beside = box._replace(width=(box.width - wide) // 2)
        beside = beside._replace(x=x - beside.width - 1 if player == 1 else x + wide + 1)
        beside = beside.below(box.rows - min(box.rows, max(5, box.rows // 3)))
        under = box._replace(row=box.bottom, rows=1)
        # Nobody is shown a giant nought.
        is_large = not held or draw_large(canvas, str(held), ink, beside)
        words = styled(f" {count(held, 'card')}", UNSEEN if is_large else bold(ink))
        name = styled(self.names[player - 1], bold(ink))
        canvas.write(name + words, max(box.x, x + (wide - width(name)) // 2), under.row)
