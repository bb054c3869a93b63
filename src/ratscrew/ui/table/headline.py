"""Draws a headline, in the footer or in a wing: what a take won and how, or a drill's score."""

from functools import lru_cache

from ratscrew.engine.rules import Rules, patterns_in_play
from ratscrew.text import colours
from ratscrew.text.cells import paragraph, styled
from ratscrew.text.styles import UNSEEN, bold
from ratscrew.ui.draw.art import Grid
from ratscrew.ui.draw.canvas import Box, Canvas, inked
from ratscrew.ui.draw.lettering import Font, fonts, lettering
from ratscrew.ui.table.layout import Layout
from ratscrew.ui.table.view import Headline, TableView

WIDEST_FIGURE = "+00"


def headline_box(where: Layout, on_right: bool) -> Box:
    """In a wing it stays above the arm that slapped."""
    if not where.wing_width:
        return where.footer
    wing = where.wing(on_right)
    return wing._replace(rows=where.under_the_ranks.row - wing.row)


def draw_headline(canvas: Canvas, where: Layout, view: TableView, headline: Headline) -> None:
    box = headline_box(where, view.on_right(headline.player))
    ink = view.look.colour(headline.player).bright
    paper = colours.NIGHT
    if headline.is_an_event:
        paper = ink
        ink = colours.BLACK
    canvas.fill_box(box, paper)
    if not headline.figure:
        lines = paragraph(headline.label, box.width, bold(ink))
        canvas.centre_lines(lines, box.below(max(0, box.rows - len(lines)) // 2))
        return

    font = headline.title and _font_for_titles(view.rules, box.width - 2, box.rows, canvas.fine)
    if font:
        canvas.draw_centred(inked(_lettered(font, headline.title, headline.figure), ink), box)
    else:
        _draw_figure_with_words(canvas, headline, ink, paper, box, bool(where.wing_width))


def _lettered(font: Font, title: str, figure: str) -> Grid:
    """It has no rows if the font lacks a letter."""
    letters = font.grid(title.replace(" and ", " & "))
    digits = font._replace(sheet="digits").grid(figure)
    if not (letters and digits):
        return ()
    return tuple(map(("." * 3 * font.across).join, zip(letters, digits, strict=True)))


@lru_cache(maxsize=8)
def _font_for_titles(rules: Rules, width: int, rows: int, fine: bool) -> Font | None:
    """The largest in which every title of this game fits, so that all are equally legible."""
    titles = ["challenge", *(pattern.title for pattern in patterns_in_play(rules))]
    for font in fonts(2 * rows - fine, fine):
        font = font._replace(gap=font.across)
        is_squeezed = font.across < font.down  # such letters are harder to read than text
        lines = (_lettered(font, title, WIDEST_FIGURE) for title in titles)
        if not is_squeezed and all(line and len(line[0]) <= width for line in lines):
            return font
    return None


def _draw_figure_with_words(
    canvas: Canvas, headline: Headline, ink: int, paper: int, box: Box, is_a_wing: bool
) -> None:
    """The figure is large if it can be. A title is text on a band, and a label plain text."""
    title = headline.title.upper()
    band_width = len(title) + 6 if title else 0
    if is_a_wing:
        band = box._replace(rows=1)
        room = box.below(1)
    else:
        band, room = box.split(box.width // 2 - 2 if title else 0, gap=4 if title else 0)
        band = band._replace(x=band.width - band_width, width=band_width)
        band = band.below((box.rows - 3) // 2)._replace(rows=3)
    figure = lettering(headline.figure, room.width - 2, 2 * room.rows, canvas.fine)
    if not figure:
        text = " ".join(filter(None, (title, headline.figure, headline.label)))
        canvas.centre_lines([styled(text, bold(ink))], box.below((box.rows - 1) // 2))
        return
    if title and not is_a_wing:
        room = room._replace(width=len(figure[0]))
    canvas.draw_centred(inked(figure, ink), room)
    if not title:  # a take has its caption
        canvas.write(styled(headline.figure, UNSEEN), box.x, box.row)
    if is_a_wing:
        canvas.centre_lines([styled(title or headline.label, bold(ink))], band)
    elif title:
        canvas.fill_box(band, ink)
        canvas.centre_lines([styled(title, bold(paper))], band.below(band.rows // 2))
    else:
        x = (box.width + len(figure[0])) // 2 + 2
        canvas.write(styled(headline.label, bold(ink)), x, box.row + box.rows // 2)
