"""Two small questions: a name to type, and a yes or no before something is deleted."""

from collections.abc import Callable, Collection, Sequence

from ratscrew.profile.names import LONGEST_NAME, clean_name
from ratscrew.text.cells import GAP, Line, Size, cells
from ratscrew.ui.kit.effects import Close, Effect, Effects
from ratscrew.ui.kit.events import Key, Paste
from ratscrew.ui.kit.page import page, paragraph
from ratscrew.ui.kit.screen import Binding, Screen, close


class NameField:
    typed = ""

    @property
    def erasing(self) -> Binding:
        return Binding(("backspace",), self._erase, repeats=True)

    def _erase(self, _: Key) -> Effects:
        self.typed = self.typed[:-1]
        return None

    def take(self, text: str) -> None:
        self.typed = (self.typed + text)[:LONGEST_NAME]

    def refusal(self, taken: Collection[str]) -> str:
        if "," in self.typed:
            return "A name can't hold a comma."
        return "Somebody has that name already." if clean_name(self.typed) in taken else ""

    def line(self, room: int) -> Line:
        shown = clean_name(self.typed) + " " * self.typed.endswith(" ")
        while cells(shown) > room - 3:
            shown = shown[1:]
        return ("▶ ", "gold"), (shown, "bold"), ("█", "gold")


class NamePrompt(Screen):
    def __init__(self, question: str, taken: Collection[str], then: Callable[[str], Effect]):
        self._question, self._taken, self._then = question, taken, then
        self._field, self._complaint = NameField(), ""

    def bindings(self, source: int = 0) -> Sequence[Binding]:
        done = Binding(("enter",), self._finish, "done")
        return done, Binding(("escape",), close, "cancel"), self._field.erasing

    def on_other_key(self, key: Key) -> Effects:
        return self._type(key.text)

    def on_paste(self, paste: Paste) -> Effects:
        return self._type(clean_name(paste.text))

    def _type(self, text: str) -> Effects:
        self._field.take(text)
        self._complaint = ""
        return None

    def _finish(self, _: Key) -> Effects:
        name = clean_name(self._field.typed)
        self._complaint = self._field.refusal(self._taken) if name else "Type a name first."
        return None if self._complaint else [self._then(name), Close()]

    def draw(self, size: Size) -> list[Line]:
        body = [*paragraph(self._question, size.width, "bold"), GAP, self._field.line(size.width)]
        body += GAP, *paragraph(self._complaint, size.width, "bold red")
        return page(size, "players", body, self.hints())


class AreYouSure(Screen):
    def __init__(self, question: str, effect: Effect):
        self._question, self._effect = question, effect

    def bindings(self, source: int = 0) -> Sequence[Binding]:
        yes = Binding(("y",), lambda _: [self._effect, Close()], "yes")
        return yes, Binding(("n", "escape", "enter", "backspace"), close, "no")

    def draw(self, size: Size) -> list[Line]:
        return page(size, "", paragraph(self._question, size.width, "bold"), self.hints())
