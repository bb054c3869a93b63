"""Help for the slower player, and the two rules that change what is seen."""

from dataclasses import replace

import pytest

from ratscrew import Card, Game, Rules
from ratscrew.cli.output import Failure
from ratscrew.engine.cards import DECK, JOKERS
from ratscrew.match import timing
from ratscrew.storage.settings import SettingsFile
from tests.driver import Driver, at_table, seat_players
from tests.paths import DATA
from tests.support import DOUBLE, PLAIN, cpu_game, play, recorded


@pytest.mark.parametrize("who", ["2", "Ben"])
def test_auto_place_places_after_the_same_wait_whatever_lies_there(who):
    for deal in (PLAIN, "5H 5C / 5S 8D"):
        game = at_table(deal, "--auto-place", who).press("a 1400 a").wait(timing.AUTO_PLACE - 1)
        assert game.moves == "place1 place2 place1"
        assert game.wait(1).moves.endswith("place1 place2")


def test_with_auto_place_one_key_each_plays_a_game_and_it_resumes():
    game = at_table("5H / 5S", "--auto-place", "1,2").wait_for("1 in the pile")
    game.app.games.leave()
    Driver("resume").press("enter").wait_for("2 in the pile").press("300 l").sees("Ben takes")


def test_auto_place_names_who_can_have_it():
    with pytest.raises(Failure, match="'Cy' is no person here; choose from 1, 2, Ana, Ben"):
        at_table(PLAIN, "--auto-place", "Cy")


def test_a_hint_names_a_pattern_only_once_it_has_lain_and_only_if_asked_for():
    game = at_table(DOUBLE, "--hints").press("a 2000").lacks("!").press("k").wait(timing.HINT - 1)
    assert game.lacks("Slap!").table.picked == ()
    assert game.wait(1).sees("Two fives! Slap!").table.picked == (0, 1)
    assert game.press("a").lacks("Slap!").table.picked == ()
    assert recorded().setup.hints
    at_table(DOUBLE).press("a k 9000").lacks("Slap!")


@pytest.mark.parametrize("size", [(80, 24), (40, 12)])
def test_a_pattern_that_both_missed_is_mentioned_after_a_take_but_never_with_a_slap(size):
    game = at_table("5H JC 9C / 5S 2D 8D", size=size).press("a k 2000 a k 300").lacks("missed")
    game.press("900").sees("Both missed: Double").sees(r"\+4 cards")
    at_table("5H 2C 9C / 5S 2D 8D", size=size).press("a k 2000 a k 300 s").lacks("missed")
    at_table(DOUBLE).press("a k 300 s").lacks("missed")


def test_jokers_join_the_deck_and_are_slapped_on_sight():
    game = Game.from_seed(7, Rules(jokers=True))
    assert {*game.hand(1), *game.hand(2)} == {*DECK, *JOKERS}
    assert len(game.hand(1)) == 27
    assert str(Card(0, "R")) == "JR"
    at_table("JR 2C / 5S", "--jokers").press("a").sees("Joker, 1 in").press("300 l").sees(
        "Ben takes"
    )
    assert Driver("-y", "--jokers").press("a").game.setup.shuffled


def test_top_card_only_hides_what_lies_beneath_until_it_is_taken():
    game = at_table(DOUBLE, "--top-card-only").press("a").sees("♥").press("k").lacks("♥")
    game.press("300 s").sees("5♥ +5♠")


def test_replay_has_home_end_and_a_bar():
    game = Driver("replay", DATA / "v1" / "example.jsonl")
    assert game.press("end").sees("paused 19/19").table.progress == 1
    assert game.press("home").sees("paused 0/").table.progress == 0


def test_without_challenges_a_face_card_is_ordinary_and_the_last_card_takes_the_pile():
    game, events = play("KH 2C / 3S AD", "p1 p2 p1 p2 c", challenges=False)
    assert (events[-2].kind, game.winner) == ("take", 2)
    table = at_table("KH 2C / 3S AD", "--no-challenges").press("a").says("no challenges")
    assert table.table.challenge is None
    assert table.app.sounds[-1] == "card"
    table.press("?").says("Face cards are ordinary cards").lacks("chances")


def test_any_ten_can_be_slapped_alone():
    at_table("10H 2C / 5S", "--any-ten").press("a 300 l").says("Ben takes 1 card")
    at_table("10H 2C / 5S 3D").press("a 300 l").says("Wrong slap by Ben")


@pytest.mark.parametrize("slap_in", [True, False])
@pytest.mark.parametrize("levels", [("never", "never"), ("gambler", "hard")])
def test_a_game_without_challenges_ends(levels, slap_in):
    rules = Rules(challenges=False, any_ten=True, slap_in=slap_in)
    assert all(cpu_game(seed, rules, levels)[1][-1].after.winner for seed in range(4))


def a_child_without_challenges():
    seat_players("Dad", "Mia", "Mum")
    game = Driver().visit("With a child").lacks("Hints").choose("Mia").sees("Place their cards +✓")
    return game.sees("No challenges +· off").choose("No challenges")


def test_no_challenges_is_a_childs_own_help():
    game = a_child_without_challenges()
    assert not game.home().says("no challenges").deal().rules.challenges
    assert Driver("-y", "--names", "Dad,Mum").game.setup.rules.challenges
    assert Driver("-y", "--challenges").game.setup.rules.challenges
    assert not Driver("ladder", "--names", "Mia").choose("play").game.setup.rules.challenges
    assert (
        Driver("tournament", "--names", "Mia,Dad,Mum").choose("start").game.setup.rules.challenges
    )


def test_the_rules_page_shows_that_help_and_can_end_it():
    game = a_child_without_challenges().visit("House rules").go_to("Challenges")
    assert game.sees("Challenges +· off").choose("Challenges").deal().rules.challenges


def test_a_child_who_likes_to_turn_over_their_own_cards_has_that_switch_at_hand():
    setup = Driver().visit("With a child").choose("Player 2", "Place their", "Deal").game.setup
    assert (setup.young, setup.auto_place) == ((2,), ())


def test_the_length_is_the_whole_deck_or_one_of_a_few_times():
    assert len(Driver().go_to("Length")._form.row.choices) == 5
    SettingsFile().save(lambda settings: replace(settings, rules=Rules(piles=15)))
    assert Driver().says("15 piles").deal().rules.piles == 15
