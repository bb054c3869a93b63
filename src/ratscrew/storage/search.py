"""Quick looks at the saved games, which read only the few that they need and use no index."""

import contextlib
from collections.abc import Callable, Iterable
from pathlib import Path

from ratscrew.engine.game import counts
from ratscrew.profile.settings import Settings
from ratscrew.profile.summary import completeness
from ratscrew.series.ranking import Played
from ratscrew.storage.files import Missing, Refused, read_text
from ratscrew.storage.folders import games_folder, stamped_games
from ratscrew.storage.recording import Recording, read
from ratscrew.storage.steps import Steps, finish

COPIES_WITHIN = 100  # a game's copies are looked for this many files either side of it, by age

Warn = Callable[[Refused], object]


def unfinished_game(
    settings: Settings, warn: Warn = str, *, remote: bool = False
) -> Steps[Recording | None]:
    def can_go_on(recording: Recording) -> bool:
        is_over = recording.game.winner or recording.setup.game_id in settings.taken_back
        return not is_over and (recording.setup.remote or not remote)

    return latest_game(
        warn,
        at_a_glance=lambda text: '"winner": ' not in text[-200:],  # a name's quotes are escaped
        wanted=can_go_on,
    )


def begun_games(settings: Settings) -> dict[str, Recording | None]:
    """The tournament's games that were left unfinished, by id. None is one that can't be read."""
    begun: dict[str, Recording | None] = {}
    for planned in settings.current_tournament().queue:
        if planned.file and planned.game not in settings.taken_back:
            try:
                begun[planned.game] = read(games_folder() / planned.file)
            except Missing:
                pass  # no card was placed
            except (Refused, ValueError):
                begun[planned.game] = None
    return begun


def tournament_game(series_id: str, played: Played, settings: Settings) -> Recording | None:
    """The recording of a result that still counts. Up to version 4, a result has no game's id."""

    def is_the_one(recording: Recording) -> bool:
        setup = recording.setup
        if played.game:
            return setup.game_id == played.game
        same_two = setup.ids == played.players and setup.game_id not in settings.taken_back
        return same_two and bool(recording.game.winner) and counts(recording.game) == played.cards

    return finish(latest_game(at_a_glance=lambda text: series_id in text, wanted=is_the_one))


def latest_game(
    warn: Warn = str,
    *,
    at_a_glance: Callable[[str], bool] = lambda _: True,
    wanted: Callable[[Recording], bool] = bool,
) -> Steps[Recording | None]:
    """The wanted game whose file changed last. `at_a_glance` spares the reading of the rest."""
    try:
        stamps = yield from stamped_games()
    except OSError as error:
        warn(Refused(games_folder(), error.strerror))
        return None
    paths = sorted(stamps, key=stamps.__getitem__, reverse=True)
    for at, name in enumerate(paths):
        if at % 50 == 0:
            yield None
        try:
            if not at_a_glance(read_text(Path(name))):
                continue
            recording = read(Path(name))
        except Refused as refusal:
            warn(refusal)
            continue
        stem = name[: -len(".jsonl")]
        near = paths[max(0, at - COPIES_WITHIN) : at + COPIES_WITHIN]
        alike = (path for path in paths if path.startswith(stem))
        recording = yield from _best_copy(recording, {*near, *alike} - {name})
        if wanted(recording):
            return recording
    return None


def _best_copy(recording: Recording, paths: Iterable[str]) -> Steps[Recording]:
    if recording.game.winner:
        return recording
    copies = [recording]
    for path in map(Path, paths):
        with contextlib.suppress(Refused):
            if read(path, header_only=True).setup.game_id == recording.setup.game_id:
                copies.append(read(path))
        yield None
    return max(copies, key=lambda copy: completeness(copy.game.winner, len(copy.rulings)))
