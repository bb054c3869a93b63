"""The commands that take over the terminal."""

import contextlib
import gc
import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from ratscrew.cli.arguments import dealt, rule_flags
from ratscrew.cli.farewell import farewell
from ratscrew.cli.output import Failure, command_line, say
from ratscrew.cli.saved import load_settings, recording_at
from ratscrew.engine.cards import deal
from ratscrew.engine.rules import Rules
from ratscrew.match.levels import RIVAL
from ratscrew.match.setup import Setup, new_seed
from ratscrew.storage.history import rival_speed
from ratscrew.storage.recorder import Recorder
from ratscrew.storage.recording import Refused
from ratscrew.storage.settings import Answers
from ratscrew.ui.questions import Flags
from ratscrew.ui.screens.lesson import Lesson
from ratscrew.ui.screens.play import LiveGame
from ratscrew.ui.screens.replay import Replay
from ratscrew.ui.screens.series import Series
from ratscrew.ui.screens.setup import ask
from ratscrew.ui.terminal.console import Console
from ratscrew.ui.text import cut, printable
from ratscrew.ui.wording import Remark


def play(args: Namespace) -> None:
    _check_record(args.record)
    multiplayer = False if args.cpu else args.two_player or None
    flags = Flags(rule_flags(args), args.keys, multiplayer, args.cpu)
    _require_terminal()
    settings = load_settings()
    notice = printable(settings.notice or "")
    with _sitting(args) as (console, series):
        answers: Answers | None = settings.answers
        if not args.yes and flags.leave_open(settings.answers):
            tip = f"New to the game? Run {command_line('learn')}"
            answers, notice = ask(console, settings.answers, flags, notice, tip), ""
            if answers and (fault := settings.save(answers)):
                notice = f"The answers can't be remembered: {fault}"
        if answers:
            answers = flags.over(answers)
            setup = _seated(dealt(args, answers.rules), answers, args.names)
            game = LiveGame(setup, Recorder(setup, args.record))
            if notice:
                game.scene.say(Remark(notice, "bold red", cut(notice, 76)))
            series.play(console, game, record=args.record)


def learn(args: Namespace) -> None:
    _require_terminal()
    answers = Flags(keys=args.keys, multiplayer=False, level="easy").over(load_settings().answers)
    with _sitting(args) as (console, series):
        if Lesson(console, answers.keys).teach():
            seed = new_seed()
            setup = _seated(Setup(deal(seed), seed, Rules()), answers, args.names)
            series.play(console, LiveGame(setup, Recorder(setup)))


def resume(args: Namespace) -> None:
    path = recording_at(args.file, unfinished=True).path
    _require_terminal()
    try:
        recorder, recording = Recorder.reopen(path)
    except Refused as refusal:
        raise Failure(refusal) from None
    with _sitting(args) as (console, series):
        series.play(console, LiveGame(recording.setup, recorder, recording.rulings), paused=True)


def replay(args: Namespace) -> None:
    recording = recording_at(args.file)
    _require_terminal(", or add --json")
    with _sitting(args) as (console, _):
        Replay(recording, args.speed).watch(console)


@contextlib.contextmanager
def _sitting(args: Namespace) -> Iterator[tuple[Console, Series]]:
    """The console, and a series that gets its line in the shell however it ends."""
    series, colour = Series(), not (args.no_color or os.environ.get("NO_COLOR"))
    try:
        with Console(ascii_only=args.ascii, colour=colour) as console:
            gc.freeze()  # a collection of all that start-up made would stall a frame
            yield console, series
    finally:
        if series.games:
            with contextlib.suppress(OSError):
                say(farewell(series.games, series.wins), ascii_only=args.ascii)


def _require_terminal(other_way: str = "") -> None:
    for name, stream in (("input", sys.stdin), ("output", sys.stdout)):
        if not (stream and stream.isatty()):
            raise Failure(f"standard {name} is not a terminal; run it in one{other_way}")
    if os.environ.get("TERM") == "dumb":
        raise Failure("TERM=dumb can't move the cursor; use another terminal, or set TERM=xterm")


def _check_record(path: Path | None) -> None:
    if path and os.path.lexists(path):
        raise Failure(f"{path} already exists, and is never overwritten; give --record a new name")


def _seated(setup: Setup, answers: Answers, given: tuple[str, ...]) -> Setup:
    cpu = None if answers.multiplayer else answers.level
    one, two = (*given, *("Player 1", "CPU" if cpu else "Player 2")[len(given) :])
    return replace(
        setup,
        names=(one, f"{two} (2)" if one == two else two),
        keys=answers.keys[: 2 if cpu else 4],
        cpu=cpu,
        rival_ms=rival_speed(one) if cpu == RIVAL else None,
    )
