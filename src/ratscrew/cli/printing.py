"""The commands that only print. None of them loads the terminal code."""

import json
import shutil
from argparse import Namespace

from ratscrew.cli.arguments import rule_flags
from ratscrew.cli.output import command_line, say
from ratscrew.cli.reports.events import events
from ratscrew.cli.reports.progress import progress
from ratscrew.cli.reports.stats import stats_text
from ratscrew.cli.saved import recording_at, skip
from ratscrew.cli.settings import load_settings
from ratscrew.engine.rules import amend
from ratscrew.profile.figures import stats_figures
from ratscrew.storage.index import load_history
from ratscrew.storage.search import finish
from ratscrew.text.rulebook import rulebook


def rules(args: Namespace) -> None:
    room = max(30, min(78, shutil.get_terminal_size().columns))
    lines = rulebook(amend(load_settings().settings.rules, **rule_flags(args)), room)
    rows = ("".join(text for text, _ in line).rstrip() for line in lines)
    say("\n".join(rows), ascii_only=args.ascii)


def replay(args: Namespace) -> None:
    for event in events(recording_at(args.file).rulings):
        print(json.dumps(event), flush=True)


def stats(args: Namespace) -> None:
    with progress("Read") as report:
        history = finish(load_history(load_settings().settings), report)
    figures = stats_figures(history)
    for message in history.refusals:
        skip(message)
    if args.json:
        say(json.dumps(figures))
    else:
        none_yet = f"No games yet. Start one with: {command_line()}"
        say(stats_text(figures) or none_yet, ascii_only=args.ascii)
