"""The end screen, the clock, and the ways in which a game ends."""

import itertools
import json
import re
from dataclasses import replace

import pytest

from ratscrew import Rules
from ratscrew.cli import main
from ratscrew.engine.cards import deal, format_deal
from ratscrew.match.timing import NEVER
from ratscrew.storage.settings import SettingsFile
from ratscrew.text import colours
from ratscrew.text.cells import Size
from ratscrew.ui.draw.canvas import Canvas
from ratscrew.ui.draw.victory import draw_victory
from tests.driver import Driver, at_table, play_out, win_every_race, with_players
from tests.match.stand_ins import DOUBLES
from tests.support import DOUBLE, PLAIN, printed, recorded
from tests.ui.hosted import Hosted

SHORT = ("--minutes", 0.05)


def test_it_takes_no_letter_at_first_and_then_deals_again():
    game = at_table("5H / 5S").press("a k 300 l 999").lacks("won on").press("1")
    game.sees("Ben won on slaps").press("q d l 999").lacks("more").press("1 tab")
    game.sees(r"(?s)races.*Ana +0 .*Ben +1 .*swap hands").lacks("usual|missed")
    first = game.game.setup
    assert game.press("d").game.setup == replace(first, hands=first.hands[::-1])
    game.press("a k 300 s 2000").says("Games: Ana 1–1 Ben")
    assert game.press("enter").game.setup.shuffled


def test_the_rematch_keeps_the_speed_that_the_rival_reached():
    game = at_table("5H / 5S", "--cpu", "rival", "--seed", 1).press("a").wait_for("2 in the pile")
    game.press("300 s 2001")
    assert round(game.press("enter").game.setup.rival_ms) == 614


def test_after_an_easy_win_over_a_cpu_the_next_level_is_offered():
    game = at_table("5H / 5S", "--cpu", "easy", "--seed", 1).press("a").wait_for("2 in the pile")
    game.press("300 s 2001").sees("N play Bastet").lacks("slowed")
    assert game.press("n").game.setup.cpu == "medium"
    assert SettingsFile().settings.level == "medium"


def test_after_a_long_game_a_clock_is_offered(monkeypatch):
    monkeypatch.setattr("ratscrew.series.rematch.LONG_GAME", 1500)
    game = at_table("5H / 5S").press("a 1400 k 300 s 2001").sees("T quick game")
    assert game.press("t").game.setup.minutes == 2


def test_burn_3_is_offered_after_a_win_by_guessing_and_overrules_a_flag():
    game = at_table("5H / 5S", "--penalty", "none").press("a k 50 l 2000").sees("B burn three")
    assert game.press("b").game.setup.rules == Rules(penalty="burn-3")
    assert game.press("escape m space").game.setup.rules == Rules(penalty="burn-3")
    at_table("5H / 5S").press("a k 300 l 2000").lacks("B burn three")


def test_w_replays_the_closest_race_slowly_and_comes_back():
    races = "a k 300 s 50 l 1000 a k 400 s 4 l 1000 a k 300 s 90 l 2100"
    game = at_table(DOUBLES, "--piles", 3).press(races).sees("best race")
    game.press("w").sees("slow motion").wait_for("2♥, 2 in").press("1500").lacks("by 4 ms")
    game.press("200").sees("400 ms +404 ms").press("2100").sees("best race")
    assert game.press("enter").game.rulings == []


def test_a_child_who_lost_is_praised_for_something_true_and_keeps_their_head_start(capsys):
    game = with_players("Mia", "Dad").press("home enter").choose("Young")
    game = Driver("-y", "--deal", "5H 2C / 5S 2D 9C 8C 7C", "--pace", 0).wait_for("1 in the pile")
    game.press("k 500 s").sees("Mia takes")
    game.press("1000").wait_for("1 in the pile").press("k 300 l 800").says("Dad takes").lacks(" ms")
    game.press("1000 escape 500 f #2 #9 #5 #8 s 1100").says("Dad wins").sees(
        "Well played, Mia: you slapped 1 pile!"
    )
    assert game.press("enter").game.setup.head_start_ms > 700
    assert printed(capsys, "stats")["players"]["Dad"]["records"]["fastest_slap_ms"] is None


def test_the_clock_shows_the_time_left_and_when_it_waits():
    game = at_table(PLAIN, "--minutes", 2, "--no-motion").sees("2:00 left")
    assert game.app.due == NEVER
    game.press("a 999").sees("2:00 left").press("1").sees("1:59 left").press("500")
    assert game.sees("1:59 left").app.due == NEVER
    assert game.table.clock.state == "waiting"
    game.press("60000 k 499").sees("1:59 left").press("2").sees("1:58 left")


