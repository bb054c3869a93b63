"""Two simulated people and the moving handicap. Seeded, so the same on every machine."""

from tests.match.stand_ins import evened_pairs, offered_a_handicap


def main():
    for minutes in (None, 2):
        print(f"  games of {minutes} minutes" if minutes else "  games for the whole deck")
        for gap in (0, 100, 300):
            offered = offered_a_handicap(gap, 500, minutes)
            line = f"    {gap} ms apart: offered after {offered:.0%} of first games"
            if gap:
                line += f", then {evened_pairs(gap, 500, minutes):.0%} of pairs are within 45-55%"
            print(line, flush=True)
