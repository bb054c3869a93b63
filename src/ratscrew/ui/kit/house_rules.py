"""The one page on which the rules are chosen, and its rows that other forms have too."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache, partial
from typing import Any, NamedTuple

from ratscrew.engine.fields import with_field_named
from ratscrew.engine.patterns import PATTERNS
from ratscrew.engine.rules import PENALTIES, SWITCHES, Penalty, Rules, rules_with
from ratscrew.match.delays import slowing
from ratscrew.match.setup import Setup
from ratscrew.match.time_limit import Length
from ratscrew.match.timing import PACE
from ratscrew.profile.options import OPTIONS, RULES, Option
from ratscrew.profile.settings import Settings
from ratscrew.text.cells import shorten_names, styled
from ratscrew.text.styles import FAINT, GOOD
from ratscrew.text.wording import capital, changed_rules, describe_length
from ratscrew.ui.kit import choices
from ratscrew.ui.kit.effects import Save
from ratscrew.ui.kit.form import SessionForm
from ratscrew.ui.kit.rows import Action, Choice, Number, Row, Switch
from ratscrew.ui.kit.screen import Effects, Open
from ratscrew.ui.kit.session import Session

HANDICAPS = tuple(range(-3000, 3001, 50))  # ms; below 0 it is Player 1's
PRESETS = {
    "Basic": Rules(),
    "Classic": Rules(tens=True, red_sevens=True, marriage=True),
    "Every pattern": rules_with(PATTERNS),
}
_LENGTHS = [Length(), *(Length(minutes) for minutes in OPTIONS["minutes"].steps)]
_PENALTY_WORDS: dict[Penalty, str] = {
    "burn": "burn one",
    "burn-2": "burn two",
    "burn-3": "burn three",
    "sit-out": "sit out",
    "forfeit": "lose pile",
    "none": "is free",
}
_LENGTH_WORDS = {length: describe_length(length) for length in _LENGTHS}


class HouseRules(SessionForm):
    title = "House rules"

    def make_rows(self) -> list[Row]:
        session = self._session
        rules = session.settings.rules
        setup = session.next_setup()
        rows = [
            _preset_row(session.settings),
            *(
                _challenges_row(session, setup) if rule == "challenges" else rule_row(rule, rules)
                for rule in SWITCHES
            ),
            Choice(
                "A wrong slap",
                f"A wrong slap {PENALTIES[rules.penalty]}.",
                value=rules.penalty,
                choices=_PENALTY_WORDS,
                change=lambda penalty: [choices.penalty(penalty)],
            ),
            length_row(session),
            *(
                option_row(session, one)
                for one in OPTIONS.values()
                if one.group == RULES and one.name != "minutes"
            ),
        ]
        return rows if session.guest else [*rows, *_handicap_rows(setup)]


def rules_row(title: str, rules: Rules, session: Session, but: Iterable[str] = ()) -> Row:
    """Says which rules are on, and opens the page."""
    on = ", ".join(changed_rules(rules, but=["piles", *but]))
    return Action(
        title,
        f"On: {on}." if on else "Jokers, runs, other penalties, a handicap and more.",
        note=styled(on, GOOD) if on else styled("none", FAINT),
        act=lambda: [Open(HouseRules(session))],
    )


@lru_cache(maxsize=64)
def rule_row(rule: str, rules: Rules) -> Switch:
    def with_rule(on: bool, saved: Settings) -> Settings:
        return replace(saved, rules=with_field_named(saved.rules, rule, on))

    switch = SWITCHES[rule]
    return Switch(
        capital(switch.title),
        f"Slap {switch.meaning}" if switch.is_pattern else f"When on, {switch.meaning}",
        switch.example,
        on=getattr(rules, rule),
        change=lambda on: [Save(partial(with_rule, on))],
    )


def _challenges_row(session: Session, setup: Setup) -> Row:
    """A player's help can turn them off too."""
    people = session.settings.playing
    return replace(
        rule_row("challenges", setup.rules),
        change=lambda on: [Save(lambda settings: settings.with_challenges(on, people))],
    )


def length_row(session: Session) -> Row:
    people = session.settings.playing
    length = session.settings.length_for(people)
    return Choice(
        "Length",
        "The whole deck: often 4 minutes, sometimes 20. Otherwise, more cards wins.",
        value=length,
        choices=_LENGTH_WORDS,
        change=lambda new: [Save(lambda settings: settings.with_length(new, people))],
        otherwise=describe_length(length),
    )


def option_row(session: Session, option: Option) -> Row:
    value: Any = session.value_of(option)

    def change(new: object) -> Effects:
        return [Save(partial(with_field_named, name=option.name, value=new))]

    if option.limits is None:
        return Switch(option.label, option.meaning, on=value, change=change)
    words = f"{value} {option.unit}"
    return Number(
        option.label, option.meaning, value=value, steps=option.steps, words=words, change=change
    )


class RuleSet(NamedTuple):
    """Every rule on this page but the length and the handicap."""

    rules: Rules
    pace: int = PACE


def _preset_row(settings: Settings) -> Row:
    def with_set(chosen: RuleSet, saved: Settings) -> Settings:
        return replace(
            saved, rules=replace(chosen.rules, piles=saved.rules.piles), pace=chosen.pace
        )

    return Choice(
        "Set of rules",
        "Basic puts every house rule back. Start from a set, and then change any rule below.",
        value=RuleSet(replace(settings.rules, piles=None), settings.pace),
        choices={RuleSet(rules): name for name, rules in PRESETS.items()},
        change=lambda chosen: [Save(partial(with_set, chosen))],
        otherwise="your own",
    )


def _handicap_rows(setup: Setup) -> list[Row]:
    one, two = shorten_names(setup.names, 10)
    if setup.head_start:
        about = "A head start takes its place. That has a switch on the player's page."
        return [Row("Handicap", about, note=styled("a head start", FAINT))]
    net = setup.handicap[1] - setup.handicap[0]
    by_hand = Number(
        "Handicap",
        f"The quicker player's slaps land later. ← slows {one}, and → slows {two}.",
        value=net,
        steps=HANDICAPS,
        words=f"{one if net < 0 else two} {abs(net)} ms later" if net else "none",
        change=lambda new: [choices.handicap(setup, slowing(2, new))],
    )

    def with_moving(on: bool, saved: Settings) -> Settings:
        """It starts from the delay that is saved, since a flag's is for one launch."""
        delays = saved.handicap_between(setup.ids, setup.cpu).handicap if on else (0, 0)
        return saved.with_handicap(setup.ids, setup.cpu, delays, moves=on)

    moving = Switch(
        "Moving handicap",
        "When on, the handicap moves with the cards that you slap, to make the games even.",
        on=setup.handicap_moves,
        change=lambda on: [Save(partial(with_moving, on))],
    )
    return [by_hand] if setup.cpu else [moving, by_hand]
