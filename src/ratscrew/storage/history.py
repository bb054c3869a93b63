"""Reads the history: the drills, and one summary for each recording."""

import contextlib
from collections.abc import Callable
from pathlib import Path

from ratscrew.drill.result import DrillResult
from ratscrew.profile.history import History
from ratscrew.profile.settings import Settings
from ratscrew.profile.summary import Summary, completeness, summarise
from ratscrew.storage import drills
from ratscrew.storage.files import Refused, Unreadable, read_text
from ratscrew.storage.folders import Stamp, games_folder, saved_games, stamp_of, stamped_games
from ratscrew.storage.index import Index
from ratscrew.storage.old_names import people_in_file
from ratscrew.storage.recording import parse_recording
from ratscrew.storage.steps import Steps, finish

SUMMARIES_A_STEP = 10
LATEST = 50  # games, so that a quick look is as quick with 20,000 as with 50


def load_history(settings: Settings, newest: str = "") -> Steps[History]:
    """Adds up the history. `newest` is the id of a game or drill that is to be added last."""
    history = History(settings, drills.today())
    held_back: list[Summary | DrillResult] = []

    def add(played: Summary | DrillResult) -> None:
        played = with_ids(played, settings)
        if played.id == newest:
            held_back.append(played)
        else:
            history.add(played)

    # The drills first, so that their file's text is out of memory before the games come in.
    for drill in (yield from drills.read_all(history.faults)):
        add(drill)
        yield None
    stamps: dict[str, Stamp] = {}
    try:
        stamps = yield from stamped_games()
    except OSError as error:
        history.faults.append(f"{games_folder()}: {error.strerror}")
    with contextlib.closing(Index()) as index:
        yield from index.keep_only(stamps)
        yield from _add_games(stamps, index, add, history.faults)
    for played in held_back:
        history.add_newest(played)
    return history


def with_ids(played: Summary | DrillResult, settings: Settings) -> Summary | DrillResult:
    """The same, with an id for each person even if its file has none."""
    if isinstance(played, Summary) and not played.ids:
        people = people_in_file(settings, (), played.names, played.started)
        return played._replace(ids=[one.id for one in people], names=[one.name for one in people])
    if isinstance(played, DrillResult) and not played.player_id:
        [player] = people_in_file(settings, (), [played.name], played.started)
        return played._replace(player_id=player.id, name=player.name)
    return played


def latest_games(settings: Settings) -> History:
    """The history of just the latest games, for when there is no time to read them all."""
    history = History(settings, drills.today())
    with contextlib.suppress(OSError), contextlib.closing(Index()) as index:
        stamps = {path: stamp_of(Path(path)) for path in saved_games(LATEST)}
        finish(
            _add_games(
                stamps, index, lambda game: history.add(with_ids(game, settings)), history.faults
            )
        )
    return history


def _add_games(
    stamps: dict[str, Stamp], index: Index, add: Callable[[Summary], None], faults: list[str]
) -> Steps[None]:
    """Adds the best copy of each game, and empties `stamps` to make room for them.

    Summaries wait in the index meanwhile, since all would be large.
    """
    total = len(stamps)
    best: dict[str, tuple[tuple[bool, int], str]] = {}  # by game's id: its completeness and path
    copies: dict[str, list[str]] = {}  # by game's id: the paths of its other copies
    for done, (path, stamp) in enumerate(stamps.items()):
        if done % SUMMARIES_A_STEP == 0:
            yield done // 2, total
        known = index.get(path, stamp, with_people=False)
        game = known or (yield from _summarise(path, stamp, index))
        if isinstance(game, str):
            faults.append(game)
        else:
            copy = completeness(game.winner, game.moves), path
            if game.id in best:
                copies.setdefault(game.id, []).append(min(copy, best[game.id])[1])
            best[game.id] = max(copy, best.get(game.id, copy))
    for done in range(total, total + len(best)):
        if done % SUMMARIES_A_STEP == 0:
            yield done // 2, total
        _, (_, path) = best.popitem()
        stamp = stamps.pop(path)
        game = index.get(path, stamp) or (yield from _summarise(path, stamp, index))
        if isinstance(game, Summary):
            add(game._replace(copies=copies.get(game.id, ())))
        else:
            faults.append(game)


def _summarise(path: str, stamp: Stamp, index: Index) -> Steps[Summary | str]:
    """A recording's summary, or why it was refused."""
    game: Summary | str
    try:
        recording = yield from parse_recording(Path(path), read_text(Path(path)))
        game = summarise(path, recording.started, recording.setup, recording.rulings)
        game = game._replace(is_surely_scored=recording.is_surely_scored)
    except Unreadable as refusal:  # not kept, since it may pass
        return str(refusal)
    except Refused as refusal:
        game = str(refusal)
    index.put(path, stamp, game)
    yield None
    return game
