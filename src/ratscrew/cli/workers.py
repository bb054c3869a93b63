"""Shares a simulation among the cores. The games come back in order, so the result is the same."""

import multiprocessing
import os
import signal
from collections.abc import Generator
from functools import partial
from itertools import islice

from ratscrew.match.simulation import SimulatedGame, Trial

BATCH = 10  # games


def play_games(
    trial: Trial, games: int, cores: int | None = None
) -> Generator[SimulatedGame, None, None]:
    seeds = (seed for _, seed in zip(range(games), trial.seeds(), strict=False))
    workers = 1 if "rival" in trial.players else min(cores or _cores(), games // BATCH)
    try:
        pool = multiprocessing.Pool(workers, _ignore_ctrl_c) if workers > 1 else None
    except (OSError, ImportError):  # a system that has no shared locks
        pool = None
    if pool is None:
        yield from trial.games(seeds)
        return
    with pool:
        batches = iter(lambda: list(islice(seeds, BATCH)), [])
        for batch in pool.imap(partial(_play, trial), batches):
            yield from batch


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _ignore_ctrl_c() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _play(trial: Trial, seeds: list[int]) -> list[SimulatedGame]:
    return list(trial.games(seeds))
