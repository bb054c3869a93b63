"""Shares a simulation among the cores. The games come back in order, so the result is the same."""

import contextlib
import os
import signal
import sys
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from itertools import islice

from ratscrew.match.simulation import SimulatedGame, Trial

BATCH = 10  # games
MOST_WORKERS = 61  # on Windows, a pool refuses more
STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


def play_games(
    trial: Trial, games: int, cores: int | None = None
) -> Generator[SimulatedGame, None, None]:
    """Raises BrokenExecutor if a worker is killed."""
    seeds = (seed for _, seed in zip(range(games), trial.seeds(), strict=False))
    workers = (
        1 if "rival" in trial.players else min(cores or _cores(), games // BATCH, MOST_WORKERS)
    )
    pool = None
    if workers > 1:
        with contextlib.suppress(OSError, NotImplementedError):  # a system with no shared locks
            pool = ProcessPoolExecutor(workers, initializer=_start_worker)
    if pool is None:
        yield from trial.games(seeds)
        return
    waiting: deque[Future[list[SimulatedGame]]] = deque()
    try:
        while batch := list(islice(seeds, BATCH)):
            with _holding_back_ctrl_c():
                waiting.append(pool.submit(_play, trial, batch))
            if len(waiting) > 3 * workers:
                yield from waiting.popleft().result()
        for future in waiting:
            yield from future.result()
    finally:
        pool.shutdown(cancel_futures=True)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextlib.contextmanager
def _holding_back_ctrl_c() -> Iterator[None]:
    """A worker that starts meanwhile inherits this, and so can't be interrupted as it loads."""
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        if sys.platform != "win32":
            signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # a forked worker has the parent's handler


def _play(trial: Trial, seeds: list[int]) -> list[SimulatedGame]:
    return list(trial.games(seeds))
