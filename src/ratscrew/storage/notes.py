"""Notes of games that the settings may not know of yet.

A note is an empty file with the name of the recording. It is made before the winning move is
written, or when a tournament's deal can't be saved. It goes once the settings have been saved. So
neither a kill nor a fault loses a result, or a game that was begun.
"""

import contextlib
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ratscrew.profile.results import with_game_dealt, with_result
from ratscrew.profile.settings import Change, Settings
from ratscrew.storage.files import Refused
from ratscrew.storage.folders import games_folder, notes_folder
from ratscrew.storage.recording import read


def leave_note(recording: Path) -> None:
    with contextlib.suppress(OSError):  # the result is still added, if the program lives
        notes_folder().mkdir(parents=True, exist_ok=True)
        (notes_folder() / recording.name).touch()


class Noted(NamedTuple):
    name: str  # of the note
    is_finished: bool


def noted_changes(more_names: Iterable[str], settings: Settings) -> dict[Noted, Change]:
    """What each noted game does to the settings, the oldest first."""
    changes: dict[Noted, Change] = {}
    for name in sorted({*more_names, *(note.name for note in notes_folder().glob("*"))}):
        with contextlib.suppress(Refused, ValueError):
            recording = read(games_folder() / name)
            if recording.game.winner:
                changes[Noted(name, True)] = partial(with_result, result=recording.result(settings))
            elif recording.setup.series_id:
                changes[Noted(name, False)] = partial(
                    with_game_dealt, setup=recording.setup, file=name
                )
    return changes


def drop_notes(names: Iterable[str]) -> None:
    for name in names:
        with contextlib.suppress(OSError):
            (notes_folder() / name).unlink()
