"""Every rule and option in one list. Each change is saved at once."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from ratscrew.engine.rules import BASIC, SWITCHES, amend
from ratscrew.match.setup import Setup
from ratscrew.profile.settings import Settings
from ratscrew.text.cells import Line, Size, shorten_names
from ratscrew.ui.home.checklist import turned, turned_rule
from ratscrew.ui.home.checklist_view import Choice, checklist_page, rule_choice, ticked
from ratscrew.ui.kit.effects import Effects, Save
from ratscrew.ui.kit.events import Key
from ratscrew.ui.kit.lists import Menu
from ratscrew.ui.kit.screen import Binding, close
from ratscrew.ui.kit.session import Session

PACES = (0, 250, 500, 750, 1000, 1500, 2000)
HANDICAP_STEP, MOST_HANDICAP = 50, 3000
_SWITCHES = {
    "hints": "name a pattern that lies; sets no records",
    "sound": "slaps, burns and wins can be heard",
    "motion": "cards and hands move",
    "four_color": "a colour for each suit",
}


class _Row(NamedTuple):
    choice: Choice
    flag: str  # which a change overrules
    change: Callable[[Key, Settings], Settings]


class Options(Menu):
    def __init__(self, session: Session):
        self._session = session

    def bindings(self, source: int = 0) -> Sequence[Binding]:
        return (
            self.moving(len(self._rows())),
            Binding(("space",), self._change, "change"),
            Binding(("left", "right"), self._change, repeats=True),
            Binding(("enter", "escape", "backspace", "q"), close, "done"),
        )

    def _change(self, key: Key) -> Effects:
        row, session = self._rows()[self.at], self._session
        session.flags, session.notice = session.flags.without(row.flag), ""
        return [Save(partial(row.change, key))]

    def _rows(self) -> list[_Row]:
        chosen, setup = (
            self._session.chosen._replace(sound=self._session.sound),
            self._session.new_setup(),
        )
        pace = Choice(f"←→  pace {chosen.pace} ms", "the least time that a card stays on top")
        return [
            *(_rule(rule, chosen) for rule in sorted(BASIC, key=lambda rule: rule not in SWITCHES)),
            _option(pace, "pace", PACES, chosen.pace),
            _handicap(setup),
            *(_auto_place(setup, player) for player in setup.people),
            *(
                _option(
                    Choice(ticked(on, name.replace("_", "-")), meaning), name, (False, True), on
                )
                for name, meaning in _SWITCHES.items()
                for on in [bool(getattr(chosen, name))]
            ),
        ]

    def draw(self, size: Size) -> list[Line]:
        choices = [row.choice for row in self._rows()]
        return checklist_page(size, "options", choices, self.at, self.hints(), self._session.notice)


def _rule(rule: str, chosen: Settings) -> _Row:
    def change(key: Key, saved: Settings) -> Settings:
        return saved._replace(rules=amend(saved.rules, **turned_rule(chosen.rules, rule, key)))

    return _Row(rule_choice(rule, chosen.rules), rule, change)


def _option(choice: Choice, name: str, values: Sequence[Any], value: Any) -> _Row:
    return _Row(choice, name, lambda key, s: s._replace(**{name: turned(values, value, key)}))


def _handicap(setup: Setup) -> _Row:
    def change(key: Key, saved: Settings) -> Settings:
        net = setup.handicap[1] - setup.handicap[0]
        net = round(net / HANDICAP_STEP + (-1 if key.name == "left" else 1)) * HANDICAP_STEP
        ms = min(abs(net), MOST_HANDICAP)
        return saved.with_handicap(setup.people_names, setup.cpu, (ms, 0) if net < 0 else (0, ms))

    (one, two), delay = shorten_names(setup.names, 12), max(setup.handicap)
    choice = Choice("←→  handicap off", f"← delays {one}, → {two}")
    if delay:
        slowed = one if setup.handicap[0] else two
        choice = Choice(f"←→  handicap {delay} ms", f"{slowed}'s slaps land that much later")
    return _Row(choice, "handicap", change)


def _auto_place(setup: Setup, player: int) -> _Row:
    name, on = setup.names[player - 1], player in setup.auto_place

    def change(_: Key, saved: Settings) -> Settings:
        others = tuple(helped for helped in saved.auto_place if helped != name)
        return saved._replace(auto_place=others if on else (*others, name))

    meaning = f"{shorten_names(setup.names, 12)[player - 1]}'s cards place themselves"
    return _Row(Choice(ticked(on, f"auto-place {player}"), meaning), "auto_place", change)
