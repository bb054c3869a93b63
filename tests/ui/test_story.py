"""An ending tells one story, and the recording bears it out."""

import re
from dataclasses import replace

import pytest
from hypothesis import given, settings

from ratscrew.engine.game import counts, other
from ratscrew.engine.rules import Rules
from ratscrew.match.cpu import seat_cpu
from ratscrew.match.match import Match
from ratscrew.match.rulings import leader, make_move
from ratscrew.match.setup import Setup
from ratscrew.match.simulation import play_out
from ratscrew.match.story import Story
from ratscrew.profile.players import id_for
from ratscrew.series.ladder import STEPS
from ratscrew.storage.folders import games_folder
from ratscrew.text.story import story_words
from ratscrew.text.styles import GOLD
from ratscrew.ui.ending.charts import CardsTaken
from ratscrew.ui.ending.heaps import Heaps, heights
from ratscrew.ui.kit.screen import Open
from ratscrew.ui.play.ending import Ending
from ratscrew.ui.play.live import LiveGame
from tests.driver import Driver
from tests.support import any_rules, lucks, record

NAMES = "Ana", "Ben"


def any_game(luck, rules):
    """Between friends, with a child, against a CPU or on the ladder. Some are stopped early."""
    step = luck.choice(STEPS)
    friends = Setup(names=NAMES, ids=tuple(map(id_for, NAMES)), game_id=f"{luck.random()}")
    alone = replace(friends, cpu=step.level, ids=friends.ids[:1])
    young = luck.choice([(1,), (2,), (1, 2)])
    setup = luck.choice(
        [
            friends,
            replace(friends, rules=rules, minutes=None if rules.piles else 1),
            replace(friends, young=young, no_burns=young, minutes=luck.choice([1, None])),
            replace(alone, minutes=1),
            replace(alone, rules=step.rules, minutes=2, series="ladder"),
        ]
    ).dealt(luck.randrange(10**6))
    levels = luck.choices(["medium", "hard", "expert"], k=2)
    cpus = [seat_cpu(level, at, setup.rules, setup.seed) for at, level in enumerate(levels, 1)]
    rulings = list(play_out(Match(setup.referee(), cpus)))
    last = luck.choice(rulings)
    if luck.random() < 0.2 and not last.after.winner and leader(last.after):
        stop = make_move(last.after, last.ms, luck.choice(["finish", "resign"]), leader(last.after))
        rulings = [*rulings[: rulings.index(last) + 1], stop]
    return setup, rulings


def at_the_ending(setup, rulings):
    record(setup, rulings)
    game = Driver("--names", ",".join(NAMES), size=(200, 40))
    session = game.app.session
    session.games.append(LiveGame(setup, session.look(setup), 0, rulings))
    game.app.carry_out([Open(Ending(session, session.games[-1], from_a_menu=False))], 0)
    return game.wait(2000)


def taken_by(rulings, way, player):
    """Counted afresh from the moves."""
    is_this_way = {
        "slaps": lambda r: r.take.by == "slap",
        "forfeits": lambda r: r.take.by == "forfeit",
        "challenges": lambda r: r.take.by == "challenge" and r.before.chances is not None,
        "last cards": lambda r: r.take.by == "challenge" and r.before.chances is None,
    }[way]
    return sum(
        r.take.cards for r in rulings if r.take and r.take.player == player and is_this_way(r)
    )


def check_the_sentence(sentence, setup, rulings):
    def lead(way):
        return taken_by(rulings, way, winner) - taken_by(rulings, way, other(winner))

    winner = rulings[-1].after.winner
    moves = {ruling.move for ruling in rulings}
    held = counts(rulings[-1].after)
    assert re.search(f"{NAMES[winner - 1]} (won|came|took every)", sentence)
    assert ("early" in sentence) == bool(moves & {"finish", "resign"})
    if score := re.search(r"(\d+)–(\d+)", sentence):
        assert tuple(map(int, score.groups())) == (held[winner - 1], held[other(winner) - 1])
    if "early" in sentence:
        return
    assert ("Time was up" in sentence) == ("time" in moves)
    assert score or setup.young or "time" not in moves
    fewest = min((counts(r.after)[winner - 1] for r in rulings if r.take), default=26)
    assert (f"came back from {fewest} card" in sentence) == (fewest <= 8)
    assert ("took more by slaps" in sentence) == (lead("slaps") < 0 and winner not in setup.young)
    if way := re.search(" on ([a-z ]+)", sentence):
        assert 0 < lead(way[1]) >= lead("slaps")
    else:
        assert fewest <= 8 or lead("slaps") <= 0


