"""The commands that take over the terminal."""

import contextlib
import gc
import os
import sys
from argparse import Namespace
from pathlib import Path

from ratscrew.app.app import App
from ratscrew.app.loop import Loop
from ratscrew.app.signals import Signals
from ratscrew.cli.arguments import flags_of
from ratscrew.cli.output import USAGE, Failure, say_if_heard
from ratscrew.cli.settings import load_settings
from ratscrew.match.setup import new_seed
from ratscrew.profile.questions import left_open
from ratscrew.sound.speaker import Speaker
from ratscrew.storage.folders import any_saved_game
from ratscrew.terminal.own import own_terminal
from ratscrew.terminal.ports import now
from ratscrew.terminal.terminal import TerminalOptions
from ratscrew.text.cells import printable
from ratscrew.ui.kit.effects import Deal, Effects, Go, Open
from ratscrew.ui.kit.session import Session


def play(args: Namespace) -> None:
    _check_record(args.record)
    _require_terminal()
    app = _app(args)
    session = app.session
    _check_auto_place(session)
    if args.yes or not left_open(session.flags, session.settings):
        _run(app, args, [Deal(session.new_setup())])
    else:
        from ratscrew.ui.home.home import Home

        _run(app, args, [Open(Home(session))])


def learn(args: Namespace) -> None:
    _require_terminal()
    _run(_app(args), args, [Go("lesson")])


def drill(args: Namespace) -> None:
    _require_terminal()
    _run(_app(args), args, [Go("drill")])


def daily(args: Namespace) -> None:
    _require_terminal()
    _run(_app(args), args, [Go("daily")])


def host(args: Namespace) -> None:
    from ratscrew.cli.saved import recording_at
    from ratscrew.ui.hosting.lobby import Lobby

    _check_record(args.record)
    file = None if args.resume is True else args.resume
    saved = args.resume and recording_at(file, unfinished=True, remote=True)
    if saved and (saved.setup.cpu or saved.game.winner):
        raise Failure(f"{saved.path} is not an unfinished game between two people")
    _require_terminal()
    app = _app(args)
    _check_auto_place(app.session)
    try:
        app.host()
    except OSError as error:
        raise Failure(error.strerror) from None
    if saved and (guest := app.session.guest):
        lobby = Lobby(app.session, guest, saved.as_known(app.session.settings), str(saved.path))
        _run(app, args, [Open(lobby)])
    else:
        _run(app, args, [Go("host")])


def resume(args: Namespace) -> None:
    from ratscrew.cli.saved import recording_at
    from ratscrew.storage.recording import Refused

    path = recording_at(args.file, unfinished=True).path
    _require_terminal()
    app = _app(args)
    try:
        table = app.games.go_on(path, now())
    except Refused as refusal:
        raise Failure(refusal) from None
    _run(app, args, [Open(table)])


def replay(args: Namespace) -> None:
    from ratscrew.cli.saved import recording_at
    from ratscrew.ui.history.replay import Replay

    recording = recording_at(args.file)
    _require_terminal(", or add --json")
    app = _app(args)
    setup = recording.as_known(app.session.settings)
    _run(app, args, [Open(Replay(setup, recording.rulings, app.session.look, args.speed))])


def _app(args: Namespace) -> App:
    file = load_settings()
    session = Session(file.settings, flags_of(args), new_seed)
    session.newcomer = not any_saved_game()
    session.over_ssh = any(map(os.environ.get, ("SSH_CONNECTION", "SSH_TTY")))
    session.notice = printable(file.notice or "")
    return App(session, file, getattr(args, "record", None))


def _run(app: App, args: Namespace, start: Effects) -> None:
    """However it ends, the terminal is put back and the game gets its line in the shell."""
    releases = not (args.no_key_releases or os.environ.get("RATSCREW_NO_KEY_RELEASES"))
    terminal = own_terminal(TerminalOptions(args.ascii, not args.no_color, releases))
    with Signals() as signals, contextlib.closing(Speaker()) as speaker:
        try:
            terminal.enter()
            app.carry_out(start, now())
            gc.freeze()  # a collection of all that start-up made would stall a frame
            gc.enable()
            Loop(app, [terminal], signals, speaker).run()
        finally:
            app.close()
            terminal.leave()
            if app.session.games or app.session.daily:
                from ratscrew.cli.exit_summary import exit_summary

                say_if_heard(exit_summary(app.session), ascii_only=args.ascii)


def _require_terminal(other_way: str = "") -> None:
    for name, stream in (("input", sys.stdin), ("output", sys.stdout)):
        if not (stream and stream.isatty()):
            raise Failure(f"standard {name} is not a terminal; run it in one{other_way}")
    if os.environ.get("TERM") == "dumb":
        raise Failure("TERM=dumb can't move the cursor; use another terminal, or set TERM=xterm")


def _check_record(path: Path | None) -> None:
    if path and os.path.lexists(path):
        raise Failure(f"{path} already exists, and is never overwritten; give --record a new name")


def _check_auto_place(session: Session) -> None:
    people = session.new_setup().people_names if session.flags.auto_place else ()
    seats = ("1",) if "level" in session.flags.options else ("1", "2")
    for who in session.flags.auto_place or ():
        if who not in (*seats, *people):
            choices = ", ".join((*seats, *people))
            raise Failure(
                f"--auto-place: {who[:40]!r} is no person here; choose from {choices}", USAGE
            )
