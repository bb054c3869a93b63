"""Reads the history, in about the same time however long it is.

The index holds a summary of each recording, and the totals of the drills and of all but the latest
games, which are called settled. Usually only those latest are added to the totals. If anything
that is settled has changed, the totals are added up again from the summaries.
"""

import contextlib
import zlib
from functools import cached_property
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from ratscrew.drill.result import DrillResult
from ratscrew.profile.history import History, Totals
from ratscrew.profile.players import exact_id_for
from ratscrew.profile.settings import Settings
from ratscrew.profile.summary import Summary, summarise
from ratscrew.storage import drills
from ratscrew.storage.files import Refused
from ratscrew.storage.folders import (
    CHANGED,
    Stamp,
    drills_file,
    games_folder,
    stamp_of,
    stamped_games,
)
from ratscrew.storage.index import Index
from ratscrew.storage.recording import read_in_steps
from ratscrew.storage.steps import Steps

RECENT = 10  # this many games are left unsettled, or up to twice as many
SUMMARIES_A_STEP = 10
_SETTLED = "settled"
_PIECE = 50_000  # characters


class Settled(NamedTuple):
    totals: Totals
    ids: str  # of the games and drills, a line each: a set of them is slow to load
    changed_by: int = -1  # it covers the recordings that last changed at or before this time
    fingerprint: object = None  # of those recordings, and of who is who
    drill_characters: int = 0  # it also covers this much of the drills file
    drills_checksum: int = 0  # of that much
    drills_stamp: Stamp | None = None  # while the file has this stamp, it need not be read

    def has(self, game_or_drill_id: str) -> bool:
        return bool(game_or_drill_id) and f"\n{game_or_drill_id}\n" in self.ids


class _Sources:
    """All that the history follows from."""

    def __init__(self, stamps: dict[str, Stamp], settings: Settings, faults: list[str]):
        self.stamps = stamps
        self.settings = settings
        self._faults = faults
        self.drills_stamp = stamp_of(drills_file())

    @cached_property
    def drills_text(self) -> str:
        return drills.read_log(self._faults)

    def drills_checksum(self, characters: int) -> int:
        """The CRC of the start of the drills, taken in pieces so that no large copy is made."""
        checksum = 0
        for start in range(0, characters, _PIECE):
            piece = self.drills_text[start : min(start + _PIECE, characters)]
            checksum = zlib.crc32(piece.encode(), checksum)
        return checksum

    def fingerprint(self, changed_by: int) -> object:
        settled = [stamp for stamp in self.stamps.values() if stamp[CHANGED] <= changed_by]
        players = self.settings.players
        return (
            str(games_folder()),
            len(settled),
            sum(map(sum, settled)),
            [tuple(rename) for rename in self.settings.renames],
            [(player.id, player.merged_into) for player in players if player.merged_into],
            [player.id for player in players if player.id == exact_id_for(player.name)],
        )

    def agree_with(self, settled: Settled) -> bool:
        if settled.fingerprint != self.fingerprint(settled.changed_by):
            return False
        if settled.drills_stamp == self.drills_stamp:
            return True
        return settled.drills_checksum == self.drills_checksum(settled.drill_characters)


def load_history(settings: Settings, newest: str = "", list_all: bool = False) -> Steps[History]:
    """Adds up the history. `newest` is the id of a game or drill that is to be added last."""
    faults: list[str] = []
    stamps: dict[str, Stamp] = {}
    try:
        stamps = yield from stamped_games()
    except OSError as error:
        faults.append(f"{games_folder()}: {error.strerror}")
    sources = _Sources(stamps, settings, faults)
    with contextlib.closing(Index()) as index:
        settled = None if list_all else index.get(_SETTLED)
        yield None
        if not (settled and sources.agree_with(settled)):
            settled = _nothing_settled(list_all)
        recent = yield from _Recent.after(settled, sources, index)
        has_copies = any(map(settled.has, recent.ids()))
        if has_copies:
            settled = _nothing_settled(list_all)
            recent = yield from _Recent.after(settled, sources, index)
        if not list_all and (has_copies or recent.worth_settling(newest)):
            # Copies are settled together, or they would be found again each time.
            settled = yield from recent.settle(
                settled, keep=0 if has_copies else RECENT, newest=newest
            )
            index.put(_SETTLED, settled)
        history = History(settled.totals, settings, drills.today())
        yield from recent.add_rest(history, settled, newest)
    history.totals.faults += faults
    return history


def _nothing_settled(list_all: bool) -> Settled:
    return Settled(Totals(most_listed=None) if list_all else Totals(), "\n")


