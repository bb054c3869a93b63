"""What every end screen does: it moves once, and takes no key that was meant for something else."""

from collections.abc import Sequence

from ratscrew.match.timing import NEVER
from ratscrew.text.cells import Frame
from ratscrew.ui.draw.canvas import Canvas
from ratscrew.ui.draw.look import Viewer
from ratscrew.ui.draw.motion import Animation
from ratscrew.ui.ending.view import EndView, draw_ending
from ratscrew.ui.kit.events import Key
from ratscrew.ui.kit.hints import hint_lines
from ratscrew.ui.kit.screen import Binding, Effects, Screen, hints_of

STILL_SLAPPING = 1000  # ms in which no letter counts, since a hand may land beside its key
FIRST_REPEAT = 700  # ms; a key that is held repeats sooner than this...
NEXT_REPEAT = 200  # ...and then more often than this


class EndScreen(Screen):
    """A subclass gives `commands` and `end_view`. Enter and Esc work at once."""

    def __init__(self, *, motion: bool, from_a_menu: bool):
        self._motion = motion
        self._from_a_menu = from_a_menu  # if so, the Enter that ended the game may still be down
        self._opened_at = NEVER
        self._enter_is_held_until = -NEVER

    def commands(self, source: int) -> Sequence[Binding]:
        raise NotImplementedError

    def end_view(self, source: int) -> EndView:
        raise NotImplementedError

    @property
    def is_new(self) -> bool:
        """Whether it is on top for the first time."""
        return self._opened_at == NEVER

    def on_top(self) -> Effects:
        if self.is_new:
            self._opened_at = self.now
            if self._from_a_menu:
                self._enter_is_held_until = self.now + FIRST_REPEAT
        return None

    @property
    def _animation(self) -> Animation | None:
        return Animation("win", 0, self._opened_at) if self._motion else None

    @property
    def _letters_count(self) -> bool:
        return self.now >= self._opened_at + STILL_SLAPPING

    @property
    def due(self) -> float:
        moves_at = self._animation.changes_at(self.now) if self._animation else NEVER
        keys_count_at = self._opened_at + STILL_SLAPPING, self._enter_is_held_until
        return min([moves_at, *(at for at in keys_count_at if at > self.now)])

    def bindings(self, source: int = 0) -> Sequence[Binding]:
        commands = self.commands(source)
        if not self._letters_count:
            commands = [one for one in commands if one.keys[0] in ("enter", "escape")]
        if self.now < self._enter_is_held_until:
            commands = [one for one in commands if one.keys[0] != "enter"]
        return commands

    def on_key(self, key: Key) -> Effects:
        if key.name == "enter" and key.at < self._enter_is_held_until:
            self._enter_is_held_until = max(self._enter_is_held_until, key.at + NEXT_REPEAT)
            return None
        return super().on_key(key)

    def on_other_key(self, key: Key) -> Effects:
        return super().on_other_key(key) if self._letters_count else None

    def view(self, viewer: Viewer) -> Frame:
        canvas = Canvas.of(viewer.size, viewer.rich)
        hints = self.hints(viewer.source)
        # Room is kept for every key, so that nothing moves when the letters are added.
        room = canvas.width - 2 * canvas.size.roomy
        every_key = hints_of(self.commands(viewer.source))
        key_rows = max(len(hint_lines(shown, room)) for shown in (hints, every_key))
        moment = self._animation and self._animation.at(self.now)
        share = moment.share() if moment else 1
        draw_ending(canvas, self.end_view(viewer.source), hints, key_rows, share)
        return canvas
