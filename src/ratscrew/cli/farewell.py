"""The one line that stays in the shell: the result, and the commands that lead back to the game."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from ratscrew.cli.output import command_line
from ratscrew.engine.cards import format_deal
from ratscrew.engine.game import other
from ratscrew.match.setup import Setup
from ratscrew.screens.live import LiveGame
from ratscrew.storage.folders import games_folder
from ratscrew.text.wording import changed_rules


def farewell(games: Sequence[LiveGame], wins: Counter[int]) -> str:
    # A rematch that was left before its first card is not the news.
    last = next((game for game in reversed(games) if game.rulings), games[0])
    game, path = last.scene.game, Path(last.path)
    one, two = names = last.scene.names
    if game.winner:
        series = f" (series {wins[game.winner]}-{wins[other(game.winner)]})" * (wins.total() > 1)
        result = f"{names[game.winner - 1]} wins{series}."
    elif not last.rulings:
        result = "No card was placed."
    else:
        result = f"{one} {len(game.hand(1))}, {two} {len(game.hand(2))}."
        if last.unsaved:
            result += f" Not saved: {last.unsaved}."
        else:
            usual = path.parent == games_folder() and path.suffix == ".jsonl"
            result += f" Go on: {command_line('resume', *([] if usual else [path]))} |"
    return f"{result} Same deal: {command_line(*_deal_flags(last.setup))}"


def _deal_flags(setup: Setup) -> list[object]:
    flags: list[object] = [] if setup.shuffled else ["--deal", format_deal(setup.hands)]
    if setup.shuffled or setup.cpu:
        flags += "--seed", setup.seed
    if setup.swapped:
        flags.append("--swap")
    return flags + [word for rule in changed_rules(setup.rules) for word in f"--{rule}".split()]
