"""A screen of rows, with a cursor: every question, list and page of options is one of these."""

from collections.abc import Mapping, Sequence
from functools import partial

from ratscrew.engine.cards import parse_cards
from ratscrew.profile.keys import label
from ratscrew.profile.names import LONGEST_NAME, clean_name
from ratscrew.text import colours
from ratscrew.text.cells import (
    Frame,
    Line,
    cells,
    clipped,
    linked,
    pad,
    padded,
    paragraph,
    styled,
    width,
)
from ratscrew.text.styles import BAD, BOLD, GOLD, PLAIN, ROW, Style
from ratscrew.text.wording import example
from ratscrew.ui.draw.canvas import Box, Canvas
from ratscrew.ui.draw.cards import draw_example
from ratscrew.ui.draw.look import Look, Viewer
from ratscrew.ui.kit.events import Key, Paste, ScreenEvent
from ratscrew.ui.kit.guest import HOST
from ratscrew.ui.kit.page import SANDWICH, TALL, draw_page, draw_picture
from ratscrew.ui.kit.rows import KEY_USES, NOTE_COLUMN, Action, Complaint, Keys, Row, Text, Unlisted
from ratscrew.ui.kit.screen import BACK, Binding, Effects, Screen
from ratscrew.ui.kit.session import Session

PAGE = 10  # rows
_MOVES = ("up", "down", "pgup", "pgdown", "home", "end", "wheel-up", "wheel-down")


