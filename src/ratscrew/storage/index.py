"""Each recording's summary, as plain JSON. It may be deleted or damaged at any time.

A row has two lines: the game, and then its people, who are most of it and are not always needed.
"""

import contextlib
import json
import os
import zlib
from collections.abc import Container, Iterator
from functools import cache
from pathlib import Path

from ratscrew.profile.summary import PlayerSummary, Summary
from ratscrew.storage.folders import Stamp, index_file
from ratscrew.storage.steps import Steps

try:
    import sqlite3
except ImportError:  # Python can be built without it
    HAS_SQLITE = False
else:
    HAS_SQLITE = True

_SAVED_EVERY = 50  # rows, so that a build that is cut short is not wasted
_ROWS_A_STEP = 500
_MADE_BY = ("engine", "match", "profile", "storage")  # the packages that a summary comes from


class Index:
    """Summaries by path. Whatever goes wrong, a summary is only ever missing."""

    def __init__(self) -> None:
        self._database: sqlite3.Connection | None = None
        self._unsaved: dict[bytes, tuple[int, bytes]] = {}  # by path: a checksum and the JSON
        path = index_file()
        if HAS_SQLITE and (path.is_file() or not os.path.lexists(path)):
            with self._guarded():
                self._database = sqlite3.connect(path, timeout=0.005)
                self._database.executescript(
                    "PRAGMA synchronous = OFF;"
                    "CREATE TABLE IF NOT EXISTS summaries (path BLOB PRIMARY KEY, checksum, json)"
                )

    def get(self, path: str, stamp: Stamp, *, with_people: bool = True) -> Summary | str | None:
        """The summary of the file with this stamp, or why the file was refused."""
        key = os.fsencode(path)
        row = self._unsaved.get(key)
        if row is None and self._database:
            with self._guarded():
                query = "SELECT checksum, CAST(json AS BLOB) FROM summaries WHERE path = ?"
                row = self._database.execute(query, [key]).fetchone()
        checksum, data = row or (None, None)
        if not data or checksum != _checksum(key, stamp, data):
            return None
        game_line, _, people_line = data.decode().partition("\n")
        stored = json.loads(game_line)
        if isinstance(stored, str):
            return stored
        game = Summary(*stored)
        if not with_people:
            return game
        return game._replace(people=list(map(PlayerSummary._make, json.loads(people_line))))

    def put(self, path: str, stamp: Stamp, game: Summary | str) -> None:
        key = os.fsencode(path)
        lines = [game] if isinstance(game, str) else [game._replace(people=()), game.people]
        data = "\n".join(map(json.dumps, lines)).encode()
        self._unsaved[key] = _checksum(key, stamp, data), data
        if len(self._unsaved) % _SAVED_EVERY == 0:
            self._save()

    def keep_only(self, paths: Container[str]) -> Steps[None]:
        """Deletes the rows of files that have gone."""
        if not self._database:
            return
        with self._guarded(), self._database:
            gone = []
            rows = self._database.execute("SELECT CAST(path AS BLOB) FROM summaries")
            while some := rows.fetchmany(_ROWS_A_STEP):
                gone += [row for row in some if os.fsdecode(row[0] or b"") not in paths]
                yield None
            self._database.executemany("DELETE FROM summaries WHERE path = ?", gone)

    def close(self) -> None:
        self._save()
        if self._database:
            self._database.close()

    def _save(self) -> None:
        if self._database and self._unsaved:
            rows = [(key, *row) for key, row in self._unsaved.items()]
            with self._guarded(), self._database:
                self._database.executemany("REPLACE INTO summaries VALUES (?, ?, ?)", rows)
                self._unsaved.clear()

    @contextlib.contextmanager
    def _guarded(self) -> Iterator[None]:
        """Goes on without the database after a fault, and deletes one that is damaged."""
        try:
            yield
        except (sqlite3.Error, UnicodeError, MemoryError) as error:
            if self._database:
                self._database.close()
            self._database = None
            if getattr(error, "sqlite_errorname", "") not in ("SQLITE_BUSY", "SQLITE_CANTOPEN"):
                with contextlib.suppress(OSError):
                    index_file().unlink()


def _checksum(key: bytes, stamp: Stamp, data: bytes) -> int:
    return zlib.crc32(str(stamp).encode() + key + data, _checksum_of_the_code())


@cache
def _checksum_of_the_code() -> int:
    """It is part of each row's, so a row that other code wrote is just missing."""
    package = Path(__file__).parents[1]
    files = (file for name in _MADE_BY for file in sorted((package / name).glob("*.py")))
    return zlib.crc32(b"".join(map(Path.read_bytes, files)))
