"""Finds the saved files that a command needs, and warns of what is wrong with them."""

from pathlib import Path

from ratscrew.cli.output import Failure, command_line, warn
from ratscrew.storage.folders import conflicted_copies
from ratscrew.storage.recording import Recording, read
from ratscrew.storage.search import latest_game, unfinished_game
from ratscrew.storage.settings import SettingsFile
from ratscrew.storage.steps import finish


def load_settings() -> SettingsFile:
    settings = SettingsFile()
    if settings.notice:
        warn(settings.notice)
    for message in conflicted_copies():
        warn(message)
    return settings


def recording_at(path: Path | None, *, unfinished: bool = False, remote: bool = False) -> Recording:
    """The recording at this path, or else the latest one."""
    if path:
        return read(path)
    if recording := finish(
        unfinished_game(SettingsFile().settings, skip, remote=remote)
        if unfinished
        else latest_game(skip)
    ):
        return recording
    lack = "no unfinished game to resume" if unfinished else "no saved game to replay"
    start = command_line("host") if remote else command_line()
    raise Failure(f"there is {lack}; start one with: {start}")


def skip(refusal: object) -> None:
    warn(f"skipped {refusal}")
