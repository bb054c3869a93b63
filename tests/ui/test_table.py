"""Each rule of docs/decisions.md as the players meet it, and the screens over the table."""

import random

import pytest

from ratscrew.match import timing
from ratscrew.storage.folders import saved_games
from ratscrew.ui.kit.events import Key, Tick
from tests.driver import Driver, at_table, with_a_child
from tests.match.stand_ins import DOUBLES
from tests.support import DOUBLE, EXAMPLE, PLAIN, moves, recorded


@pytest.mark.parametrize(("keys", "winner"), [("s+l", "Ana"), ("l+s", "Ben")])
def test_first_press_wins(keys, winner):
    game = at_table(DOUBLE).press(f"a k 300 {keys}")
    game.says(f"{winner} wins it by under 1 ms")
    assert game.panel(winner).badge.note == ("+2 cards", "300 ms")


def test_every_card_is_seen():
    at_table(PLAIN, "--pace", 300).press("a k 299").sees("1 in the pile").press("1").sees(
        "2 in the pile"
    )


def test_a_waiting_pile_stays_open():
    game = at_table("JH 2C / 4S 9D").press("a k").wait(timing.WAIT - 1).lacks("takes")
    game.wait(1).sees("Ana takes 2 cards")


def test_the_slower_slapper_is_not_punished_and_all_is_recorded():
    at_table(DOUBLE).press("a k 400 s 23 l").sees("by 23 ms").sees("400 ms +423 ms")
    assert moves() == "place1 place2 slap1 late2"
    assert recorded().rulings[3].margin_ms == 23


def test_a_hammered_slap_key_stops_counting_until_it_rests():
    game = at_table(DOUBLE).press("s s s a k s l").sees("(?s)LIFT YOUR.*HAND")
    assert game.moves == "place1 place2 slap2"
    game.wait(timing.BURST - 1).sees("(?s)LIFT YOUR.*HAND").wait(1).lacks("LIFT")


def test_a_slapped_pile_stays_on_show_and_only_its_words_outlast_the_next_card():
    game = at_table(DOUBLE).press("a k 400 s").wait(timing.SHOW - 1).sees("5♥")
    assert game.wait(1).table.pile == ()
    assert game.panel("Ana").badge.sign == "hand"
    assert game.press("a").panel("Ana").badge is None
    game.press("1499").sees("400 ms").press("1").lacks("400 ms")
    assert game.app.due == timing.NEVER


def test_pause_hides_the_pile_and_stops_the_clock():
    game = at_table(DOUBLE).press("a k 200 escape").sees("Resume").lacks("♠")
    game.press("9000 s enter").sees("Get ready").lacks("♠")
    assert game.table.cover.countdown == 3
    assert game.press("1799 l").table.cover.countdown == 1
    game.press("1").sees("2 in the pile")
    game.press("450 l").sees("Ben takes 2 cards").lacks("450 ms")
    assert game.moves == "place1 place2 slap2"
    assert game.game.rulings[-1].ms == 450


def test_a_slap_that_comes_with_esc_counts():
    at_table(DOUBLE).press("a k 300 escape+l").sees("Resume").sees("4 cards +6 cards")


def test_esc_breaks_off_the_countdown():
    at_table(PLAIN).press("a escape enter 700 escape 5000").sees("Resume")


def test_a_key_held_through_the_countdown_wins_nothing():
    game = at_table(DOUBLE).press("a k escape enter 1700 s 40 s 40 s 40 s")
    assert game.sees("2 in the pile").moves == "place1 place2"


def test_the_rules_open_from_the_table_and_from_the_pause_menu():
    game = at_table(EXAMPLE, "--flush").press("?").sees("Flush +2♥ 9♥ K♥ 5♥ +four of one suit")
    game.press("enter").sees("Ana starts").press("escape ?").sees("Or win a challenge")
    assert game.press("escape").sees("Resume").press("q").ended
    assert saved_games() == []


def test_the_rules_pause_the_game_and_lead_back_through_the_countdown():
    game = at_table(DOUBLE, "--cpu", "expert").press("a ? 9000 enter").sees("Get ready")
    assert game.moves == "place1"


def test_the_rules_scroll_in_a_small_window():
    game = at_table(EXAMPLE, "--flush", size=(40, 12)).press("?").sees("more ↓").sees("Win every")
    game.press("down").lacks("Win every").press("up up").sees("Win every")
    game.press("space space space").lacks("more ↓").press("up").sees("more ↓")


