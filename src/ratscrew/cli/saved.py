"""Finds the recording that a command is about."""

from pathlib import Path

from ratscrew.cli.output import Failure, command_line, warn
from ratscrew.storage.recording import Recording, Refused, read
from ratscrew.storage.search import finish, latest_game


def recording_at(path: Path | None, *, unfinished: bool = False, remote: bool = False) -> Recording:
    try:
        recording = (
            read(path) if path else finish(latest_game(skip, unfinished=unfinished, remote=remote))
        )
    except Refused as refusal:
        raise Failure(refusal) from None
    if recording is None:
        lack = "no unfinished game to resume" if unfinished else "no saved game to replay"
        raise Failure(f"there is {lack}; start one with: {command_line(*['host'] * remote)}")
    return recording


def skip(refusal: object) -> None:
    warn(f"skipped {refusal}")
