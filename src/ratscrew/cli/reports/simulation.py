"""The results of simulated games, as the object that `simulate --json` prints, and as text."""

from typing import Any

from ratscrew.engine.rules import changes
from ratscrew.match.setup import Setup
from ratscrew.match.simulation import MOST_CARDS, Totals, interval
from ratscrew.match.tally import bins, median
from ratscrew.text.charts import histogram
from ratscrew.text.wording import changed_rules, count


def simulation_figures(totals: Totals, setup: Setup, players: tuple[str, str]) -> dict[str, Any]:
    return {
        "games": totals.games,
        "wins": totals.wins,
        "unfinished": totals.unfinished,
        "cards": totals.cards,
        "piles": totals.piles,
        "races_won": totals.races,
        "median_cards": median(totals.by_cards),
        "median_seconds": median(totals.by_seconds),
        "players": players,
        "seed": setup.seed,
        "rules": changes(setup.rules),
        "minutes": setup.minutes,
    }


def simulation_text(totals: Totals, setup: Setup, players: tuple[str, str]) -> str:
    games = totals.games
    rules = ", ".join(changed_rules(setup.rules)) or "basic rules"
    if setup.minutes:
        rules += f", {count(setup.minutes, 'minute')}"
    lines = [f"{count(games, 'game')}, {' against '.join(players)}, {rules}, seed {setup.seed}"]
    lines += "", f"  {'':<19}{'wins':>7}{'rate':>8}{'95% interval':>17}{'races won':>11}"
    for seat, (player, wins) in enumerate(zip(players, totals.wins, strict=True)):
        span = "{:.1%}–{:.1%}".format(*interval(wins, games))
        lines.append(
            f"  Player {seat + 1} {player:<10}{wins:>7,}{wins / games:>8.1%}{span:>17}"
            f"{totals.races[seat]:>11,}"
        )
    if totals.unfinished:
        lines.append(f"  {totals.unfinished:,} unfinished, cut off at {MOST_CARDS:,} cards")
    lines += "", f"Mean: {totals.cards / games:,.0f} cards and {totals.piles / games:,.0f} piles"
    cards = median(totals.by_cards)
    seconds = median(totals.by_seconds)
    if cards is not None and seconds is not None:
        lines.append(f"Median finished game: {cards:,} cards, {seconds / 60:.1f} minutes")
        step = 60 * max(1, round(seconds / 180))
        rows = [(start // 60, number) for start, number in bins(totals.by_seconds, step, 12)]
        lines += "", *histogram(rows, "min")
    return "\n".join(lines)
