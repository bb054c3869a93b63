"""The commands that only print. None of them loads the terminal code, or changes the settings."""

import json
import shutil
from argparse import Namespace
from collections.abc import Iterable

from ratscrew.cli.arguments import flags_of
from ratscrew.cli.output import command_line, fitted, say
from ratscrew.cli.reports.events import events
from ratscrew.cli.reports.progress import progress
from ratscrew.cli.saved import load_settings, recording_at, skip
from ratscrew.match.setup import Setup
from ratscrew.profile.figures import stats_figures
from ratscrew.profile.settings import Settings
from ratscrew.series.ladder import STEPS, is_open
from ratscrew.storage.history import load_history
from ratscrew.storage.steps import finish
from ratscrew.text.cells import GAP, Line, text_of
from ratscrew.text.records import usual_slaps_shown
from ratscrew.text.rulebook import rulebook
from ratscrew.text.statistics import overview_lines, record_lines, results_words


def rules(args: Namespace) -> None:
    settings = _in_force(args)
    setup = Setup(rules=settings.rules).with_length(settings.length_for(()))
    say(_text(rulebook(setup.rules, setup.minutes, _room())), ascii_only=args.ascii)


def replay(args: Namespace) -> None:
    for event in events(recording_at(args.file).rulings):
        print(json.dumps(event), flush=True)


def stats(args: Namespace) -> None:
    with progress("Read") as report:
        history = finish(load_history(load_settings().settings), report)
    for fault in history.faults:
        skip(fault)
    figures = stats_figures(history)
    if args.json:
        say(json.dumps(figures))
        return
    ids = {player.name: player.id for player in history.players()}
    pages = []
    for name, player in figures["players"].items():
        career = history.career(ids[name])
        lines = [
            *overview_lines(career, _room()),
            GAP,
            *record_lines(player, _room(), usual_slaps_shown(career)),
        ]
        pages.append(f"{name}: {results_words(player)}\n{_text(lines)}")
    print(
        fitted("\n\n".join(pages), args.ascii) or f"No games yet. Start one with: {command_line()}"
    )


def ladder(args: Namespace) -> None:
    settings = _in_force(args)
    player = settings.seated_players[0]
    stars = settings.players.stars_of(player)
    steps = [
        {
            "name": step.name,
            "level": step.level,
            "open": is_open(at, stars),
            "stars": stars.get(step.level, 0),
        }
        for at, step in enumerate(STEPS)
    ]
    say(json.dumps({"player": player.name, "steps": steps}))


def tournament(args: Namespace) -> None:
    latest = load_settings().settings.current_tournament()
    standings = [
        {"name": row.entrant.name, "wins": row.wins, "played": row.played}
        for row in latest.standings()
    ]
    champion = latest.champion
    say(json.dumps({"champion": champion and champion.name, "standings": standings}))


def _in_force(args: Namespace) -> Settings:
    saved = load_settings().settings
    return flags_of(args, saved).over(saved)


def _room() -> int:
    return max(38, min(78, shutil.get_terminal_size().columns))


def _text(lines: Iterable[Line]) -> str:
    return "\n".join(text_of(line).rstrip() for line in lines)
