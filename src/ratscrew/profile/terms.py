"""The one way in which players, rules and a length become the terms of a game."""

from collections.abc import Sequence

from ratscrew.engine.rules import Rules
from ratscrew.match.levels import CPU_NAMES, Opponent
from ratscrew.match.setup import Setup
from ratscrew.profile.players import SHORT_GAME, Player


def make_setup(
    people: Sequence[Player],
    keys: tuple[str, ...],
    rules: Rules,
    minutes: float | None,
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
        minutes=minutes,
        auto_place=tuple(seat for seat in seats if seats[seat].help.auto_place),
        hints=any(player.help.hints for player in people),
        no_burns=tuple(seat for seat in seats if seats[seat].help.no_burns),
        head_start=head_starts[0] if len(head_starts) == 1 else None,  # two cancel out
    )


def usual_minutes(people: Sequence[Player]) -> int | None:
    """The time limit for these people when nobody has chosen a length."""
    return SHORT_GAME if any(player.help.short_games for player in people) else None
