"""A cache of values that are slow to work out. It may be deleted or damaged at any time."""

import contextlib
import io
import os
import pickle
import zlib
from collections.abc import Iterator
from typing import Any

from ratscrew.storage.folders import index_file

try:
    import sqlite3
except ImportError:  # Python can be built without it
    HAS_SQLITE = False
else:
    HAS_SQLITE = True

# A change to a class that is kept here, or to how a game is counted, takes a new name.
_TABLE = "entries_3"
_SAVED_EVERY = 50  # entries, so that a build that is cut short is not wasted
# Reading a pickle can call any class that it names, so only plain values may be named.
_KEPT_CLASSES = {
    "collections": ("Counter", "defaultdict"),
    "ratscrew.drill.drill": ("Attempt",),
    "ratscrew.drill.result": ("Day", "DrillResult"),
    "ratscrew.match.tally": ("Score",),
    "ratscrew.profile.career": ("Career",),
    "ratscrew.profile.history": ("Totals",),
    "ratscrew.profile.summary": ("PlayerSummary", "Summary"),
    "ratscrew.storage.history": ("Settled",),
}


class _Unpickler(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        if name not in _KEPT_CLASSES.get(module, ()):
            raise pickle.UnpicklingError(name)
        return super().find_class(module, name)


class Index:
    """Values by key, each with a checksum. Whatever goes wrong, a value is only ever missing."""

    def __init__(self) -> None:
        self._database: sqlite3.Connection | None = None
        self._unsaved: dict[bytes, bytes] = {}
        path = index_file()
        if HAS_SQLITE and (path.is_file() or not os.path.lexists(path)):
            with self._guarded():
                self._database = sqlite3.connect(path, timeout=0.005)
                self._database.execute("PRAGMA synchronous = OFF")
                columns = "key BLOB PRIMARY KEY, checksum, value"
                self._database.execute(f"CREATE TABLE IF NOT EXISTS {_TABLE} ({columns})")

    def get(self, key: str) -> Any:
        name = os.fsencode(key)
        data = self._unsaved.get(name)
        if data is None and self._database:
            with self._guarded():
                query = f"SELECT checksum, CAST(value AS BLOB) FROM {_TABLE} WHERE key = ?"
                checksum, value = self._database.execute(query, [name]).fetchone() or (None, None)
                if value and checksum == zlib.crc32(name + value):
                    data = value
        if data is None:
            return None
        try:
            return _Unpickler(io.BytesIO(data)).load()
        except pickle.UnpicklingError:
            return None

    def put(self, key: str, value: object) -> None:
        self._unsaved[os.fsencode(key)] = pickle.dumps(value, protocol=5)
        if len(self._unsaved) % _SAVED_EVERY == 0:
            self._save()

    def close(self) -> None:
        self._save()
        if self._database:
            self._database.close()

    def _save(self) -> None:
        if self._database and self._unsaved:
            rows = [(key, zlib.crc32(key + data), data) for key, data in self._unsaved.items()]
            with self._guarded(), self._database:
                self._database.executemany(f"REPLACE INTO {_TABLE} VALUES (?, ?, ?)", rows)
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
