"""Notes of games that have been won, and whose results may not be in the settings yet.

A note is an empty file with the name of the recording. It is made before the winning move is
written, and goes once the settings have been saved. So neither a kill nor a fault loses a result.
"""

import contextlib
from collections.abc import Iterable
from pathlib import Path

from ratscrew.profile.results import FinishedGame
from ratscrew.storage.files import Refused
from ratscrew.storage.folders import games_folder, notes_folder
from ratscrew.storage.recording import read


def leave_note(recording: Path) -> None:
    with contextlib.suppress(OSError):  # the result is still added, if the program lives
        notes_folder().mkdir(exist_ok=True)
        (notes_folder() / recording.name).touch()


def noted_results(more_names: Iterable[str]) -> dict[str, FinishedGame]:
    """The result of each noted game, by the note's name, the oldest first."""
    results = {}
    for name in sorted({*more_names, *(note.name for note in notes_folder().glob("*"))}):
        with contextlib.suppress(Refused, ValueError):
            recording = read(games_folder() / name)
            if recording.game.winner:
                results[name] = recording.result
    return results


def drop_notes(names: Iterable[str]) -> None:
    for name in names:
        with contextlib.suppress(OSError):
            (notes_folder() / name).unlink()
