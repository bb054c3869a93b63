"""What stays in the shell: the result, and the commands that lead back to the game."""

from collections.abc import Iterator
from dataclasses import replace

from ratscrew.app.app import App
from ratscrew.cli.output import command_line, fitted
from ratscrew.engine.cards import format_deal
from ratscrew.engine.game import counts, other
from ratscrew.engine.rules import SWITCHES, changes
from ratscrew.match.setup import Setup
from ratscrew.profile.history import History
from ratscrew.profile.settings import Settings
from ratscrew.profile.terms import next_setup, with_these_playing
from ratscrew.storage import drills
from ratscrew.storage.history import with_ids
from ratscrew.storage.steps import finish
from ratscrew.text.cells import printable, shorten_names
from ratscrew.text.records import share_line
from ratscrew.ui.kit.session import Session
from ratscrew.ui.tournament.board import Board
from ratscrew.ui.tournament.standings import parting_words


def exit_summary(app: App, ascii_only: bool = False) -> str:
    session = app.session
    lines = []
    if session.daily:
        lines.append(share_line(session.daily, _that_days_drills(session)))
    if Board in app.opened and session.settings.tournament:
        lines.append(parting_words(session.settings.current_tournament()))
    lines.append(printable(session.drill_unsaved))
    if fault := app.settings_file.fault:
        lines.append(printable(f"The settings and running scores are not saved: {fault}"))
    lines = [fitted(line, ascii_only) for line in lines if line]
    return "\n".join([game_summary(app, ascii_only), *lines] if session.games else lines)


def _that_days_drills(session: Session) -> History:
    """Read afresh, since another window may have had the first try."""
    assert session.daily and session.daily.daily
    history = History(session.settings, session.world.today())
    for drill in finish(drills.read_all([], session.daily.daily)):
        history.add(with_ids(drill, session.settings))
    return history


def game_summary(app: App, ascii_only: bool = False) -> str:
    session = app.session
    # A rematch that was left before its first card is not the news.
    last = next((game for game in reversed(session.games) if game.rulings), session.games[-1])
    setup = last.setup
    wins = session.wins(last.setup)
    game = last.rulings[-1].after if last.rulings else None
    names = [fitted(name, ascii_only) for name in shorten_names(setup.names, 16)]
    if game is None:
        result = "No card was placed."
    elif game.winner:
        series = f" (series {wins[game.winner - 1]}-{wins[other(game.winner) - 1]})"
        result = f"{names[game.winner - 1]} wins{series if sum(wins) > 1 else ''}."
    else:
        result = f"{names[0]} {counts(game)[0]}, {names[1]} {counts(game)[1]}."
        if not last.unsaved:
            resume = ("host", "--resume") if setup.remote else ("resume",)
            result += f" Go on: {command_line(*resume, last.path)} |"
    if fault := next((game.unsaved for game in reversed(session.games) if game.unsaved), None):
        what = "Not saved" if last.unsaved else "An earlier game is not saved"
        result += fitted(f" {what}: {fault}.", ascii_only)
    tournament = session.settings.tournament
    if setup.series == "tournament" and tournament and not tournament.queue:
        return result
    if setup.series:
        return f"{result} Next: {command_line(setup.series)}"
    return f"{result} Same deal: {command_line(*same_game(setup, app.settings_file.settings))}"


def same_game(setup: Setup, remembered: Settings) -> list[object]:
    """The flags that deal this game again, whatever is remembered."""
    people = list(map(remembered.players.named, setup.people_names))
    seated = with_these_playing(remembered, people)
    usual = next_setup(replace(seated, level=setup.cpu or remembered.level))
    return [
        *_flags_for_who_plays(setup, remembered),
        *_flags_for_how_they_play(setup, usual),
        *_flags_for_the_rules(setup, usual, remembered),
        *_flags_for_the_cards(setup),
    ]


def _flags_for_who_plays(setup: Setup, remembered: Settings) -> Iterator[object]:
    if setup.remote:
        yield "host"
    else:
        yield from ("-y", "--cpu", setup.cpu) if setup.cpu else ("-y", "--two-player")
    names = setup.people_names
    if names != tuple(player.name for player in remembered.seated_players[: len(names)]):
        yield f"--names={','.join(names)}"


def _flags_for_how_they_play(setup: Setup, usual: Setup) -> Iterator[object]:
    if setup.keys != usual.keys:
        yield "--keys=" + ",".join("comma" if key == "," else key for key in setup.keys)
    if setup.pace != usual.pace:
        yield from ("--pace", setup.pace)
    if setup.hints != usual.hints:
        yield "--hints" if setup.hints else "--no-hints"
    if setup.auto_place != usual.auto_place:
        helped = ",".join(map(str, setup.auto_place))
        yield from ("--auto-place", helped) if helped else ["--no-auto-place"]
    delay = max(setup.handicap)
    if (delay or any(usual.handicap) or usual.handicap_moves) and not setup.handicap_moves:
        yield from ("--handicap", f"{setup.handicap.index(delay) + 1}:{delay}")


def _flags_for_the_rules(setup: Setup, usual: Setup, remembered: Settings) -> Iterator[object]:
    if setup.minutes:
        yield from ("--minutes", f"{setup.minutes:g}")
    elif usual.minutes and not setup.rules.piles:
        yield "--no-minutes"
    for rule in changes(setup.rules) | changes(remembered.rules) | changes(usual.rules):
        value = getattr(setup.rules, rule)
        name = rule.replace("_", "-")
        if not value:
            yield f"--no-{name}"
        elif rule in SWITCHES:
            yield f"--{name}"
        else:
            yield from (f"--{name}", value)


def _flags_for_the_cards(setup: Setup) -> Iterator[object]:
    if setup.shuffled or setup.cpu:
        yield from ("--seed", setup.seed)
    if not setup.shuffled:
        yield from ("--deal", format_deal(setup.hands))
    if setup.swapped:
        yield "--swap"
