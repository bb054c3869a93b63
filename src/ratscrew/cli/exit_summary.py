"""The one line that stays in the shell: the result, and the commands that lead back to the game."""

from ratscrew.cli.output import command_line
from ratscrew.engine.cards import format_deal
from ratscrew.engine.game import other
from ratscrew.engine.rules import SWITCHES, changes
from ratscrew.match.setup import Setup
from ratscrew.profile.flags import Flags
from ratscrew.profile.settings import Settings
from ratscrew.text.records import share_line
from ratscrew.ui.kit.session import Session


def exit_summary(session: Session) -> str:
    lines = [game_summary(session)] if session.games else []
    if session.daily:
        lines.append(share_line(session.daily[0], counts=session.daily[1]))
    return "\n".join(lines)


def game_summary(session: Session) -> str:
    # A rematch that was left before its first card is not the news.
    last = next((game for game in reversed(session.games) if game.rulings), session.games[-1])
    game, wins = last.scene.game, session.wins(last.setup)
    one, two = names = last.scene.names
    if game.winner:
        series = f" (series {wins[game.winner]}-{wins[other(game.winner)]})" * (wins.total() > 1)
        result = f"{names[game.winner - 1]} wins{series}."
    elif not last.rulings:
        result = "No card was placed."
    else:
        result = f"{one} {len(game.hand(1))}, {two} {len(game.hand(2))}."
        if not last.unsaved:
            resume = ("host", "--resume") if last.guest else ("resume",)
            result += f" Go on: {command_line(*resume, last.path)} |"
    if fault := next((game.unsaved for game in reversed(session.games) if game.unsaved), None):
        result += f" {'Not saved' if last.unsaved else 'An earlier game is not saved'}: {fault}."
    return f"{result} Same deal: {command_line(*same_game(last.setup, session.settings))}"


def same_game(setup: Setup, remembered: Settings) -> list[object]:
    """The flags that deal this game again, whatever is remembered."""
    flags: list[object] = ["-y", *(("--cpu", setup.cpu) if setup.cpu else ["--two-player"])]
    flags = ["host"] if setup.remote else flags
    unflagged = Flags(options={"multiplayer": not setup.cpu, "level": setup.cpu or "easy"})
    if setup.names != unflagged.seated(remembered):
        flags.append(f"--names={','.join(setup.names)}")
    usual = unflagged._replace(names=setup.names).setup(remembered, int)
    if setup.keys != usual.keys:
        flags.append("--keys=" + ",".join("comma" if key == "," else key for key in setup.keys))
    if setup.pace != usual.pace:
        flags += "--pace", setup.pace
    if setup.hints != usual.hints:
        flags.append("--hints" if setup.hints else "--no-hints")
    if setup.auto_place != usual.auto_place:
        helped = ",".join(map(str, setup.auto_place))
        flags += ("--auto-place", helped) if helped else ["--no-auto-place"]
    if (delay := max(setup.handicap)) or any(usual.handicap):
        flags += "--handicap", f"{setup.handicap.index(delay) + 1}:{delay}"
    for rule in changes(setup.rules) | changes(remembered.rules):
        value, name = getattr(setup.rules, rule), rule.replace("_", "-")
        flags += [f"--no-{name}"] if not value else [f"--{name}", value][: 2 - (rule in SWITCHES)]
    if setup.shuffled or setup.cpu:
        flags += "--seed", setup.seed
    if not setup.shuffled:
        flags += "--deal", format_deal(setup.hands)
    return flags + ["--swap"] * setup.swapped
