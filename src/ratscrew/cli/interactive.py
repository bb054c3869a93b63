"""The commands that take over the terminal."""

import gc
import os
import sys
from argparse import Namespace
from pathlib import Path

from ratscrew.app.app import App
from ratscrew.app.loop import Loop
from ratscrew.app.signals import Signals
from ratscrew.cli.arguments import flags_of
from ratscrew.cli.farewell import farewell
from ratscrew.cli.output import Failure, command_line, say_if_heard
from ratscrew.cli.saved import load_settings, recording_at
from ratscrew.engine.rules import Rules
from ratscrew.match.setup import new_seed
from ratscrew.screens.effects import Deal, Effects, Open
from ratscrew.screens.questions import Questions
from ratscrew.screens.visit import Visit
from ratscrew.storage.recorder import Recorder
from ratscrew.storage.recording import Refused
from ratscrew.terminal.own import own_terminal
from ratscrew.terminal.ports import now
from ratscrew.terminal.terminal import Wishes
from ratscrew.text.cells import printable


def play(args: Namespace) -> None:
    _check_record(args.record)
    _require_terminal()
    app = _app(args)
    visit = app.visit
    if args.yes or not visit.flags.leave_open(visit.settings):
        _run(app, args, [Deal(visit.new_setup(visit.settings))])
    else:
        _run(app, args, [Open(Questions(visit, f"New to the game? Run {command_line('learn')}"))])


def learn(args: Namespace) -> None:
    from ratscrew.screens.lesson import Lesson

    _require_terminal()
    app = _app(args)
    easy = app.visit.settings._replace(rules=Rules(), multiplayer=False, level="easy")
    _run(app, args, [Open(Lesson(app.visit.new_setup(easy)))])


def resume(args: Namespace) -> None:
    path = recording_at(args.file, unfinished=True).path
    _require_terminal()
    try:
        recorder, recording = Recorder.reopen(path)
    except Refused as refusal:
        raise Failure(refusal) from None
    app = _app(args)
    app.play(recording.setup, recorder, recording.rulings)
    _run(app, args, None)


def replay(args: Namespace) -> None:
    from ratscrew.screens.replay import Replay

    recording = recording_at(args.file)
    _require_terminal(", or add --json")
    _run(_app(args), args, [Open(Replay(recording.setup, recording.rulings, args.speed))])


def _app(args: Namespace) -> App:
    file = load_settings()
    visit = Visit(file.settings, flags_of(args), new_seed)
    visit.notice = printable(file.notice or "")
    return App(visit, file, getattr(args, "record", None))


def _run(app: App, args: Namespace, start: Effects) -> None:
    """However it ends, the terminal is put back and the game gets its line in the shell."""
    releases = not (args.no_key_releases or os.environ.get("RATSCREW_NO_KEY_RELEASES"))
    terminal = own_terminal(Wishes(args.ascii, not args.no_color, releases))
    with Signals() as signals:
        try:
            terminal.enter()
            app.carry_out(start, now())
            gc.freeze()  # a collection of all that start-up made would stall a frame
            Loop(app, [terminal], signals).run()
        finally:
            app.leave_game()
            terminal.leave()
            if app.visit.games:
                say_if_heard(farewell(app.visit), ascii_only=args.ascii)


def _require_terminal(other_way: str = "") -> None:
    for name, stream in (("input", sys.stdin), ("output", sys.stdout)):
        if not (stream and stream.isatty()):
            raise Failure(f"standard {name} is not a terminal; run it in one{other_way}")
    if os.environ.get("TERM") == "dumb":
        raise Failure("TERM=dumb can't move the cursor; use another terminal, or set TERM=xterm")


def _check_record(path: Path | None) -> None:
    if path and os.path.lexists(path):
        raise Failure(f"{path} already exists, and is never overwritten; give --record a new name")
