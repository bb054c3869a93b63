"""The drills that have been played, a line each. A later line about one replaces the earlier.

A drill in progress is saved in a draft file of its own, so that a kill loses nothing.
"""

import contextlib
import json
import os
from collections.abc import Iterator
from datetime import date
from functools import lru_cache
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from ratscrew.drill.result import Day, DrillResult
from ratscrew.engine.patterns import PATTERNS, Matches
from ratscrew.match.attempts import Attempt, AttemptKind
from ratscrew.profile.names import clean_name
from ratscrew.storage import fields
from ratscrew.storage.fields import Fields
from ratscrew.storage.files import (
    LARGEST_FILE,
    Missing,
    Refused,
    encoding_to_append,
    line_number,
    lines_of,
    open_file,
    read_text,
)
from ratscrew.storage.folders import drills_file
from ratscrew.storage.steps import Steps

VERSION = 4
_KINDS: tuple[AttemptKind, ...] = ("hit", "miss", "wrong")
MOST_NAMED = 5  # bad lines that get a message each
MOST_FAULTS = 1000  # bad lines that end the reading

# Years of drills hold many attempts that are alike, and one object can stand for them all.
_shared_attempt = lru_cache(maxsize=20_000)(Attempt)


class DrillLine(NamedTuple):
    id: str  # empty if the line can't be read
    drill: DrillResult | None  # None if it was deleted
    fault: str = ""


def day_of(text: str) -> Day:
    day = date.fromisoformat(text)
    return Day(day.toordinal(), day.isoformat())


def today() -> Day:
    return day_of(date.today().isoformat())


def save(drill: DrillResult, *, final: bool) -> None:
    """Raises Refused if it could not be saved anywhere."""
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
    if final:
        with contextlib.suppress(Refused, OSError):  # then the draft stays, as its only record
            _append(drills_file(), line)
            _draft(drill.id).unlink(missing_ok=True)
            return
    _append(_draft(drill.id), line)


def delete(drill_id: str) -> None:
    if _draft(drill_id) in _drafts():
        with contextlib.suppress(OSError):
            _draft(drill_id).unlink()
    _append(drills_file(), {"version": VERSION, "id": drill_id, "deleted": True})


def read_all(faults: list[str], since: Day | None = None) -> Steps[list[DrillResult]]:
    """Every drill, or those from a day on. What can't be read is added to `faults`."""
    text = ""
    try:
        text = read_text(drills_file())
    except Missing:
        pass
    except Refused as refusal:
        faults.append(str(refusal))
    first_mention = max(0, text.find(since.text)) if since else 0
    start = text.rfind("\n", 0, first_mention) + 1
    latest = {}
    for line in chain(_read_drafts(), _parse_lines(drills_file(), text, start)):
        latest[line.id] = line.drill
        if line.fault:
            faults.append(line.fault)
        yield None
    return [drill for drill in latest.values() if drill]


def _parse_lines(path: Path, text: str, start: int = 0) -> Iterator[DrillLine]:
    faults = 0
    for line, end in lines_of(text, start):
        try:
            yield _parse(fields.parse_object(line))
        except ValueError as error:
            faults += 1
            if faults <= MOST_NAMED:
                yield DrillLine("", None, str(Refused(path, error, line_number(text, end))))
            elif faults == MOST_FAULTS:
                cause = f"over {MOST_FAULTS:,} lines can't be read, so the rest is passed over"
                yield DrillLine("", None, str(Refused(path, cause)))
                return


def _read_drafts() -> Iterator[DrillLine]:
    """The last whole line of each draft."""
    for path in _drafts():
        try:
            yield from [line for line in _parse_lines(path, read_text(path)) if line.id][-1:]
        except Refused as refusal:
            yield DrillLine("", None, str(refusal))


def _draft(drill_id: str) -> Path:
    return drills_file().parent / f"drill-{drill_id}.jsonl"


def _drafts() -> list[Path]:
    return sorted(drills_file().parent.glob("drill-*.jsonl"))


def _append(path: Path, line: Fields) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not os.path.lexists(path):
            path.touch()
        with open_file(path) as old:
            start = old.read(8)
            size = old.seek(0, os.SEEK_END)
            encoding, mark_size = encoding_to_append(start)
            line_break = "\n".encode(encoding)
            old.seek(max(0, size - len(line_break)))
            after_torn_line = size > mark_size and old.read() != line_break
        data = (json.dumps(line) + "\n").encode(encoding)
        if after_torn_line:
            data = line_break + data
        if size + len(data) > LARGEST_FILE:
            raise Refused(path, "it is full")
        with path.open("ab", buffering=0) as file:
            if file.write(data) != len(data):
                raise Refused(path, "the disk is full")
    except OSError as error:
        raise Refused(path, error.strerror) from None


def _parse(line: Fields) -> DrillLine:
    fields.check_version(line, VERSION)
    if line.get("deleted") is True:
        return DrillLine(fields.one(line, "id", str), None)
    name = clean_name(fields.one(line, "name", str))
    started = fields.number(line, "started")
    daily = fields.optional(line, "daily", str)
    drill = DrillResult(
        id=fields.optional(line, "id", str) or f"{started} {name}",
        player_id=fields.optional(line, "player", str),
        name=name,
        started=started,
        played_on=day_of(fields.one(line, "played_on", str)),
        daily=day_of(daily) if daily else None,
        seconds=fields.one(line, "seconds", int),
        pattern=fields.among(line, "pattern", (None, *PATTERNS)),
        finished=fields.one(line, "finished", bool),
        attempts=list(map(_attempt, fields.several(line, "marks", dict))),
    )
    return DrillLine(drill.id, drill)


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
