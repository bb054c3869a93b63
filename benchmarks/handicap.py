"""Two simulated people and the moving handicap. Seeded, so the same on every machine."""

from tests.match.stand_ins import milker_wins, offered_a_handicap, quicker_wins_after_the_offer


def main():
    for minutes in (None, 2):
        print(f"  games of {minutes} minutes" if minutes else "  games for the whole deck")
        for gap in (0, 100, 300):
            offered = offered_a_handicap(gap, 500, minutes)
            line = f"    {gap} ms apart: offered after {offered:.0%} of first games"
            if gap:
                won = quicker_wins_after_the_offer(gap, 500, minutes)
                line += f", and then the quicker wins {won:.1%} of three"
            print(line, flush=True)
        for cards in (2, 3, 4, 6):
            won = milker_wins(cards, 1500, minutes)
            print(f"    letting piles of up to {cards} cards go wins {won:.1%}", flush=True)
