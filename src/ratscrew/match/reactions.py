"""Which slaps have a real reaction time, and which patterns were really missed.

A recording times each slap from the card that was on top. But a slap that comes soon after an
earlier pattern may have been meant for that pattern. Such a slap has no time, and if it won the
pile, the earlier pattern was not missed.
"""

from collections.abc import Iterable
from typing import NamedTuple

from ratscrew.match.rulings import Ruling
from ratscrew.match.timing import EXCUSED_AFTER_APPEARING, EXCUSED_AFTER_GOING

KEPT = 4  # patterns; older ones are long past


def excused_until(came_at: float, gone_at: float) -> float:
    """Until when a slap may have been meant for a pattern that has gone."""
    return max(came_at + EXCUSED_AFTER_APPEARING, gone_at + EXCUSED_AFTER_GOING)


class GonePattern(NamedTuple):
    came_at: float
    ended_by: Ruling  # the card that covered it, or the move that took the pile

    @property
    def slapped_until(self) -> float:
        return excused_until(self.came_at, self.ended_by.ms)


class RecentPatterns(NamedTuple):
    """The latest patterns that have been covered or taken."""

    card_at: float = 0  # when the top card landed
    gone: tuple[GonePattern, ...] = ()

    def after(self, ruling: Ruling) -> "RecentPatterns":
        gone = self.gone
        if ruling.before.matches and (ruling.move == "place" or ruling.take):
            gone = (*gone, GonePattern(self.card_at, ruling))[-KEPT:]
        return RecentPatterns(ruling.ms if ruling.move == "place" else self.card_at, gone)

    def maybe_meant(self, slap: Ruling) -> list[Ruling]:
        """The moves that ended the earlier patterns for which this slap may have been meant."""
        if slap.won_race:
            timed_from = self.card_at
            earlier = self.gone
        elif slap.move == "late" and self.gone:  # it is timed from the last pattern that went
            timed_from = self.gone[-1].came_at
            earlier = self.gone[:-1]
        else:
            return []
        pressed_at = slap.ms if slap.reaction_ms is None else timed_from + slap.reaction_ms
        return [pattern.ended_by for pattern in earlier if pressed_at < pattern.slapped_until]

    def with_real_time(self, ruling: Ruling) -> Ruling:
        return ruling._replace(reaction_ms=None) if self.maybe_meant(ruling) else ruling


class Reviewed(NamedTuple):
    ruling: Ruling  # with a reaction time only if that is real
    was_slapped_after_all: bool  # of the pattern that this ruling covered


def reviewed(rulings: Iterable[Ruling]) -> list[Reviewed]:
    recent = RecentPatterns()
    timed = []
    slapped_after_all: set[float] = set()  # the times of the cards that covered those patterns
    for ruling in rulings:
        timed.append(recent.with_real_time(ruling))
        if ruling.won_race:
            slapped_after_all.update(m.ms for m in recent.maybe_meant(ruling) if not m.take)
        recent = recent.after(ruling)
    return [Reviewed(one, one.move == "place" and one.ms in slapped_after_all) for one in timed]
