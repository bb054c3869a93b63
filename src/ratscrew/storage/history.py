"""Reads the history, in about the same time however long it is.

The index holds a summary of each recording, and the totals of all but the latest games and drills,
which are called settled. Usually only those latest are added to the totals. If anything that is
settled has changed, the totals are added up again from the summaries.
"""

import contextlib
import zlib
from pathlib import Path
from typing import NamedTuple

from ratscrew.drill.result import DrillResult
from ratscrew.profile.history import History, Totals
from ratscrew.profile.players import exact_id_for
from ratscrew.profile.settings import Settings
from ratscrew.profile.summary import Summary, summarise
from ratscrew.storage import drills
from ratscrew.storage.files import Refused
from ratscrew.storage.folders import CHANGED, Stamp, games_folder, stamped_games
from ratscrew.storage.index import Index
from ratscrew.storage.recording import read
from ratscrew.storage.steps import Steps

RECENT = 30  # this many games and drills are left unsettled, or up to twice as many
SUMMARIES_A_STEP = 10
_SETTLED = "settled"


class Settled(NamedTuple):
    totals: Totals
    ids: set[str]  # of the games and drills, to notice a copy among the recent ones
    changed_by: int = -1  # it covers the recordings that last changed at or before this time
    drill_characters: int = 0  # and this much of the drills file
    fingerprint: object = None  # of all that the totals follow from


class _Sources(NamedTuple):
    stamps: dict[str, Stamp]
    drills_text: str
    settings: Settings

    def fingerprint(self, changed_by: int, drill_characters: int) -> object:
        settled = [stamp for stamp in self.stamps.values() if stamp[CHANGED] <= changed_by]
        players = self.settings.players
        return (
            str(games_folder()),
            len(settled),
            sum(map(sum, settled)),
            zlib.crc32(self.drills_text[:drill_characters].encode()),
            [tuple(rename) for rename in self.settings.renames],
            [(player.id, player.merged_into) for player in players if player.merged_into],
            [player.id for player in players if player.id == exact_id_for(player.name)],
        )


def load_history(settings: Settings, newest: str = "", list_all: bool = False) -> Steps[History]:
    """`newest` is the id of a game or drill that has just been played, to be added last."""
    faults: list[str] = []
    stamps: dict[str, Stamp] = {}
    try:
        stamps = yield from stamped_games()
    except OSError as error:
        faults.append(f"{games_folder()}: {error.strerror}")
    sources = _Sources(stamps, drills.read_log(faults), settings)
    yield None
    with contextlib.closing(Index()) as index:
        settled = None if list_all else index.get(_SETTLED)
        yield None
        if settled and settled.fingerprint != sources.fingerprint(
            settled.changed_by, settled.drill_characters
        ):
            settled = None
        settled = settled or _nothing_settled(list_all)
        recent = yield from _Recent.after(settled, sources, index)
        has_copies = not settled.ids.isdisjoint(recent.ids())
        if has_copies:
            settled = _nothing_settled(list_all)
            recent = yield from _Recent.after(settled, sources, index)
        if not list_all and (has_copies or recent.is_long):
            # Copies are settled together, or they would be found again each time.
            settled = yield from recent.settle(settled, keep=0 if has_copies else RECENT)
            index.put(_SETTLED, settled)
        history = History(settled.totals, settings, drills.today())
        yield from recent.add_rest(history, settled.ids, newest)
    history.totals.faults += faults
    return history


def _nothing_settled(list_all: bool) -> Settled:
    return Settled(Totals(most_listed=None) if list_all else Totals(), set())


class _Recent:
    """The games and drills that are not settled. Summaries stay in the index until needed."""

    def __init__(self, sources: _Sources, index: Index):
        self._sources, self._index = sources, index
        self._paths: list[str] = []  # the oldest first
        self._game_ids: dict[str, str] = {}  # by path
        self._best_copy: dict[str, tuple[tuple[bool, int], str]] = {}  # by id: its rank and path
        self._drill_lines: list[drills.DrillLine] = []
        self._last_line: dict[str, int] = {}  # by drill's id: where the line that counts ends

    @classmethod
    def after(cls, settled: Settled, sources: _Sources, index: Index) -> Steps["_Recent"]:
        recent, stamps = cls(sources, index), sources.stamps
        paths = [path for path, stamp in stamps.items() if stamp[CHANGED] > settled.changed_by]
        recent._paths = sorted(paths, key=lambda path: (stamps[path][CHANGED], path))
        for done, path in enumerate(recent._paths):
            game = recent._known(path)
            if game is None or done % SUMMARIES_A_STEP == 0:
                yield done, len(paths)
            game = game or recent._summarise(path)
            if isinstance(game, Summary):
                recent._game_ids[path] = game.id
                # A finished copy counts before an unfinished one, and then the longer.
                copy = (bool(game.winner), game.moves), path
                recent._best_copy[game.id] = max(copy, recent._best_copy.get(game.id, copy))
        for done, line in enumerate(
            drills.parse_log(sources.drills_text, settled.drill_characters)
        ):
            recent._drill_lines.append(line)
            recent._last_line[line.id] = line.end
            if done % SUMMARIES_A_STEP == 0:
                yield None
        return recent

    @property
    def is_long(self) -> bool:
        return max(len(self._paths), len(self._drill_lines)) > 2 * RECENT

    def ids(self) -> set[str]:
        return {*self._best_copy, *self._last_line} - {""}

    def settle(self, settled: Settled, keep: int) -> Steps[Settled]:
        """Moves all but the latest few into the settled totals."""
        stamps, (totals, ids, changed_by, characters, _) = self._sources.stamps, settled
        if len(self._paths) > keep:
            changed_by = stamps[self._paths[-keep - 1]][CHANGED]
        paths = [path for path in self._paths if stamps[path][CHANGED] <= changed_by]
        lines = self._drill_lines[: max(0, len(self._drill_lines) - keep)]
        del self._paths[: len(paths)], self._drill_lines[: len(lines)]
        ids.update(self._game_ids.get(path, "") for path in paths)
        ids.update(line.id for line in lines)
        yield from self._add(totals, paths, lines, newest="")
        if lines:
            characters = lines[-1].end
        fingerprint = self._sources.fingerprint(changed_by, characters)
        return Settled(totals, ids, changed_by, characters, fingerprint)

    def add_rest(self, history: History, settled_ids: set[str], newest: str) -> Steps[None]:
        known = settled_ids | self.ids()
        drafts = [line for line in drills.read_drafts() if not line.id or line.id not in known]
        lines = self._drill_lines + drafts
        if held_back := (yield from self._add(history.totals, self._paths, lines, newest)):
            history.add_newest(held_back)

    def _add(
        self, totals: Totals, paths: list[str], lines: list[drills.DrillLine], newest: str
    ) -> Steps[Summary | DrillResult | None]:
        """Adds them to the totals, but for the newest, which it gives back."""
        settings, held_back = self._sources.settings, list[Summary | DrillResult]()
        for done, path in enumerate(paths):
            game = self._known(path) or self._summarise(path)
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

    def _summarise(self, path: str) -> Summary | str:
        game: Summary | str
        try:
            recording = read(Path(path))
            game = summarise(path, recording.started, recording.setup, recording.rulings)
        except Refused as refusal:
            game = str(refusal)
        self._index.put(path, (self._sources.stamps[path], game))
        return game
