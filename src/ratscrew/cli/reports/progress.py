"""A count of the work done, shown only to somebody who is watching."""

import contextlib
import sys
import time
from collections.abc import Callable, Iterator


@contextlib.contextmanager
def progress(verb: str) -> Iterator[Callable[[int, int], None]]:
    shown = ""
    next_at = time.monotonic() + 0.2
    watched = bool(sys.stderr and sys.stderr.isatty())

    def report(done: int, total: int) -> None:
        nonlocal shown, next_at
        if watched and time.monotonic() >= next_at:
            shown = f"{verb} {done:,} of {total:,} games"
            next_at = time.monotonic() + 0.1
            print(f"\r{shown}", end="", file=sys.stderr, flush=True)

    try:
        yield report
    finally:
        if shown:
            print(f"\r{' ' * (len(shown) + 2)}\r", end="", file=sys.stderr, flush=True)
