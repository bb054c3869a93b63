"""What the parts without a screen refuse, and what a seed gives, word for word."""

import itertools

from ratscrew import Game, IllegalMove, Rules
from ratscrew.engine.cards import Card, format_deal
from ratscrew.match.rulings import make_move
from ratscrew.profile.keys import alternatives, fold, label, parse_keys, refusal
from ratscrew.series.arranging import Arranger
from ratscrew.series.ladder import STEPS


def outcome(function, *args, **named):
    try:
        return function(*args, **named)
    except (TypeError, ValueError, IllegalMove) as error:
        return f"{type(error).__name__}: {error}"


def after(moves, deal="5H 2C 3C / 5S 9D", **rules):
    game = Game.from_deal(deal, Rules(**rules))
    for move, player in map(str.split, filter(None, moves.split(","))):
        game, _ = getattr(game, move)(int(player))
    return game


def test_snapshot_of_what_the_api_refuses(said):
    for seed in (-1, "7", 1.5):
        said.add(f"{outcome(Game.from_seed, seed)}")
    for deal in (5, "5H", "5H /", "5H / 5H", "5H / " + "X" * 30):
        said.add(f"{outcome(Game.from_deal, deal)}")
    for rules in ({"x": 1}, {"tens": "yes"}, {"penalty": "x"}, {"piles": 0}):
        said.add(f"{outcome(Rules, **rules)}")
    said.add(f"{outcome(Game.from_seed, 1, {'tens': True})}\n{outcome(Card, 14, 'H')}")
    said.add(f"{outcome(after('').hand, 3)}")
    said.check()


def test_snapshot_of_each_move_in_each_position(said):
    positions = (
        after(""),
        after("place 1"),
        after("place 1,slap 2", penalty="sit-out"),
        after("place 1,slap 1,place 2", penalty="sit-out"),
        after("place 1,place 2,slap 1"),
        after("place 1,place 2", "JH 2C / 3S 9D"),
        after("place 1,place 2,slap 2", "5H / 5S"),
    )
    moves = ("place", "slap", "collect", "delay", "let-off", "late", "time", "finish", "resign")
    for (at, game), move, player in itertools.product(enumerate(positions), moves, (1, 2)):
        ruling = outcome(make_move, game, 0, move, player)
        said.add(f"{game}\n{at}: {move} {player}: {getattr(ruling, 'after', ruling)}")
    said.check()


def test_snapshot_of_keys(said):
    for key in ("a", "!", "1", "é", "ς", "ß", " ", "tab", "ctrl-x", "alt-x", "esc", "f1", "?"):
        typed = fold(key) if len(key) == 1 else key
        said.add(f"{key!r}: {typed} {label(typed)} {alternatives(typed)} {refusal(typed, ['a'])}")
    for words in ("A| ", "comma|Left", "e\u0301|s", "a|s|k", "a|" + "x" * 30):
        said.add(f"{words!a}: {outcome(parse_keys, words.split('|'))}")
    said.check()


def test_snapshot_of_arranged_deals(said):
    for step, seed in itertools.product(STEPS[:2] + STEPS[4:6], (1, 2)):
        arranger = Arranger(step, seed)
        tries = len(list(arranger.steps()))
        said.add(f"{step.teaches} {seed}, in {tries} tries: {format_deal(arranger.hands)}")
    said.check()