class _Recent:
    """The games and drills that are not settled. Summaries stay in the index until needed."""

    def __init__(self, sources: _Sources, index: Index):
        self._sources = sources
        self._index = index
        self._paths: list[str] = []  # the oldest first
        self._game_ids: dict[str, str] = {}  # by path
        self._best_copy: dict[str, tuple[tuple[bool, int], str]] = {}  # by id: its rank and path
        self._drill_lines: list[drills.DrillLine] = []
        self._last_line: dict[str, int] = {}  # by drill's id: where the line that counts ends

    @classmethod
    def after(cls, settled: Settled, sources: _Sources, index: Index) -> Steps["_Recent"]:
        recent = cls(sources, index)
        stamps = sources.stamps
        paths = [path for path, stamp in stamps.items() if stamp[CHANGED] > settled.changed_by]
        yield None
        recent._paths = sorted(paths, key=lambda path: stamps[path][CHANGED])
        for done, path in enumerate(recent._paths):
            game = recent._known(path)
            if game is None or done % SUMMARIES_A_STEP == 0:
                yield done, len(paths)
            game = game or (yield from recent._summarise(path))
            if isinstance(game, Summary):
                recent._game_ids[path] = game.id
                # A finished copy counts before an unfinished one, and then the longer.
                copy = (bool(game.winner), game.moves), path
                recent._best_copy[game.id] = max(copy, recent._best_copy.get(game.id, copy))
        if settled.drills_stamp == sources.drills_stamp:
            return recent
        lines = drills.parse_log(sources.drills_text, settled.drill_characters)
        for done, line in enumerate(lines):
            recent._drill_lines.append(line)
            recent._last_line[line.id] = line.end
            if done % SUMMARIES_A_STEP == 0:
                yield None
        return recent

    def worth_settling(self, newest: str) -> bool:
        new_drills = any(line.id != newest or line.fault for line in self._drill_lines)
        return new_drills or len(self._paths) > 2 * RECENT

    def ids(self) -> set[str]:
        return {*self._best_copy, *self._last_line} - {""}

    def settle(self, settled: Settled, keep: int, newest: str) -> Steps[Settled]:
        """Adds all to the settled totals, but for the latest few games and the newest drill."""
        sources = self._sources
        stamps = self._sources.stamps
        changed_by = settled.changed_by
        if len(self._paths) > keep:
            changed_by = stamps[self._paths[-keep - 1]][CHANGED]
        paths = [path for path in self._paths if stamps[path][CHANGED] <= changed_by]
        lines = list(takewhile(lambda line: line.fault or line.id != newest, self._drill_lines))
        del self._paths[: len(paths)], self._drill_lines[: len(lines)]
        yield from self._add(settled.totals, paths, lines, newest="")
        ids = [self._game_ids.get(path, "") for path in paths] + [line.id for line in lines]
        settled = settled._replace(
            ids=settled.ids + "\n".join([*ids, ""]),
            changed_by=changed_by,
            fingerprint=sources.fingerprint(changed_by),
        )
        if not lines:
            return settled
        return settled._replace(
            drill_characters=lines[-1].end,
            drills_checksum=sources.drills_checksum(lines[-1].end),
            drills_stamp=None if self._drill_lines else sources.drills_stamp,
        )

    def add_rest(self, history: History, settled: Settled, newest: str) -> Steps[None]:
        ids = self.ids()  # a draft may have been saved for good already
        drafts = [d for d in drills.read_drafts() if not (d.id in ids or settled.has(d.id))]
        lines = self._drill_lines + drafts
        if held_back := (yield from self._add(history.totals, self._paths, lines, newest)):
            history.add_newest(held_back)

    def _add(
        self, totals: Totals, paths: list[str], lines: list[drills.DrillLine], newest: str
    ) -> Steps[Summary | DrillResult | None]:
        """Adds them to the totals, but for the newest, which it gives back."""
        settings = self._sources.settings
        held_back = list[Summary | DrillResult]()
        for done, path in enumerate(paths):
            game = self._known(path) or (yield from self._summarise(path))
            if isinstance(game, str):
                totals.faults.append(game)
            elif self._best_copy.get(game.id, ((), path))[1] != path:
                continue
            elif game.id == newest:
                held_back.append(game)
            else:
                totals.add_game(game, settings)
            if done % SUMMARIES_A_STEP == 0:
                yield done, len(paths)
        for done, line in enumerate(lines):
            if line.fault:
                totals.faults.append(line.fault)
            elif not line.drill or self._last_line.get(line.id, line.end) != line.end:
                continue
            elif line.id == newest:
                held_back.append(line.drill)
            else:
                totals.add_drill(line.drill, settings)
            if done % SUMMARIES_A_STEP == 0:
                yield None
        return held_back[0] if held_back else None

    def _known(self, path: str) -> Summary | str | None:
        """A recording's summary, or why it was refused, if the index is up to date about it."""
        stamp, game = self._index.get(path) or (None, None)
        return game if stamp == self._sources.stamps[path] else None

    def _summarise(self, path: str) -> Steps[Summary | str]:
        game: Summary | str
        try:
            recording = yield from read_in_steps(Path(path))
            game = summarise(path, recording.started, recording.setup, recording.rulings)
        except Refused as refusal:
            game = str(refusal)
        self._index.put(path, (self._sources.stamps[path], game))
        return game
