"""The one way in which players, rules and a length become the terms of a game."""

from collections.abc import Sequence
from dataclasses import replace

from ratscrew.engine.rules import Rules
from ratscrew.match.levels import CPU_NAMES, Opponent
from ratscrew.match.setup import Setup
from ratscrew.match.time_limit import Length
from ratscrew.profile.players import Player
from ratscrew.profile.settings import Settings
from ratscrew.series.ladder import MINUTES, Step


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
    if any(player.help.no_challenges for player in people):
        rules = replace(rules, challenges=False)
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
        young=tuple(seat for seat in seats if seats[seat].young),
        head_start=head_starts[0] if len(head_starts) == 1 else None,  # two cancel out
    ).with_length(length)


def next_setup(settings: Settings) -> Setup:
    """The next game for whoever is seated. It is not dealt yet."""
    people = settings.playing
    cpu = None if settings.multiplayer else settings.level
    keys = settings.keys_for(people)
    length = settings.length_for(people)
    setup = make_setup(people, keys, settings.rules, length, settings.pace, cpu)
    if setup.head_start:  # it takes the place of any handicap
        return setup
    pair = settings.handicap_between(setup.ids, cpu)
    return replace(setup, handicap=pair.handicap, handicap_moves=pair.handicap_moves and not cpu)


def with_these_playing(settings: Settings, people: Sequence[Player]) -> Settings:
    """The settings as if these two were seated, or this one against the CPU."""
    for player in people:
        settings = settings.with_player(player)
    seated = people[0].id, people[1].id if people[1:] else ""
    return replace(settings, seated=seated, multiplayer=len(people) == 2)


def ladder_setup(settings: Settings, step: Step) -> Setup:
    """Player 1's game at a step, not dealt yet. The ladder sets its own rules and length."""
    people = settings.seated_players[:1]
    keys = settings.keys_for(people)
    setup = make_setup(people, keys, step.rules, Length(MINUTES), settings.pace, step.level)
    return replace(setup, series="ladder")
