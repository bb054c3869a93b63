"""The real world, as the screens may ask about it."""

import os
import time

from ratscrew.engine.game import counts
from ratscrew.match.setup import new_seed
from ratscrew.storage import drills
from ratscrew.storage.recording import Recording
from ratscrew.ui.kit.events import UnfinishedGame
from ratscrew.ui.kit.session import World


def real_world() -> World:
    return World(new_seed, _new_id, time.time, drills.today, _local_time)


def _new_id() -> str:
    return os.urandom(8).hex()


def _local_time(seconds: float) -> str:
    if 0 < seconds <= 1e10:
        return time.strftime("%Y-%m-%d %H:%M", time.localtime(seconds))
    return "????-??-?? ??:??"


def as_unfinished(recording: Recording | None) -> UnfinishedGame | None:
    if recording is None or recording.game.winner:
        return None
    return UnfinishedGame(str(recording.path), recording.setup, counts(recording.game))
