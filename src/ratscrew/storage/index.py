"""A summary of each recording, kept so that none is read twice. It can be deleted at any time."""

import contextlib
import json
import os
import sqlite3
import time
from pathlib import Path
from typing import Any

from ratscrew.profile.history import History, PlayerSummary, Summary, summarise
from ratscrew.profile.settings import Settings
from ratscrew.storage import drills as practices
from ratscrew.storage.folders import index_file, saved_games
from ratscrew.storage.recording import Refused, read
from ratscrew.storage.search import Steps

# A change to what either table holds, or to how a game is counted, takes a new name.
_SUMMARIES, _FIGURES = "summaries_1", "figures_1"
_A_STEP = 200  # games
_SAVED_EVERY = 50  # games, so that a build that is cut short is not wasted


def load_history(settings: Settings) -> Steps[History]:
    stamps = {}
    for done, path in enumerate(saved_games(), 1):
        stamps[path] = _stamp(path)
        if done % _A_STEP == 0:
            yield 0, 0
    known = _stored() if stamps else {}
    stale = [path for path, stamp in stamps.items() if known.get(path, ("",))[0] != stamp]
    changed: dict[str, tuple[str, str] | None] = dict.fromkeys(known.keys() - stamps.keys())
    try:
        for done, path in enumerate(stale):
            yield done, len(stale)
            changed[path] = known[path] = stamps[path], _summary_of(path)
            if len(changed) >= _SAVED_EVERY:
                _store(changed)
    finally:
        _store(changed)
    texts = [known[path][1] for path in stamps]
    games, refusals = list[Summary](), list[str]()
    try:
        for first in range(0, len(texts), _A_STEP):
            if first:
                yield 0, 0
            rows = json.loads(f"[{','.join(texts[first : first + _A_STEP])}]")
            games += (_summary(row) for row in rows if type(row) is not str)
            refusals += (row for row in rows if type(row) is str)
    except (ValueError, TypeError, LookupError):
        if len(stale) == len(stamps) or not _discard():
            raise
        return (yield from load_history(settings))
    drills, faults = practices.load()
    return History(games, drills, refusals + faults, settings, practices.today(), time.time())


def _summary(row: list[Any]) -> Summary:
    return Summary._make(
        (*row[:2], _local(row[1]), *row[3:-1], list(map(PlayerSummary._make, row[-1])))
    )


def _local(seconds: float) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(seconds)) if seconds > 0 else "?"


def _stamp(path: str) -> str:
    try:
        status = os.stat(path)  # noqa: PTH116 (a Path for each would double the time)
    except OSError as error:
        return str(error.errno)
    return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns} {status.st_ino}"


def _summary_of(path: str) -> str:
    try:
        recording = read(Path(path))
    except Refused as refusal:
        return json.dumps(str(refusal))
    summary = summarise(path, recording.started, recording.setup, recording.rulings)
    return json.dumps(summary, separators=(",", ":"))


def _connect(table: str) -> contextlib.closing[sqlite3.Connection]:
    path = index_file()
    if path.exists() and not path.is_file():
        raise sqlite3.OperationalError("not a file")
    index = sqlite3.connect(path, timeout=0.05)
    try:
        index.execute("PRAGMA synchronous = OFF")
        index.execute(f"CREATE TABLE IF NOT EXISTS {table} (path PRIMARY KEY, stamp, summary)")
    except sqlite3.Error:
        index.close()
        raise
    return contextlib.closing(index)


def _stored(table: str = _SUMMARIES) -> dict[str, tuple[str, str]]:
    try:
        with _connect(table) as index:
            rows = index.execute(f"SELECT path, stamp, summary FROM {table}")
            return {os.fsdecode(path): (stamp, summary) for path, stamp, summary in rows}
    except sqlite3.OperationalError:  # busy, or it can't be opened: do without
        return {}
    except (sqlite3.Error, TypeError):
        _discard()
        return {}


def _store(changed: dict[str, tuple[str, str] | None], table: str = _SUMMARIES) -> None:
    if not changed:
        return
    with contextlib.suppress(sqlite3.Error), _connect(table) as index, index:
        for path, row in changed.items():
            if row:
                index.execute(f"REPLACE INTO {table} VALUES (?, ?, ?)", (os.fsencode(path), *row))
            else:
                index.execute(f"DELETE FROM {table} WHERE path = ?", (os.fsencode(path),))
    changed.clear()


def _discard() -> bool:
    with contextlib.suppress(OSError):
        index_file().unlink()
        return True
    return False
