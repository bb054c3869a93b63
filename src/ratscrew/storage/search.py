"""Quick looks at the saved games, which read only the few that they need and use no index."""

import contextlib
from collections.abc import Callable, Iterable
from functools import partial
from itertools import islice
from pathlib import Path

from ratscrew.profile.career import RIVAL_GOES_BY
from ratscrew.profile.history import Totals
from ratscrew.profile.results import with_result
from ratscrew.profile.settings import Change, Settings
from ratscrew.profile.summary import summarise
from ratscrew.storage.files import Refused
from ratscrew.storage.folders import MODIFIED, games_folder, saved_games, stamped_games
from ratscrew.storage.recording import Recording, looks_finished, read
from ratscrew.storage.steps import Steps

RIVAL_LOOKS_AT = 100  # games, so that a launch is as quick with 20,000 as with 100
COPIES_WITHIN = 100  # a game's copies are looked for this many files either side of it, by age


def latest_game(
    warn: Callable[[Refused], object] | None = None,
    *,
    unfinished: bool = False,
    remote: bool = False,
) -> Steps[Recording | None]:
    """The game whose file changed last, passing over any that can't be read."""
    try:
        stamps = yield from stamped_games()
    except OSError as error:
        if warn:
            warn(Refused(games_folder(), error.strerror))
        return None
    paths = sorted(stamps, key=lambda path: stamps[path][MODIFIED], reverse=True)
    for at, name in enumerate(paths):
        if at % 50 == 0:
            yield None
        try:
            if unfinished and looks_finished(Path(name)):
                continue
            recording = read(Path(name))
        except Refused as refusal:
            if warn:
                warn(refusal)
            continue
        stem = name.removesuffix(".jsonl")
        near = paths[max(0, at - COPIES_WITHIN) : at + COPIES_WITHIN]
        alike = (path for path in paths if path.startswith(stem))
        recording = yield from _best_copy(recording, {*near, *alike} - {name})
        if not (unfinished and recording.game.winner) and (recording.setup.remote or not remote):
            return recording
    return None


def _best_copy(recording: Recording, paths: Iterable[str]) -> Steps[Recording]:
    """Picks among the copies of one game: a finished one first, and then the longest."""
    copies = [recording]
    for path in () if recording.game.winner else map(Path, paths):
        with contextlib.suppress(Refused):
            if read(path, header_only=True).setup.game_id == recording.setup.game_id:
                copies.append(read(path))
        yield None
    return max(copies, key=lambda copy: (bool(copy.game.winner), len(copy.rulings)))


def rival_speed(player_id: str, settings: Settings) -> float | None:
    """What the history would say, from just this player's last few games."""
    totals = Totals()
    seen = set()
    with contextlib.suppress(OSError):
        # The names that we give begin with the time. One that was renamed could be of any age.
        paths = (path for path in map(Path, reversed(saved_games())) if path.name[0].isdigit())
        for path in islice(paths, RIVAL_LOOKS_AT):
            with contextlib.suppress(Refused):
                setup = read(path, header_only=True).as_known(settings)
                if player_id in setup.ids and setup.game_id not in seen:
                    seen.add(setup.game_id)
                    game = read(path)
                    totals.add_game(summarise("", game.started, game.setup, game.rulings), settings)
                    if len(totals.careers[player_id].trend) == RIVAL_GOES_BY:
                        break
    return totals.careers[player_id].rival_ms if player_id in totals.careers else None


def uncounted_results(settings: Settings) -> list[Change]:
    """The changes that add the games which were won, but whose window was killed just after."""
    changes: list[Change] = []
    for game in settings.open_games:
        with contextlib.suppress(Refused):
            if looks_finished(Path(game.path)):
                recording = read(Path(game.path))
                if recording.setup.game_id == game.id and recording.game.winner:
                    setup = recording.as_known(settings)
                    changes.append(partial(with_result, setup=setup, rulings=recording.rulings))
    return changes