@settings(max_examples=60)
@given(lucks, any_rules)
def test_the_sentence_the_pictures_and_the_recording_agree(luck, rules):
    for older in sorted(games_folder().glob("*"))[:-2]:  # two are enough to have records
        older.unlink()
    setup, rulings = any_game(luck, rules)
    winner = rulings[-1].after.winner
    game = at_the_ending(setup, rulings)
    view = game.app.screens[-1].end_view(0)
    sentence = view.parts[0].text
    check_the_sentence(sentence, setup, rulings)
    assert len(game.says(sentence).app.screens[-1].hints()) <= 5

    for bars in (part for part in view.parts if isinstance(part, CardsTaken)):
        for way, cards in bars.taken.items():
            assert cards == (taken_by(rulings, way, 1), taken_by(rulings, way, 2))
            is_gold = bars._style_of(way) == GOLD
            assert is_gold == (f" on {way}" in sentence)
            assert not is_gold or cards[winner - 1] > cards[other(winner) - 1]
    heaps = [part for part in view.parts if isinstance(part, Heaps)]
    assert [tuple(part.praise) for part in heaps] == ([setup.young] if setup.young else [])
    if heaps and "early" not in sentence:
        for tallest in (5, 10, 31):
            layers = heights(heaps[0].cards, tallest)
            assert layers[winner - 1] > layers[other(winner) - 1]

    if told := re.search(r"(\w+)'s (fastest slap|best usual slap) yet: (\d+ ms)", game.words):
        name, which, ms = told.groups()
        statistics = Driver("--names", name, size=(200, 40)).visit("Statistics")
        assert statistics.app.screens[-1].title.endswith(name)
        statistics.press("tab").says(f"{which} {ms}")


def story(reason, cards=(52, 0), slaps=(9, 3), **more):
    return Story(1, reason, cards, {"slaps": slaps}, more.pop("time_was_up", False), **more)


@pytest.mark.parametrize(
    ("told", "words"),
    [
        (story("comeback", fewest=5), "Ana came back from 5 cards to take them all."),
        (
            story("comeback", (30, 22), fewest=1),
            "It ended at 30–22: Ana came back from 1 card to win.",
        ),
        (story("way", way="slaps"), "Ana won on slaps."),
        (
            story("way", (39, 13), (10, 44), way="challenges", time_was_up=True),
            "Time was up at 39–13: Ana won on challenges, though Ben took more by slaps.",
        ),
        (story("cards", slaps=(0, 0)), "Ana took every card."),
        (story("cards", (27, 25), (0, 0)), "It ended at 27–25: Ana won with more cards."),
        (story("resigned", (2, 50)), "Ben stopped early, so Ana won."),
        (story("finished early", (28, 22)), "Finished early at 28–22: Ana won with more cards."),
    ],
)
def test_each_kind_of_sentence(told, words):
    assert story_words(told, NAMES) == words


def test_an_unnamed_player_is_you():
    told = story("way", slaps=(3, 9), way="challenges")
    assert story_words(told, ("You", "Heket")).startswith("You won on")
    assert story_words(told, ("Heket", "You")).endswith("though you took more by slaps.")


def test_a_short_deal_is_no_comeback():
    setup = Setup(names=NAMES, ids=("a", "b"), rules=Rules()).dealt(1)
    setup = replace(setup, hands=(setup.hands[0][:6], setup.hands[1][:6]))
    cpus = [seat_cpu("hard", at, setup.rules, 1) for at in (1, 2)]
    at_the_ending(setup, list(play_out(Match(setup.referee(), cpus)))).lacks("came back")


def test_a_loser_who_had_a_head_start_is_praised():
    setup = Setup(names=NAMES, ids=("a", "b"), head_start=2, head_start_ms=0, minutes=0.5).dealt(3)
    cpus = [seat_cpu("expert", 1, Rules(), 3), seat_cpu("never", 2, Rules(), 3)]
    rulings = list(play_out(Match(setup.referee(), cpus)))
    at_the_ending(setup, rulings).says("Ana wins").says(", Ben")