def test_the_cpu_slaps_later_by_as_long_as_the_pause():
    game = at_table("5H / 5S", "--cpu", "expert", "--seed", 1).press("a").wait_for("2 in the pile")
    game.press("escape 9000 enter 1800 170").sees("2 in the pile").lacks("takes")
    game.wait_for("Horus takes 2 cards", 1000)


def test_a_handicap_lets_the_other_player_win_the_race():
    game = at_table(DOUBLE, "--handicap", "1:150").says("Ana's slaps land later.").lacks("adj")
    game.press("a k 300 s 20 l 150").lacks("land later|150").says("delayed")
    game.says("Ben wins it, thanks to the delay").sees("300 ms +320 ms")
    at_table(DOUBLE, "--handicap", "1:150").press("a k 300 l 20 s").lacks("wins it")


def test_a_handicapped_slap_takes_the_pile_when_it_lands():
    game = at_table(DOUBLE, "--handicap", "1:500").press("a k 300 s 499").lacks("takes")
    game.press("1").sees("Ana takes")


def test_the_frame_drawn_ahead_is_the_next_cards():
    game = Driver("-y", "--seed", 7, "--pace", 0)
    for _ in range(12):
        if placer := game.wait(2300).game.scene.game.placer:
            ahead = game.app.next_view(game.viewer)
            assert game.press("ak"[placer - 1]).app.view(game.viewer) == ahead


@pytest.mark.parametrize("flags", [(), ("--handicap", "1:300", "--ten-stops", "--tens")])
def test_drawing_ahead_changes_no_frame_and_no_ruling(flags):
    ahead, plain = twins = [Driver("-y", "--seed", 7, *flags) for _ in range(2)]
    luck = random.Random(1)
    for step in luck.choices([*"aakksl", "90", "600", "600", "notice"], k=1500):
        if luck.random() < 0.5:
            ahead.app.next_view(ahead.viewer)
        for game in twins:
            game.app.session.notify("Disk full") if step == "notice" else game.press(step)
        assert ahead.app.view(ahead.viewer) == plain.app.view(
            plain.viewer
        )  # all that is drawn from
        if plain.game.scene.game.winner:
            break
    assert ahead.game.rulings == plain.game.rulings
    assert {"place", "slap", "late"} <= {ruling.move for ruling in plain.game.rulings}


def test_a_cards_time_starts_when_its_frame_has_gone_out():
    game = at_table(DOUBLE).press("a")
    game.stalled = True
    game.press("k 300 l 300")
    game.stalled = False
    game.press("250 s").sees("250 ms")
    assert game.moves == "place1 place2 slap1"


def test_the_cpu_takes_no_card_that_was_never_drawn_and_a_long_stall_pauses():
    game = at_table(DOUBLE, "--cpu", "expert", "--seed", 1).press("a")
    game.stalled = True
    game.press("3000 s").sees("Resume").press("enter 9000").sees("Resume")
    assert game.moves == "place1 place2"


def test_a_program_that_was_stopped_comes_back_paused():
    game = at_table(DOUBLE, "--cpu", "easy", "--seed", 1).press("a").wait_for("2 in the pile")
    game.send(Tick(game.now + 5000)).sees("Resume")
    assert game.moves == "place1 place2"


def test_a_card_that_the_cpu_placed_during_a_short_stall_gets_its_whole_time():
    game = at_table(DOUBLE, "--cpu", "expert", "--seed", 1).press("a")
    game.now = game.app.due + 900
    game.send(Tick(game.now)).press("170 s").sees("170 ms")


def test_losing_focus_pauses():
    game = at_table(DOUBLE, "--cpu", "expert").press("a").away().press("9000").sees("Resume")
    assert game.press("enter 100").away().sees("Resume").moves == "place1"


def test_a_repeat_is_never_a_slap_and_a_release_ends_the_hold():
    game = at_table(PLAIN).press("a s 800 k 100")
    game.send(Key("s", game.now, "repeat")).sees("(?s)LIFT YOUR.*HAND")
    assert game.moves == "place1 slap1 place2"
    game.send(Key("s", game.now, "release")).lacks("LIFT").press("50 s 110")
    assert game.moves == "place1 slap1 place2 slap1"


def test_a_key_that_is_not_in_play_is_named_with_the_keys_that_are():
    game = (
        at_table(PLAIN).press("ф").sees("ф does nothing: Ana has A S, Ben has K L, or switch the")
    )
    game.press("a").lacks("does nothing")
    with_a_child(PLAIN).press("d").sees("d does nothing: Dad has A S, Mia has L *\n")
    at_table(PLAIN, "--cpu", "easy").press("d").says("d does nothing: press A S")
    Driver("drill").press("s 1300 d").says("d does nothing: press S")