def test_a_pause_stops_the_clock_at_the_last_move():
    game = at_table(PLAIN, "--minutes", 2, "--no-motion")
    game.press("a 600 k 1000").sees("1:59 left")
    game.press("escape").sees("2:00 left")
    game.press("60000 escape 1800").sees("2:00 left")
    game.press("1500").sees("1:58 left")  # the wait is counted once, as without a pause


def test_a_running_clock_wakes_the_table_once_a_second():
    game, wakes = at_table(PLAIN, "--minutes", 1, "--no-motion", "--pace", 500), 0
    for key in "akakakak":
        until = game.press(key).now + 1250
        while game.app.due <= until:
            wakes += 1
            game.wait(game.app.due - game.now)
        game.wait(until - game.now)
    assert wakes == 10


def test_when_time_is_up_the_next_pile_decides_also_after_a_kill(capsys):
    at_table(DOUBLE, *SHORT).press("a 1500 k 1500").sees("next pile decides").app.games.leave()
    game = Driver("resume").press("enter 1800").sees("Time is up")
    game.press("300 l 1000").says("Time was up at 6–4: Ben won")
    assert main(["replay", "--json"]) == 0
    events = [json.loads(line)["event"] for line in capsys.readouterr().out.splitlines()]
    assert events == ["place", "place", "time", "take", "win"]
    assert printed(capsys, "stats")["players"]["Ben"]["wins"] == 1
    Driver("replay").press("3000").sees("Time is up")


def test_a_cpu_makes_no_move_after_time_has_won_the_game():
    game = at_table("2C 3C 4C 5C 6C 7C 2H 3H 4H / 8D 9D", *SHORT, "--cpu", "easy", "--seed", 2)
    game.press("a 2000 a 9000").sees("Time was up at .*: Ana won")
    assert game.moves.endswith("time1")


def test_a_flag_for_the_length_takes_the_place_of_the_saved_one():
    def length(*flags):
        setup = Driver("-y", *flags).game.setup
        return setup.minutes, setup.rules.piles

    SettingsFile().save(lambda settings: replace(settings, rules=Rules(piles=5)))
    assert length("--minutes", 2) == (2, None)
    assert length("--piles", 9) == (None, 9)
    assert length("--no-piles") == (None, None)
    assert length("--no-minutes") == length() == (None, 5)


def test_the_volume_lasts_one_launch_and_the_pause_menu_mutes():
    assert Driver("-y", "--volume", 30).app.session.settings.volume == 30
    game = at_table(PLAIN, "--sound").press("escape").sees("V +Mute").press("v").sees("Unmute")
    session = Driver("-y").app.session
    assert session.settings.volume == 100
    assert not session.settings.sound
    assert game.press("v").app.session.has_sound


def test_finish_now_gives_the_game_to_whoever_holds_more_cards(capsys):
    game = at_table(PLAIN).press("escape").lacks("Finish").press("enter a escape")
    game.sees("Finish now: Ben wins").press("down enter s").says("Finished early at 5–4: Ben won")
    assert printed(capsys, "stats")["players"]["Ben"]["wins"] == 1


def test_finish_with_equal_hands_leaves_it_to_the_next_pile():
    game = at_table(DOUBLE).press("a k escape").sees("next pile decides").press("f s l 1800")
    game.sees("last pile").press("300 s 1000").sees("Ana wins")


@pytest.mark.parametrize("keys", ["f", "down enter"])
def test_against_a_cpu_finishing_is_a_loss_whoever_is_ahead(keys):
    game = at_table("2C 3C 4C 5C / 8D", "--cpu", "easy").press("a escape").sees("your loss")
    game.press(keys).choose("Yes").says("Ana stopped early")
    assert recorded().game.winner == 2


def test_a_slap_key_never_finishes_the_game():
    at_table(PLAIN, "--keys", "a,f,k,l").press("a escape 5000 f").sees("Resume")


def test_the_running_score_has_each_players_wins_in_their_row():
    game = at_table("5H / 5S").press("a k 300 l 2100 d a k 300 l 2100")
    game.says("Games: Ana 0–2 Ben").press("tab").sees("(?s)games.*Ana +0 +0 +0 .*Ben +1 +0 +2 ")


