"""The drills that have been played. Each is one line, in a file of its own.

Up to version 3 they shared `drills.jsonl`. That is still read, with its drafts and any copies that
a sync tool has left, and is never written.
"""

import contextlib
import json
from collections.abc import Iterator
from datetime import date
from functools import lru_cache
from pathlib import Path

from ratscrew.drill.result import Day, DrillResult
from ratscrew.engine.patterns import PATTERNS, Matches
from ratscrew.match.attempts import Attempt, AttemptKind
from ratscrew.profile.names import clean_name
from ratscrew.storage import fields
from ratscrew.storage.fields import Fields
from ratscrew.storage.files import (
    Refused,
    line_number,
    lines_of,
    read_text,
    write_whole,
)
from ratscrew.storage.folders import drills_folder
from ratscrew.storage.steps import Steps

VERSION = 4
_KINDS: tuple[AttemptKind, ...] = ("hit", "miss", "wrong")
MOST_NAMED = 5  # bad lines that get a message each
MOST_FAULTS = 1000  # bad lines that end the reading

# Years of drills hold many attempts that are alike, and one object can stand for them all.
_shared_attempt = lru_cache(maxsize=20_000)(Attempt)


def day_of(text: str) -> Day:
    day = date.fromisoformat(text)
    return Day(day.toordinal(), day.isoformat())


def today() -> Day:
    return day_of(date.today().isoformat())


def save(drill: DrillResult) -> None:
    """Raises Refused if it could not be saved."""
    line = {
        "version": VERSION,
        "id": drill.id,
        "player": drill.player_id,
        "name": drill.name,
        "started": drill.started,
        "played_on": drill.played_on.text,
        "daily": drill.daily and drill.daily.text,
        "seconds": drill.seconds,
        "pattern": drill.pattern,
        "finished": drill.finished,
        "marks": list(map(_mark, drill.attempts)),
    }
    path = drills_folder() / f"{drill.id}.jsonl"
    try:
        write_whole(path, f"{json.dumps(line)}\n".encode())
    except OSError as error:
        raise Refused(path, error.strerror) from None


def delete(drill_id: str) -> None:
    """Deletes its own file. The settings' `taken_back` hides a copy, or a line of an older file."""
    for path in _files():
        if path.stem == drill_id:
            with contextlib.suppress(OSError):
                path.unlink()


def read_all(faults: list[str], daily: Day | None = None) -> Steps[list[DrillResult]]:
    """Every drill, or just the tries at one daily. What can't be read is added to `faults`."""
    drills: dict[str, DrillResult] = {}
    deleted = set()
    for path in _files():
        for drill in _read(path, faults, daily):
            if isinstance(drill, str):
                deleted.add(drill)
            else:  # of two copies, the one that went further
                drills[drill.id] = max(drill, drills.get(drill.id, drill), key=_progress)
            yield None
    return [drill for drill in drills.values() if drill.id not in deleted]


def _files() -> list[Path]:
    folder = drills_folder()
    return sorted([*folder.parent.glob("drill[s-]*.jsonl"), *folder.glob("[!.~]*.jsonl")], key=str)


def _progress(drill: DrillResult) -> tuple[bool, int]:
    return drill.finished, len(drill.attempts)


def _read(path: Path, faults: list[str], daily: Day | None) -> Iterator[DrillResult | str]:
    """Each drill in a file, and the id of each that an earlier release deleted."""
    try:
        text = read_text(path)
    except Refused as refusal:
        faults.append(str(refusal))
        return
    bad_lines = 0
    for line, end in lines_of(text):
        try:
            if not daily or daily.text in line or '"deleted"' in line:
                yield _parse(fields.parse_object(line))
        except ValueError as error:
            bad_lines += 1
            if bad_lines <= MOST_NAMED:
                faults.append(str(Refused(path, error, line_number(text, end))))
            elif bad_lines == MOST_FAULTS:
                cause = f"over {MOST_FAULTS:,} lines can't be read, so the rest is passed over"
                faults.append(str(Refused(path, cause)))
                return


def _parse(line: Fields) -> DrillResult | str:
    fields.check_version(line, VERSION)
    if line.get("deleted") is True:
        return fields.one(line, "id", str)
    name = clean_name(fields.one(line, "name", str))
    started = fields.number(line, "started")
    daily = fields.optional(line, "daily", str)
    return DrillResult(
        id=fields.optional(line, "id", str) or f"{started} {name}",
        player_id=fields.optional(line, "player", str) or "",
        name=name,
        started=started,
        played_on=day_of(fields.one(line, "played_on", str)),
        daily=day_of(daily) if daily else None,
        seconds=fields.one(line, "seconds", int),
        pattern=fields.among(line, "pattern", (None, *PATTERNS)),
        finished=fields.one(line, "finished", bool),
        attempts=list(map(_attempt, fields.several(line, "marks", dict))),
    )


def _attempt(mark: Fields) -> Attempt:
    kind = fields.among(mark, "kind", _KINDS)
    near = _patterns(mark, "near") if "near" in mark else ()
    return _shared_attempt(kind, _patterns(mark, "patterns"), fields.one(mark, "ms", int), near)


def _patterns(mark: Fields, key: str) -> Matches:
    named = fields.several(mark, key, str)
    return tuple(name for name in PATTERNS if name in named)


def _mark(attempt: Attempt) -> Fields:
    mark = {"kind": attempt.kind, "patterns": attempt.patterns, "ms": attempt.ms}
    return mark | {"near": attempt.near} if attempt.near else mark
