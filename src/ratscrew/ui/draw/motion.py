"""Animations. Each is a start, a list of frames and a pure function of the time between."""

from bisect import bisect_right
from typing import Literal, NamedTuple

from ratscrew.match.timing import NEVER, SHOW

Kind = Literal["deal", "slap", "collect", "burn", "win"]

FRAME = 33  # ms
EPSILON = 0.001  # so that rounding never leaves a moment just out of reach
IMPACT = 132  # ms into a slap, when the hand has settled
SWEEP = 640  # ms into a take, when the pile starts to move
LENGTHS: dict[Kind, int] = {
    "deal": 726,
    "slap": SHOW,
    "collect": SHOW,
    "burn": 660,
    "win": 990,
}
_FRAMES = {kind: (*range(0, length, FRAME), length) for kind, length in LENGTHS.items()}
_FRAMES["collect"] = (0, *range(SWEEP, SHOW, FRAME), SHOW)
_FRAMES["slap"] = (0, IMPACT // 2, IMPACT, *_FRAMES["collect"][1:])


class Moment(NamedTuple):
    kind: Kind
    player: int
    age: int  # ms, of its frame

    def share(self, start: float = 0, end: float | None = None) -> float:
        """How far it is from one age to the other, from 0 to 1."""
        end = LENGTHS[self.kind] if end is None else end
        return min(1.0, max(0.0, (self.age - start) / (end - start)))


class Animation(NamedTuple):
    kind: Kind
    player: int
    start: float

    def at(self, ms: float) -> Moment | None:
        frames = _FRAMES[self.kind]
        shown = bisect_right(frames, max(0, ms - self.start) + EPSILON)
        return Moment(self.kind, self.player, frames[shown - 1]) if shown < len(frames) else None

    def changes_at(self, ms: float) -> float:
        frames = _FRAMES[self.kind]
        shown = bisect_right(frames, max(0, ms - self.start) + EPSILON)
        return self.start + frames[shown] if shown < len(frames) else NEVER


def between(start: float, end: float, share: float) -> int:
    """A point on the way from start to end, for a motion that starts and stops gently."""
    return round(start + (end - start) * share * share * (3 - 2 * share))
