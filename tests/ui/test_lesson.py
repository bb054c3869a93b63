from ratscrew.storage.folders import saved_games
from tests.driver import Driver
from tests.ui.learner import spot_three, up_to_playing_alone


def test_the_whole_lesson_with_wrong_keys_on_the_way():
    game = Driver("learn")
    seen = up_to_playing_alone(game, before_each_press="x enter")
    for shown in ("Double 7♣ 7♦: You take", "Sandwich 5♦ 2♣ 5♠", "Tutor gets", "burns 2♥"):
        assert shown in seen
    spot_three(game.sees("lesson 9/10")).sees("lesson 10/10")
    Driver().lacks(r"new\?")
    assert saved_games() == []
    game.press("enter").says("step 1 of 10")


def test_the_other_key_spoils_nothing():
    game = Driver("learn").press("s").says("Not S. Press A to place.").press("a a")
    game.says("Wait a moment").press("60000").says("2 in the pile").sees("lesson 1/")


def test_alone_the_learner_is_told_of_no_pattern_until_they_are_stuck():
    game = Driver("learn")
    up_to_playing_alone(game)
    game.press("900 a 1200")
    without_a_pattern = game.table.message, game.table.banner
    game.press("s").says("In a game, that burns a card").press("500 a 1200").says("4♦")
    assert (game.table.message, game.table.banner) == without_a_pattern
    assert game.table.picked == ()
    game.press("a").says("Look again").says("4♦").press("s").says("Spotted: 1 of 3")
    game.press("1000 a 1200 a 3900").lacks("Look again").press("100").says("Look again")


def test_esc_leaves_it_and_the_rules_do_not():
    assert Driver("learn").press("escape").ended
    assert Driver("learn").press("a ? enter 1200").says("2 in the pile").press("escape").ended
