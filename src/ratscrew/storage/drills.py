"""The drills that have been played, a line each. A later line about one replaces the earlier."""

import contextlib
import json
import os
from datetime import date
from typing import get_args

from ratscrew.drill.drill import Attempt, AttemptKind
from ratscrew.drill.result import Day, DrillResult
from ratscrew.engine.patterns import PATTERNS
from ratscrew.profile.names import clean_name
from ratscrew.storage import fields
from ratscrew.storage.fields import Fields
from ratscrew.storage.folders import drills_file

VERSION = 1


def day_of(text: str) -> Day:
    day = date.fromisoformat(text)
    return Day(day.toordinal(), day.isoformat())


def today() -> Day:
    return day_of(date.today().isoformat())


def save(practice: DrillResult) -> None:
    line = practice._asdict() | {
        "played_on": practice.played_on.text,
        "daily": practice.daily and practice.daily.text,
        "marks": [mark._asdict() for mark in practice.marks],
    }
    path = drills_file()
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.exists() and not path.is_file():
        raise OSError(0, "it is not a file")
    with path.open("a+b", buffering=0) as file:
        file.seek(max(0, file.seek(0, os.SEEK_END) - 1))
        after_torn_line = file.read(1) not in (b"", b"\n")
        data = b"\n" * after_torn_line + json.dumps({"version": VERSION} | line).encode() + b"\n"
        if file.write(data) != len(data):
            raise OSError(0, "the disk is full")


def load() -> tuple[list[DrillResult], list[str]]:
    """Oldest first, and what is wrong with any line that was passed over."""
    path, found, faults = drills_file(), {}, []
    with contextlib.suppress(FileNotFoundError):
        lines = path.read_bytes().splitlines() if path.is_file() else []
        for number, line in enumerate(lines, 1):
            try:
                if line.strip():
                    practice = _parse(fields.parse_object(line))
                    found[practice.started, practice.name] = practice
            except ValueError as error:
                faults.append(f"{path}, line {number}: {error}")
    return list(found.values()), faults


def _parse(line: Fields) -> DrillResult:
    fields.check_version(line, VERSION)
    return DrillResult(
        clean_name(fields.one(line, "name", str)),
        fields.seconds(line, "started"),
        day_of(fields.one(line, "played_on", str)),
        None if line.get("daily") is None else day_of(fields.one(line, "daily", str)),
        fields.one(line, "seconds", int),
        fields.among(line, "pattern", (None, *PATTERNS)),
        fields.one(line, "finished", bool),
        list(map(_mark, fields.several(line, "marks", dict))),
    )


def _mark(mark: Fields) -> Attempt:
    named = fields.several(mark, "patterns", str)
    patterns = tuple(name for name in PATTERNS if name in named)
    return Attempt(
        fields.among(mark, "kind", get_args(AttemptKind)), patterns, fields.one(mark, "ms", int)
    )