def test_there_is_one_line_for_a_record_and_one_for_an_offer():
    at_table("5H / 5S").press("a k 400 s 9 l 2100").app.close()
    game = at_table(DOUBLES, "--piles", 6).press("a k 300 s 45 l 1000 " * 6 + "2000")
    game.says("Ana's fastest slap yet: 300 ms").says("one-sided").lacks("Ben's fastest")


def test_the_best_usual_slap_is_called_that():
    at_table(DOUBLES, "--piles", 5).press("a k 400 s 1000 " + "a k 600 s 1000 " * 4).app.close()
    game = at_table(DOUBLES, "--piles", 5).press("a k 500 s 1000 " * 5 + "2000")
    game.says("Ana's best usual slap yet: 500 ms")


def test_no_figure_sets_a_persons_usual_slap_beside_a_cpus():
    game = win_every_race(at_table(DOUBLES, "--cpu", "easy", "--piles", 5, "--seed", 1))
    game.press("tab").says("races").lacks("usual| ms")


def test_a_finished_games_seed_can_be_found_and_deals_it_again():
    game = Driver("--piles", 1).press("space a")
    hands = game.lacks("seed").press("escape").lacks("seed").game.setup.hands
    Driver().visit("Saved games").says("unfinished").lacks("seed")
    seed = re.search(r"seed (\d+)", play_out(game.press("escape 1800")).text)[1]
    game.press("tab").says(f"--seed {seed}").visit("Saved games").says(f"seed {seed}")
    assert Driver("-y", "--seed", seed).game.setup.hands == hands


@pytest.mark.parametrize("flags", [("--swap",), ("--deal", "5H / 5S")])
def test_no_seed_is_shown_for_a_deal_that_it_would_not_repeat(flags):
    game = play_out(Driver("-y", "--piles", 1, *flags)).says("wins").lacks("seed")
    game.press("tab").lacks("seed").visit("Saved games").lacks("seed")


def test_a_seed_that_needs_jokers_says_so():
    game = play_out(Driver("-y", "--piles", 1, "--jokers", "--seed", 7)).says("seed 7 with jokers")
    game.press("tab").says("--seed 7 --jokers")


def test_a_guest_is_shown_no_seed_and_turns_their_own_page():
    game = Hosted(format_deal(deal(5)), "--seed", 5).start().press("a").answer(9)
    game.press("escape f y 1000").says("seed 5")
    assert "seed" not in game.guests_text
    assert "races" in game.guest("tab").lacks("races").guests_text
    assert "seed" not in game.guests_text


@pytest.mark.parametrize("rich", [True, False])
def test_the_chart_is_there_in_a_window_of_80_by_24(rich):
    at_table("5H / 5S", rich=rich).press("a k 300 s 2100").says("the deal cards held the end")


@pytest.mark.parametrize("colour", colours.PLAYERS.values())
@pytest.mark.parametrize("size", [(80, 24), (160, 44)])
def test_the_winners_name_has_plain_night_all_round_it(size, colour):
    canvas = Canvas.of(Size(*size), fine=True)
    draw_victory(canvas, "Tom wins", colour.bright)
    rows = canvas.pixels
    assert colour.bright not in rows[0]
    for y, x in itertools.product(range(1, len(rows) - 1), range(1, canvas.width - 1)):
        if rows[y][x] == colour.bright:
            around = {pixel for row in rows[y - 1 : y + 2] for pixel in row[x - 1 : x + 2]}
            assert around <= {colour.bright, colours.BLACK}


def test_the_large_clock_dims_while_it_waits():
    def clocks_colours():
        return {style.paper for _, style in game.frame[1] if style.ink is None} - {colours.NIGHT}

    game = at_table(PLAIN, "--minutes", 2, rich=True)
    assert clocks_colours() == {colours.DIM}
    game.press("a 100")
    assert clocks_colours() == {colours.TEXT}


def test_the_best_race_can_be_watched_though_its_slaps_had_no_real_time():
    game = at_table("5H 5D / 5S").press("a k 403 a 247 s 20 l 2100").says("best race")
    game.press("w").says("slow motion")


def test_the_next_level_that_is_taken_at_an_ending_is_remembered():
    game = at_table("5H / 5S", "--cpu", "easy", "--seed", 1).press("a 1900 s 2100")
    level = game.choose("play").game.setup.cpu
    saved = SettingsFile().settings
    assert (saved.multiplayer, saved.level) == (False, level) != (False, "easy")


def test_a_window_that_is_too_small_says_what_it_needs():
    game = at_table("5H / 5S").resize((39, 12))
    game.says("Paused: the window is too small. It needs 40x12.")
