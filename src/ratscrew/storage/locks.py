"""Locks between windows. The system drops a lock when its process dies."""

import contextlib
import os
import sys
from typing import IO, Any

_UNREAD_BYTE = 1 << 30  # Windows locks keep readers out too, so lock a byte that nobody reads


def lock(file: IO[Any]) -> bool:
    """Locks the file, or gives False if another process holds it."""
    try:
        if sys.platform == "win32":
            import msvcrt

            os.lseek(file.fileno(), _UNREAD_BYTE, os.SEEK_SET)
            try:
                msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
            finally:
                os.lseek(file.fileno(), 0, os.SEEK_SET)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    except (ImportError, OSError):
        pass  # a system or a disk without locks is no reason not to play
    return True


def unlock(file: IO[Any]) -> None:
    if sys.platform != "win32":  # where the lock is on a byte that nobody reads
        with contextlib.suppress(ImportError, OSError):
            import fcntl

            fcntl.flock(file, fcntl.LOCK_UN)
