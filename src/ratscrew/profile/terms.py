"""The one way in which players, rules and a length become the terms of a game."""

from collections.abc import Sequence
from dataclasses import replace

from ratscrew.engine.rules import Rules
from ratscrew.match.levels import CPU_NAMES, Opponent
from ratscrew.match.setup import Setup
from ratscrew.match.time_limit import Length
from ratscrew.profile.players import Player
from ratscrew.profile.settings import Settings


def make_setup(
    people: Sequence[Player],
    keys: tuple[str, ...],
    rules: Rules,
    length: Length,
    pace: int,
    cpu: Opponent | None = None,
) -> Setup:
    """A game for two people, or for one and a CPU, with each person's help. It is not dealt yet."""
    seats = dict(enumerate(people, 1))
    head_starts = [seat for seat in seats if seats[seat].help.head_start]
    return Setup(
        rules=rules,
        names=(people[0].name, CPU_NAMES[cpu] if cpu else people[1].name),
        ids=tuple(player.id for player in people),
        keys=keys[: 2 * len(people)],
        cpu=cpu,
        pace=pace,
        auto_place=tuple(seat for seat in seats if seats[seat].help.auto_place),
        hints=any(player.help.hints for player in people),
        no_burns=tuple(seat for seat in seats if seats[seat].help.no_burns),
        head_start=head_starts[0] if len(head_starts) == 1 else None,  # two cancel out
    ).with_length(length)


def next_setup(settings: Settings, people: Sequence[Player] = ()) -> Setup:
    """The next game, not dealt yet. With no `people`, it is for whoever is seated."""
    people = people or settings.playing
    cpu = settings.level if len(people) == 1 else None
    keys = settings.keys_for(people)
    length = settings.length_for(people)
    setup = make_setup(people, keys, settings.rules, length, settings.pace, cpu)
    fixed = settings.fixed
    if fixed.hints is not None:
        setup = replace(setup, hints=fixed.hints)
    if fixed.auto_place is not None:
        named = {who.casefold() for who in fixed.auto_place}
        seats = enumerate(setup.people_names, 1)
        helped = (seat for seat, name in seats if named & {str(seat), name.casefold()})
        setup = replace(setup, auto_place=tuple(helped))
    if fixed.handicap:
        return replace(setup, handicap=fixed.handicap, head_start=None)
    return replace(setup, handicap=settings.pair(setup.ids, cpu).handicap)
