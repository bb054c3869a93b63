"""What each step of the ladder deals, who wins it, and how often the advice is right. Seeded."""

from statistics import mean, median

from benchmarks.rig import now
from ratscrew.series.ladder import STEPS
from tests.series.climbers import WEAKNESSES, advice_after_five_games, climb, ladder_game, stars_won

GAMES = 300
SEEDS = range(2000, 2000 + GAMES)  # not those that the thresholds were chosen on
PLAYERS = range(SEEDS.start // 5, SEEDS.stop // 5)


def main():
    for step in STEPS:
        taken = []
        for seed in SEEDS:
            started = now()
            ladder_game(step, seed)
            taken.append(now() - started)
        games = {
            level: [climb(step, level, seed) for seed in SEEDS]
            for level in ("medium", "expert", "gambler")
        }
        cards = [cards for _, cards in games["medium"]]
        wins = (f"{level} {mean(won for won, _ in played):.0%}" for level, played in games.items())
        print(
            f"  {step.teaches}: {median(map(len, cards)):g} times,",
            f"at most once in {mean(len(each) <= 1 for each in cards):.0%},",
            f"first at card {median(min(each, default=999) for each in cards):g};",
            f"{', '.join(wins)}; arranged in {median(taken):.0f} ms, at worst {max(taken):.0f}",
        )
        stars = [stars_won(step, "expert", seed) for seed in SEEDS]
        print(
            f"    expert has the third star in {mean(s[2] for s in stars if s[0]):.0%} of its wins"
        )
        told = []
        for weakness in (*WEAKNESSES, "no weakness"):
            named = [advice_after_five_games(step, weakness, player) for player in PLAYERS]
            wrong = mean(name not in (None, step.teaches) for name in named)
            told.append(
                f"{weakness} {named.count(step.teaches) / len(PLAYERS):.0%} and {wrong:.0%}"
            )
        print(f"    advice names it, and another: {', '.join(told)}", flush=True)
