"""Games, rules and shorthand that tests of several layers share."""

import json
import random
from functools import lru_cache
from itertools import accumulate
from pathlib import Path

from hypothesis import strategies as st

from ratscrew import Game, Rules
from ratscrew.cli import main
from ratscrew.engine.cards import DECK, deal, parse_deal
from ratscrew.engine.rules import PENALTIES, SWITCHES
from ratscrew.match.conditions import Conditions
from ratscrew.match.cpu import seat_cpu
from ratscrew.match.delays import Delays
from ratscrew.match.match import Match
from ratscrew.match.referee import Referee
from ratscrew.match.seats import Seat
from ratscrew.match.setup import Setup
from ratscrew.match.simulation import play_out
from ratscrew.profile.players import Help
from ratscrew.storage.folders import drills_folder, saved_games
from ratscrew.storage.recorder import Recorder
from ratscrew.storage.recording import read
from tests.paths import DATA

CASES = json.loads((DATA / "cases.json").read_text())
EXAMPLE = CASES["games"][0]["deal"]
YOUNG = Help(no_burns=True, hints=True, auto_place=True, head_start=True, short_games=True)
DOUBLE = "5H 2C 9C 4C 3C / 5S 8D 6D 10D 7D"  # a double on the second card
PLAIN = "3H 2C 9C 4C 7C / 5S 8D 6D 10D 4D"
EVERY_RULE = Rules(
    **dict.fromkeys(SWITCHES, True) | {"slap_in": False}, penalty="sit-out", piles=10
)

# Drawn from one seed, since Hypothesis takes longer to draw each part than the test does to run.
lucks = st.integers(0, 2**32).map(random.Random)


def _any_rules(luck):
    switches = {name: luck.random() < 0.5 for name in SWITCHES}
    piles = luck.choice([None, luck.randint(1, 8)])
    return Rules(penalty=luck.choice(list(PENALTIES)), piles=piles, **switches)


any_rules = lucks.map(_any_rules)


def _any_hands(luck, most):
    cards = tuple(luck.sample(DECK, luck.randint(2, most)))
    cut = luck.randint(1, len(cards) - 1)
    return cards[:cut], cards[cut:]


def any_hands(most=52):
    return lucks.map(lambda luck: _any_hands(luck, most))


def rich_hands():
    """Few ranks, so that patterns and races are common."""
    few = [card for card in DECK if card.rank in (3, 5, 7, 12)]
    shuffles = lucks.map(lambda luck: tuple(luck.sample(few, 16)))
    return shuffles.map(lambda cards: (cards[:8], cards[8:]))


def streams(actions=("place", "place", "slap")):
    """Timed presses, with gaps at and around each of the referee's limits."""

    def stream(luck):
        gaps = [0, 1, 40, 119, 120, 250, 399, 400, 500, 1000, 1200, 1500]
        times = accumulate(luck.choices(gaps, k=luck.randint(40, 120)))
        return [(1, "place", 0), *((luck.choice([1, 2]), luck.choice(actions), at) for at in times)]

    return lucks.map(stream)


def play(deal, moves, **rules):
    """The game after moves such as "p1 p2 s1 c", and every event on the way."""
    game, seen = Game.from_deal(deal, rules=Rules(**rules)), []
    for move in moves.split():
        if move == "c":
            game, events = game.collect()
        else:
            game, events = (game.place if move[0] == "p" else game.slap)(int(move[1]))
        seen += events
    return game, seen


def referee_for(deal, pace=500, handicap=(0, 0), **rules):
    return Referee(Game.from_deal(deal, rules=Rules(**rules)), pace, Conditions(Delays(handicap)))


def run(referee, script):
    """Rulings for a script such as "p1@0 s2@300 pause@400 resume@900 tick@2000"."""
    match, rulings = Match(referee, [Seat(1), Seat(2)]), []
    for step in script.split():
        what, at = step.split("@")
        rulings += run_until(match, float(at))
        if what == "pause":
            match.pause()
        elif what == "resume":
            match.start(float(at))
        elif what != "tick":
            rulings += press(match, int(what[1]), "place" if what[0] == "p" else "slap", float(at))
    return rulings


def run_until(match, now):
    """Advance a match on a terminal that shows every card at once."""
    rulings = []
    for _ in range(100_000):
        if (due := match.due) > now:
            return rulings
        rulings += match.advance(due)
        match.start(due)
    raise AssertionError("something is always due")


def press(match, player, action, now):
    rulings = match.press(player, action, now)
    if not match.paused:
        match.start(now)
    return rulings


def setup_for(deal=EXAMPLE, rules=None, **more):
    return Setup(parse_deal(deal), 0, rules or Rules(), **more)


def cpu_game(seed, rules=None, levels=("hard", "hard"), **more):
    """The set-up and every ruling of a whole game, with CPUs standing in for the people."""
    setup = Setup(deal(seed), seed, rules or Rules(), **more)
    return setup, list(_played(setup, levels))


@lru_cache(maxsize=32)
def _played(setup, levels):
    cpus = [seat_cpu(level, seat, setup.rules, setup.seed) for seat, level in enumerate(levels, 1)]
    return tuple(play_out(Match(setup.referee(), cpus)))


def record(setup, rulings, path=None):
    recorder = Recorder(setup, path)
    recorder.write(rulings)
    recorder.close()
    return recorder.path


def recorded():
    """The latest saved game."""
    return read(Path(saved_games()[-1]))


def moves():
    """The moves of the latest saved game, such as "place1 slap2"."""
    return " ".join(f"{ruling.move}{ruling.player}" for ruling in recorded().rulings)


def printed(capsys, *words):
    """What a command prints with --json."""
    assert main([*words, "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def old_drills_file():
    """Where all drills were kept, up to their version 3."""
    return drills_folder().with_suffix(".jsonl")
