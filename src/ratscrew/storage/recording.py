"""Reads a recording by playing it through the engine. A file is accepted whole or refused."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ratscrew.engine.game import Game, IllegalMove
from ratscrew.match.levels import CPU_NAMES
from ratscrew.match.rulings import Ruling
from ratscrew.match.setup import Setup
from ratscrew.profile.players import Player
from ratscrew.profile.results import FinishedGame
from ratscrew.profile.settings import Settings
from ratscrew.storage import fields
from ratscrew.storage.files import Refused, line_number, lines_of, read_text
from ratscrew.storage.old_names import people_in_file
from ratscrew.storage.recording_format import parse_header, parse_move, start_time
from ratscrew.storage.steps import Steps, finish

MOVES_A_STEP = 150
ALWAYS_SCORED_FROM = 5  # the version of the recordings


class Recording(NamedTuple):
    path: Path
    setup: Setup
    rulings: list[Ruling]
    whole_text: str  # up to the end of its last whole line. Anything after is blank or torn.
    started: float  # seconds since 1970
    version: int

    @property
    def is_surely_scored(self) -> bool:
        """Earlier releases kept a running score only for players who were on their list."""
        return self.version >= ALWAYS_SCORED_FROM

    def with_ids(self, settings: Settings) -> Setup:
        """Its set-up, with an id for each person even if the file has none."""
        setup = self.setup
        people = people_in_file(settings, setup.ids, setup.people_names, self.started)
        return _with_people(setup, people)

    def with_todays_players(self, settings: Settings) -> Setup:
        """Its set-up, with the ids and names that the players have today."""
        setup = self.with_ids(settings)
        return _with_people(setup, list(map(settings.players.current, setup.ids, setup.names)))

    @property
    def game(self) -> Game:
        return self.rulings[-1].after if self.rulings else self.setup.game()

    def result(self, settings: Settings) -> FinishedGame:
        return FinishedGame(self.with_ids(settings), self.rulings, self.started)


def _with_people(setup: Setup, people: Sequence[Player]) -> Setup:
    second = people[-1].name
    if setup.cpu:  # up to version 1.2.0, a CPU was called just that
        second = CPU_NAMES[setup.cpu] if setup.names[1] == "CPU" else setup.names[1]
    return replace(setup, names=(people[0].name, second), ids=tuple(one.id for one in people))


def read(path: Path, *, header_only: bool = False) -> Recording:
    return finish(parse_recording(path, read_text(path), header_only=header_only))


def parse_recording(path: Path, text: str, *, header_only: bool = False) -> Steps[Recording]:
    lines = lines_of(text)
    line, end = next(lines, ("", 0))
    if not line:
        raise Refused(path, "the file is empty, so it is not a ratscrew recording", 1)
    try:
        header = fields.parse_object(line)
        setup = parse_header(header)
    except fields.NotJson:
        raise Refused(path, "this is not a ratscrew recording", line_number(text, end)) from None
    except ValueError as error:
        raise Refused(path, error, line_number(text, end)) from None
    rulings: list[Ruling] = []
    game = setup.game()
    ms = 0.0
    whole = end
    if header_only:
        return Recording(path, setup, rulings, text[:whole], start_time(header), header["version"])
    for line, end in lines:
        try:
            rulings.append(parse_move(fields.parse_object(line), game, ms))
        except IllegalMove as error:
            raise Refused(path, f"impossible move: {error}", line_number(text, end)) from None
        except ValueError as error:
            # A write that was cut short is forgiven, as long as nothing follows it.
            torn = isinstance(error, fields.NotJson) and line[0] == "{" and line[-1] != "}"
            if not torn or next(lines, None):
                raise Refused(path, error, line_number(text, end)) from None
        else:
            game = rulings[-1].after
            ms = rulings[-1].ms
            whole = end
            if len(rulings) % MOVES_A_STEP == 0:
                yield None
    return Recording(path, setup, rulings, text[:whole], start_time(header), header["version"])
