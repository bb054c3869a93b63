"""Timed games, the ladder and a young player, simulated. Seeded, so the same on every machine."""

from itertools import islice, pairwise
from statistics import mean

from benchmarks.rig import percentile
from ratscrew import Rules
from ratscrew.engine.cards import deal
from ratscrew.match.levels import LEVELS
from ratscrew.match.setup import Setup
from ratscrew.match.simulation import Trial
from tests.match.stand_ins import (
    blind_child_wins,
    blind_games,
    child_wins,
    false_records,
    stalling_leader_wins,
    whole_deck_games,
)

GAMES = 2000


def two_minute_games(*players):
    trial = Trial(Setup(deal(1), 1, Rules(), minutes=2), players, False)
    return list(trial.games(islice(trial.seeds(), GAMES)))


def main():
    seconds = [game.seconds for game in two_minute_games("medium", "medium")]
    middle, late = percentile(seconds, 0.5), percentile(seconds, 0.99)
    print(f"  an even 2-minute game: median {middle:.0f} s, p99 {late:.0f} s")
    minutes, covered = whole_deck_games(GAMES)
    lengths = ", ".join(f"{percentile(minutes, share):.1f}" for share in (0.5, 0.9, 0.99))
    print(f"  whole deck: median, p90, p99 {lengths} min; {covered:.0%} of patterns covered")
    for ms in (0, 3000):
        print(f"  a leader who waits {ms} ms wins {stalling_leader_wins(ms, 2 * GAMES):.1%}")
    print(f"  a young player at 1,500 ms wins {child_wins(200):.1%} of races against 400 ms")
    for every, cards in enumerate(("card", "second card", "third card"), 1):
        print(f"  one who slaps every {cards} wins {blind_child_wins(600, every):.1%} of games")
    for habit, places in (("usual", (400, 1200)), ("brisk", (200, 600))):
        records, timed = false_records(1500, places=places)
        print(
            f"  {habit} placing: a record under 315 ms in {records:.2%}, {timed:.1%} of races timed"
        )
    for taps in (0, 3):
        won = mean(game[-1].after.winner == 1 for game in blind_games(taps, 1000))
        print(f"  a blind slapper with {taps} extra taps wins {won:.1%}")
    for lower, upper in pairwise(LEVELS):
        games = two_minute_games(upper, lower)
        won = mean(game.winner == 1 for game in games)
        seconds = percentile([game.seconds for game in two_minute_games("medium", lower)], 0.5)
        print(
            f"  {upper} beats {lower} in {won:.1%}; medium against {lower} takes {seconds} s",
            flush=True,
        )
