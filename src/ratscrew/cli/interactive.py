"""The commands that take over the terminal."""

import contextlib
import gc
import os
import sys
from argparse import Namespace
from pathlib import Path

from ratscrew.app.app import App
from ratscrew.app.hosting import CantHost
from ratscrew.app.loop import Loop
from ratscrew.app.signals import Signals
from ratscrew.app.world import real_world
from ratscrew.cli.arguments import flags_of
from ratscrew.cli.exit_summary import exit_summary
from ratscrew.cli.output import USAGE, Failure, say_if_heard
from ratscrew.cli.saved import load_settings, recording_at
from ratscrew.sound.speaker import Speaker
from ratscrew.storage.folders import any_saved_game
from ratscrew.terminal.own import own_terminal
from ratscrew.terminal.ports import now
from ratscrew.terminal.terminal import TerminalOptions
from ratscrew.ui.history.replay import Replay
from ratscrew.ui.home.home import Home
from ratscrew.ui.hosting.lobby import Lobby, SavedGame
from ratscrew.ui.kit.effects import Deal, Go, StartDrill
from ratscrew.ui.kit.screen import Effects, Open
from ratscrew.ui.kit.session import Session
from ratscrew.ui.tournament.board import Board


def play(args: Namespace) -> None:
    app = _app(args)
    setup = app.session.next_setup()
    _check_auto_place(args, setup.people_names)
    _run(app, args, [Deal(setup) if args.yes else Open(Home(app.session))])


def learn(args: Namespace) -> None:
    _run(_app(args), args, [Go("lesson")])


def drill(args: Namespace) -> None:
    _run(_app(args), args, [StartDrill(seconds=args.seconds, pattern=args.pattern, seed=args.seed)])


def daily(args: Namespace) -> None:
    _run(_app(args), args, [StartDrill(daily=True, day=args.date)])


def ladder(args: Namespace) -> None:
    _run(_app(args), args, [Go("ladder")])


def tournament(args: Namespace) -> None:
    entrants = args.names
    args.names = ()  # they take no seats
    app = _app(args)
    session = app.session
    going_on = session.settings.current_tournament().entrants
    _check_auto_place(args, entrants or tuple(entrant.name for entrant in going_on))
    _run(app, args, [Open(Board(session, entrants))])


def host(args: Namespace) -> None:
    file = None if args.resume is True else args.resume
    saved = args.resume and recording_at(file, unfinished=True, remote=True)
    if saved and (saved.setup.cpu or saved.game.winner):
        raise Failure(f"{saved.path} is not an unfinished game between two people")
    app = _app(args)
    _check_auto_place(args, (app.session.seated[0].name, app.flags.guest_name))
    try:
        app.host()
    except CantHost as error:
        raise Failure(error) from None
    if saved and (guest := app.session.guest):
        game = SavedGame(str(saved.path), saved.with_todays_players(app.session.settings))
        _run(app, args, [Open(Lobby(app.session, guest, game))])
    else:
        _run(app, args, [Go("host")])


def resume(args: Namespace) -> None:
    path = recording_at(args.file, unfinished=True).path
    app = _app(args)
    _run(app, args, [Open(app.games.go_on(path, now()))])


def replay(args: Namespace) -> None:
    recording = recording_at(args.file)
    app = _app(args)
    setup = recording.with_todays_players(app.session.settings)
    _run(app, args, [Open(Replay(setup, recording.rulings, app.session.look(setup), args.speed))])


def _app(args: Namespace) -> App:
    record_to: Path | None = getattr(args, "record", None)
    if record_to and os.path.lexists(record_to):
        raise Failure(f"{record_to} already exists, and is never overwritten; give a new name")
    _require_terminal(has_json="json" in args)
    file = load_settings()
    session = Session(real_world())
    session.keeps_scores = not record_to
    session.newcomer = not any_saved_game()
    session.over_ssh = any(map(os.environ.get, ("SSH_CONNECTION", "SSH_TTY")))
    return App(session, file, flags_of(args, file.settings), record_to)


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
            if summary := exit_summary(app, args.ascii):
                say_if_heard(summary)


def _require_terminal(*, has_json: bool) -> None:
    cure = "run it in one, or add --json" if has_json else "run it in one"
    for name, stream in (("input", sys.stdin), ("output", sys.stdout)):
        if not (stream and stream.isatty()):
            raise Failure(f"standard {name} is not a terminal; {cure}")
    if os.environ.get("TERM") == "dumb":
        raise Failure("TERM=dumb can't move the cursor; use another terminal, or set TERM=xterm")


def _check_auto_place(args: Namespace, people: tuple[str, ...]) -> None:
    choices = ("1", *people) if getattr(args, "cpu", None) else ("1", "2", *people)
    for who in args.auto_place or ():
        if who.casefold() not in map(str.casefold, choices):
            message = f"{who[:40]!r} is no person here; choose from {', '.join(choices)}"
            raise Failure(f"--auto-place: {message}", USAGE)
