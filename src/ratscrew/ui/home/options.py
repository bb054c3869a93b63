"""Every rule and option, in groups. Each change is saved at once."""

from functools import partial
from typing import Any

from ratscrew.engine.patterns import PATTERNS
from ratscrew.engine.rules import BASIC, PATTERN_RULES
from ratscrew.profile.options import OPTIONS, Option
from ratscrew.text.cells import shorten_names, styled
from ratscrew.text.styles import FAINT, GOOD
from ratscrew.text.wording import capital
from ratscrew.ui.home.player_page import player_rows
from ratscrew.ui.kit import choices
from ratscrew.ui.kit.form import SessionForm
from ratscrew.ui.kit.rows import Action, Group, Number, Row, Switch
from ratscrew.ui.kit.rule_rows import PRESETS, choose_preset, length_row, preset_of, rule_row
from ratscrew.ui.kit.screen import Effects

HANDICAPS = tuple(range(-3000, 3001, 50))  # ms; below 0 it is Player 1's
_WHAT_TO_SLAP = Group("What to slap")


class Options(SessionForm):
    title = "Options"

    def make_rows(self) -> list[Row]:
        session = self._session
        rules = self._session.chosen.rules
        others = [rule for rule in BASIC if rule not in (*PATTERN_RULES, "piles")]
        groups: dict[Group, list[Row]] = {
            _WHAT_TO_SLAP: self._pattern_rows(),
            Group("Other rules"): [
                length_row(session.next_setup()),
                *(rule_row(rule, rules, _choose_rule) for rule in others),
                self._handicap_row(),
            ],
        }
        people = session.seated[: len(session.next_setup().people)]
        names = shorten_names((session.seated[0].name, session.seated[1].name), 13)
        for name, player in zip(names, people, strict=False):
            groups[Group(name, player.id)] = player_rows(session, player)
        for option in OPTIONS.values():
            if option.name != "minutes":  # which is among the lengths
                groups.setdefault(Group(option.group), []).append(self._option_row(option))
        for group, rows in groups.items():
            for row in rows:
                row.group = group
                if group != _WHAT_TO_SLAP:
                    row.cards = ""
        return [row for rows in groups.values() for row in rows]

    def _pattern_rows(self) -> list[Row]:
        rules = self._session.chosen.rules
        double = PATTERNS["double"]
        presets = [
            Action(
                name,
                about,
                act=partial(choose_preset, name),
                note=styled("✓", GOOD) if name == preset_of(rules) else styled("choose", FAINT),
            )
            for name, (about, _) in PRESETS.items()
        ]
        always = Action(
            capital(double.title),
            f"Slap {double.meaning}. This one always counts",
            double.example,
            gap_above=True,
            act=lambda: None,
            note=styled("always", FAINT),
        )
        return [*presets, always, *(rule_row(r, rules, _choose_rule) for r in PATTERN_RULES)]

    def _option_row(self, option: Option) -> Row:
        value = self._session.option(option.name)

        def change(new: Any) -> Effects:
            return [choices.setting(option.name, new)]

        if option.limits is None:
            return Switch(option.label, option.meaning, on=value, change=change)
        words = f"{value} {option.unit}"
        return Number(
            option.label,
            option.meaning,
            value=value,
            steps=option.steps,
            words=words,
            change=change,
        )

    def _handicap_row(self) -> Row:
        def change(net: int) -> Effects:
            return [choices.handicap(setup, (-net, 0) if net < 0 else (0, net))]

        setup = self._session.next_setup()
        (one, two) = shorten_names(setup.names, 10)
        net = setup.handicap[1] - setup.handicap[0]
        return Number(
            "Handicap",
            f"The quicker player's slaps land later. ← slows {one}, and → slows {two}.",
            value=net,
            steps=HANDICAPS,
            words=f"{one if net < 0 else two} +{abs(net)} ms" if net else "none",
            change=change,
        )


def _choose_rule(rule: str, value: Any) -> Effects:
    return [choices.rules(**{rule: value})]
