"""A count of the work done, shown only to somebody who is watching."""

import contextlib
import sys
import time
from collections.abc import Callable, Iterator

SHOWN_AFTER = 0.2  # seconds, so that quick work shows no count
SHOWN_EVERY = 0.1


@contextlib.contextmanager
def progress(verb: str) -> Iterator[Callable[[int, int], None]]:
    shown = ""
    next_at = time.monotonic() + SHOWN_AFTER
    watched = bool(sys.stderr and sys.stderr.isatty())

    def report(done: int, total: int) -> None:
        nonlocal shown, next_at
        if watched and time.monotonic() >= next_at:
            shown = f"{verb} {done:,} of {total:,} games"
            next_at = time.monotonic() + SHOWN_EVERY
            print(f"\r{shown}", end="", file=sys.stderr, flush=True)

    try:
        yield report
    finally:
        if shown:
            print(f"\r{' ' * (len(shown) + 2)}\r", end="", file=sys.stderr, flush=True)