def test_another_layout_plays_by_position_where_the_terminal_tells_it():
    game = at_table(PLAIN)
    assert game.send(Key("ф", 0, text="ф", alternatives=("ф", "a"))).moves == "place1"


def test_the_guess_at_shift_gives_way_to_a_chosen_key():
    assert at_table(DOUBLE, "--keys", "q,s,;,:").press("q ; 300 :").moves == "place1 place2 slap2"
    assert at_table(DOUBLE, "--keys", "q,s,k,;").press("q k 300 :").moves == "place1 place2 slap2"


@pytest.mark.parametrize("size", [(80, 24), (40, 12)])
def test_long_names_that_start_alike_are_told_apart(size):
    names = "Alexandra Montgomery Senior,Alexandra Montgomery Junior"
    at_table(PLAIN, "--names", names, size=size).sees("…Se.*…Ju")


def test_a_name_keeps_its_joiners():
    at_table(PLAIN, "--names", "علی\u200cرضا,👩\u200d🚀").sees("علی\u200cرضا").sees("👩\u200d🚀")


@pytest.mark.parametrize("trick", ["escape", "?", "focus", "resume"])
def test_against_a_cpu_no_pause_wins_the_card_that_is_on_top(trick):
    game = at_table(DOUBLE, "--cpu", "easy", "--seed", 1).press("a").wait_for("2 in the pile")
    game.press("200")
    if trick == "focus":
        game.away()
    elif trick == "resume":
        game.app.games.leave()
        game = Driver("resume")
    else:
        game.press(trick)
    game.press("5000 enter 1800").sees("(?s)no slap:.*paused").press("50 s 5000")
    assert "slap1" not in game.moves
    assert "slap2" in game.moves


def test_the_card_after_a_pause_can_be_won_again():
    game = at_table("2C 5H 9C / 8D 5S 7D", "--cpu", "easy", "--seed", 1).press("a")
    game.wait_for("2 in the pile").press("escape 500 enter 1800 1600 a").wait_for("4 in the pile")
    game.press("200 s").sees("Ana takes 4 cards")


def test_a_menu_key_that_comes_with_esc_reaches_the_pause_menu():
    assert at_table(PLAIN).press("a escape+q").ended


def test_a_ten_that_stops_a_challenge_says_so():
    at_table("KH 2C / 10S 3C", "--ten-stops").press("a k").says("Ben's 10 stops the challenge")
    at_table("KH 2C / 10S 3C").press("a k").lacks("stops the challenge")


def test_the_score_has_each_players_wins_on_their_side():
    game = at_table("5H / 5S", "--keys", "k,l,a,s").press("k a 300 l 2100").choose("rematch")
    assert [side.name for side in game.table.players] == ["Ben", "Ana"]
    assert game.table.corner == "0–1 in games"


def test_the_light_for_whose_turn_it_is_changes_at_most_every_170_ms():
    game = at_table(PLAIN).press("a 50 k")
    assert game.table.lit == 2
    assert game.wait(120).table.lit == 1


@pytest.mark.parametrize(
    ("deal", "keys", "shown", "mood"),
    [
        ("5H 2C / 4S 3D", "a", "1 in the pile", "calm"),
        ("5H 2C / 4S 3D", "a 300 s", "burns", "smug"),
        ("7H 2C / 4S 3D", "a 150 s", "Ana takes", "startled"),
        ("JH 2C / 4S 3D", "a", "Ana takes", "sour"),
        ("5H 2C / JS 3D", "a 2500 a", "Taweret takes", "smug"),
    ],
)
def test_the_cpus_face_follows_the_game(deal, keys, shown, mood):
    game = at_table(deal, "--cpu", "hippo", "--red-sevens", "--seed", 1).press(keys)
    assert game.wait_for(shown).table.players[1].face == ("hippo", mood)


def test_a_record_is_told_at_the_ending_and_not_during_play():
    at_table("5H / 5S").press("a k 400 s 2100").app.close()
    game = at_table(DOUBLES, "--piles", 1).press("a k 350 s").says("350 ms").lacks("yet")
    assert "best" not in game.app.sounds
    game.press("2100").says("Ana's fastest slap yet: 350 ms")


@pytest.mark.parametrize(
    ("keys", "left"),
    [("k,l,a,s", "Ben"), ("o,e,a,q", "Ben"), ("o,p,s,d", "Ana")],  # O and P are left on Dvorak
)
def test_the_players_change_sides_only_if_no_keyboard_has_them_the_other_way(keys, left):
    assert at_table(PLAIN, "--keys", keys).table.players[0].name == left