class Form(Screen):
    """Rows with a cursor. A subclass gives a title and `make_rows`.

    Rows can come and go at any time. The cursor stays with its row, and if that has gone, stays
    where it was. A row that is being typed in does not go until the typing is over. A row whose
    first value is not one of its choices keeps that value among them.
    """

    title = ""
    letters_move = True  # whether J and K move the cursor too
    _rows: list[Row] | None = None
    _chosen = Row("")
    _chosen_at = 0
    _unlisted: Mapping[str, Unlisted] = {}  # by row
    typed: str | None = None  # the text so far, while a Text row is being typed in
    listening: int | None = None  # which key, while a Keys row waits for one
    complaint = ""

    def make_rows(self) -> list[Row]:
        raise NotImplementedError

    @property
    def rows(self) -> list[Row]:
        """Made once for a frame, and used again for the key that answers that frame."""
        if self._rows is None:
            self._rows = self.make_rows()
            for row in self._rows if self._unlisted else ():
                if first := self._unlisted.get(row.identity):
                    row.keep(first)
            has_gone = self._chosen.label and self._chosen.identity not in _identities(self._rows)
            if self.editing and has_gone:
                self._rows.insert(self._chosen_at, self._chosen)
        return self._rows

    @property
    def cursor(self) -> int:
        rows = self.rows
        identity = self._chosen.identity
        if self._chosen_at < len(rows) and rows[self._chosen_at].identity == identity:
            return self._chosen_at
        identities = _identities(rows)
        if identity in identities:
            return identities.index(identity)
        return max(0, min(self._chosen_at, len(rows) - 1))

    def go_to(self, place: int | str) -> None:
        """Moves the cursor to the row with this number or identity. That row may be yet to come."""
        if isinstance(place, str):
            self._chosen = Row(place)
        elif self.rows:
            self._chosen = self.rows[place]
            self._chosen_at = place

    def update(self, event: ScreenEvent) -> Effects:
        effects = super().update(event)
        self._rows = None
        return effects

    def view(self, viewer: Viewer) -> Frame:
        self._rows = None
        return self.frame(viewer)

    def frame(self, viewer: Viewer) -> Frame:
        """A form that is not drawn as a page gives its own."""
        return super().view(viewer)

    def picture(self) -> str:
        """The example cards to draw beside the rows, if any."""
        return (self.row.cards or SANDWICH) if any(row.cards for row in self.rows) else ""

    def look(self) -> Look:
        """How its example cards are drawn."""
        return Look()

    def other_bindings(self) -> Sequence[Binding]:
        """The keys that are not for moving or for the row."""
        return (BACK,)

    @property
    def row(self) -> Row:
        return self.rows[self.cursor] if self.rows else Row("")

    @property
    def _keys_row(self) -> Keys | None:
        row = self.row.keys if isinstance(self.row, Text) else self.row
        return row if isinstance(row, Keys) else None

    @property
    def typing(self) -> bool:
        return self.typed is not None

    @property
    def editing(self) -> bool:
        """Whether keys go to the row, and so no shortcut works."""
        return self.typed is not None or self.listening is not None

    # Keys.
    def bindings(self, source: int = 0) -> Sequence[Binding]:
        cancel = Binding(("escape",), lambda _: self.stop_editing(), "cancel")
        if self.typed is not None:
            done = Binding(("enter",), lambda _: self.finish_typing(), "done")
            return done, cancel, Binding(("backspace",), self._erase, repeats=True)
        if self.listening is not None:
            return Binding(("enter",), lambda _: self.on_key_chosen(), "keep this key"), cancel
        rows = self.rows
        with_keys = (row for row in rows if row.shortcut)
        moves = _MOVES + (("k", "j") if self.letters_move else ())
        return (
            *(Binding((row.shortcut,), partial(self._take_shortcut, row)) for row in with_keys),
            Binding(moves, self.move, "move" if len(rows) > 1 else "", named=2, repeats=True),
            *self.row_bindings(),
            Binding(("tab",), self.move),
            *self.other_bindings(),
        )

    def row_bindings(self) -> list[Binding]:
        row = self.row
        if isinstance(row, Action):
            return [Binding(("enter",), self.choose, "choose")]
        if isinstance(row, Text | Keys):
            return [Binding(("enter",), self.choose, "change"), self.stepping("")]
        if not row.has_steps:
            return []
        return [self.stepping("change"), Binding(("enter", "space"), self.choose)]

    def stepping(self, hint: str) -> Binding:
        def step(key: Key) -> Effects:
            self._keep_the_rows_value()
            return self.row.stepped(-1 if key.name == "left" else 1)

        return Binding(("left", "right"), step, hint, named=2, repeats=True)

    def _keep_the_rows_value(self) -> None:
        if first := self.row.unlisted_value():
            self._unlisted = {**self._unlisted, self.row.identity: first}

    def on_key(self, key: Key) -> Effects:
        if key.kind == "press":
            self.complaint = ""
        try:
            if key.kind == "press" and self.starts_typing(key):
                self.typed = ""
            self.go_to(self.cursor)
            return super().on_key(key)
        except Complaint as complaint:
            self.complaint = str(complaint)
            return None

    def starts_typing(self, key: Key) -> bool:
        return not self.editing and key.text not in ("", " ", "?") and isinstance(self.row, Text)

    def on_other_key(self, key: Key) -> Effects:
        if self.typed is not None and key.text:
            self.typed = (self.typed + key.text)[:LONGEST_NAME]
            return None
        if self.listening is not None and self._keys_row:
            effects = self._keys_row.change(self.listening, key.name)
            self.on_key_chosen()
            return effects
        return super().on_other_key(key)

    def on_link(self, link: Key) -> Effects:
        if not link.name.startswith(ROW):
            return super().on_link(link)
        if self.typed:  # a click elsewhere keeps what was typed
            return self.finish_typing()
        self.typed = self.listening = None
        self.go_to(int(link.name.removeprefix(ROW)))
        return self.choose(link)

    def on_paste(self, paste: Paste) -> None:
        if isinstance(self.row, Text) and self.listening is None:
            self.go_to(self.cursor)
            self.typed = ((self.typed or "") + clean_name(paste.text))[:LONGEST_NAME]

    def move(self, key: Key) -> Effects:
        count = max(1, len(self.rows))
        if key.name in ("up", "k"):
            self.go_to((self.cursor - 1) % count)
        elif key.name in ("down", "j", "tab"):
            self.go_to((self.cursor + 1) % count)
        else:
            steps = {"pgup": -PAGE, "pgdown": PAGE, "home": -count, "end": count}
            steps |= {"wheel-up": -1, "wheel-down": 1}
            self.go_to(max(0, min(count - 1, self.cursor + steps[key.name])))
        return None

    def choose(self, _: Key) -> Effects:
        if isinstance(self.row, Text):
            self.typed = ""
        elif isinstance(self.row, Keys):
            self.listening = 0
        else:
            self._keep_the_rows_value()
            return self.row.chosen()
        return None

    def on_key_chosen(self) -> None:
        """Goes on from the place key to the slap key, and then stops listening."""
        self.listening = 1 if self.listening == 0 else None

    def finish_typing(self) -> Effects:
        row = self.row
        typed = self.typed or ""
        assert isinstance(row, Text)
        if "," in typed:
            raise Complaint("A name can't hold a comma.")
        if typed.strip() and not clean_name(typed):
            raise Complaint("That name is blank.")
        effects = row.change(clean_name(typed))
        self.typed = None
        return effects

    def stop_editing(self) -> Effects:
        self.typed = self.listening = None
        return None

    def _erase(self, _: Key) -> None:
        self.typed = (self.typed or "")[:-1]

    def _take_shortcut(self, row: Row, _: Key) -> Effects:
        return row.chosen()

    # Drawing.

    def draw(self, canvas: Canvas) -> None:
        rows = self.rows
        body = self.draw_above(canvas, draw_page(canvas, self.title, self.hints()))
        has_pictures = canvas.size.roomy and bool(self.picture())
        body = self.draw_about(canvas, body, with_example=not has_pictures)
        if has_pictures:
            body, picture = body.split(max(_width_needed(rows), body.width // 3), gap=2)
            draw_example(canvas, parse_cards(self.picture()), self.look(), picture.inset(-2))
        else:
            body = draw_picture(canvas, body, "", self.look())
        if canvas.size.height >= TALL:
            canvas.fill_box(body, colours.PANEL, corner=1)
            spare = max(0, body.rows - 2 * len(rows) - 2) // 2
            body = body.inset(1, 1 + spare if body.rows > len(rows) + 3 else 0)
        self.draw_rows(canvas, body, range(len(rows)))

    def draw_above(self, canvas: Canvas, body: Box) -> Box:
        """Draws what goes above the rows, and gives the box that is left for them."""
        return body

    def about(self) -> str:
        if self.listening is not None:
            return f"Press a new {KEY_USES[self.listening]} key, or Enter to keep it."
        return self.row.about

    def draw_about(self, canvas: Canvas, body: Box, with_example: bool = True) -> Box:
        """Draws the words about the cursor's row at the foot, and gives the box above them."""
        about = self.about()
        if with_example and self.row.cards and about == self.row.about:
            about += f": {example(self.row.cards)}"
        lines = paragraph(self.complaint, body.width, BAD) or paragraph(about, body.width)
        rows = 3 if canvas.size.roomy else 2
        canvas.write_lines(lines[:2], body.below(body.rows - 2))
        return body._replace(rows=body.rows - rows)

    def draw_rows(self, canvas: Canvas, box: Box, shown: Sequence[int]) -> None:
        """Draws some of the rows, scrolled so that the cursor is in view."""
        rows = self.rows
        cursor = self.cursor
        places = list[int | None]()
        spacious = box.rows >= 2 * len(shown) - 1 and canvas.size.roomy
        for at in shown:
            if places and (spacious or (rows[at].gap_above and canvas.size.roomy)):
                places.append(None)
            places.append(at)
        middle = places.index(cursor) if cursor in places else 0
        first = max(0, min(middle - box.rows // 2, len(places) - box.rows))
        with_values = [
            rows[at] for at in shown if rows[at].note or type(rows[at]) not in (Action, Row)
        ]
        column = min(max((cells(row.label) for row in with_values), default=0), box.width - 9)
        if not canvas.size.roomy:
            widest_value = max((width(row.shown(0)) for row in with_values), default=0)
            column = min(column, box.width - min(22, widest_value + len("▶   ")))
        for down, place in enumerate(places[first : first + box.rows]):
            if place is not None:
                line_box = box._replace(row=box.row + down, rows=1)
                if place == cursor:
                    canvas.fill_box(line_box, colours.CURSOR)
                line = self._row_line(rows[place], place == cursor, column, box.width)
                line = linked(
                    clipped(line, box.width) + styled(" " * (box.width - 1 - width(line))),
                    f"{ROW}{place}",
                    cursor=place == cursor and not self.typing,
                )
                canvas.write(line, line_box.x, line_box.row)
        if first + box.rows < len(places):
            canvas.write(styled("↓", GOLD), box.x + box.width - 1, box.bottom - 1)

    def _row_line(self, row: Row, current: bool, column: int, cells_free: int) -> Line:
        mark: Line = (("▶ " if current else "  ", BOLD),)
        if row.shortcut and self.editing:
            return styled(f"    {row.label}", Style(colours.DIM))
        if len(row.shortcut) == 1:
            mark += ((f"{label(self.stand_ins().get(row.shortcut, row.shortcut))} ", GOLD),)
        room = cells_free - column - 4
        value = row.shown_with_cursor(room) if current else row.shown(room)
        if current and self.typed is not None and isinstance(row, Text):
            value = row.shown_while_typing(self.typed, room)
        elif current and self.listening is not None and self._keys_row:
            value = self._keys_row.shown_while_listening(self.listening, room)
        elif not value:
            value = row.note
        elif row.note and width(value) < NOTE_COLUMN <= room - width(row.note):
            value = padded(value, NOTE_COLUMN) + row.note
        colour = colours.TEXT if current or isinstance(row, Text) else row.colour
        if not value:
            return *mark, (row.label, Style(colour, bold=current))
        return *mark, (pad(row.label, column), Style(colour, bold=current)), ("  ", PLAIN), *value


def _identities(rows: list[Row]) -> list[str]:
    return [row.identity for row in rows]


def _width_needed(rows: list[Row]) -> int:
    """The cells that these rows take, with each value in its shortest form."""
    labels = max(cells(row.label) for row in rows)
    values = max(width(row.shown(0) or row.note) for row in rows)
    return labels + values + len("▶ ") + len("    ")


class HostAndGuest(Screen):
    """A form for each terminal, so that each person has a cursor of their own."""

    shared = True
    forms: dict[int, Form]

    @property
    def typing(self) -> bool:
        return self.forms[HOST].typing

    @property
    def selectable(self) -> bool:
        return self.forms[HOST].selectable

    def update(self, event: ScreenEvent) -> Effects:
        source = event.source if isinstance(event, Key | Paste) else HOST
        return self.forms[source].update(event)

    def view(self, viewer: Viewer) -> Frame:
        return self.forms[viewer.source].view(viewer)


class SessionForm(Form):
    """A form whose rows come from the session."""

    def __init__(self, session: Session):
        self._session = session

    def look(self) -> Look:
        return Look(four_color=self._session.settings.four_color)
