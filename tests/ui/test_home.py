"""A household's day, with no flag: the first screen and all that it leads to."""

import itertools
import re
import shutil
from dataclasses import replace
from unittest import mock

import pytest

from ratscrew import Rules
from ratscrew.cli import main
from ratscrew.engine.patterns import PATTERNS
from ratscrew.engine.rules import SWITCHES, patterns_in_play
from ratscrew.profile.settings import Settings
from ratscrew.storage.folders import games_folder, saved_games
from ratscrew.storage.settings import SettingsFile
from ratscrew.text import colours
from ratscrew.text.cells import width
from ratscrew.text.charset import Charset
from ratscrew.ui.kit.events import Paste
from tests.driver import Driver, at_table, play_out, seat_players, text_of, with_players
from tests.paths import DATA
from tests.support import PLAIN, YOUNG, cpu_game, printed, record, recorded


@pytest.fixture(autouse=True)
def fixed_deals(monkeypatch):
    monkeypatch.setattr("ratscrew.app.world.new_seed", itertools.count(1).__next__)


def test_two_players_a_handicap_and_the_same_match_next_time():
    game = with_players("Ana", "Жора").home().sees("(?s)Player 1 +Ana.*Player 2 +Жора")
    play_out(game.press("space")).sees("even it up").press("h").app.close()
    again = Driver().sees(r"Ana .*won 1, delayed").lacks(r"new\?")
    assert again.deal().handicap == (200, 0)
    setup = again.visit("Players").choose("swap").home().sees("Player 2 +Ana .*won 1").deal()
    assert setup.names == ("Жора", "Ana")
    assert setup.handicap == (0, 200)


def test_a_game_left_for_the_menu_can_be_continued():
    game = Driver().lacks("Continue")
    game.press("space a 600 k escape m").sees("Continue +25–25")
    assert game.press("#0").sees("Resume").moves == "place1 place2"
    assert game.press("m #0").moves == "place1 place2"
    Driver().press("#0").says("another window")


def test_each_player_keeps_their_own_keys():
    game = with_players("Ana", "Ben", "Cy").home().go_to("Player 1").press("tab q w")
    assert game.visit("Players").choose("Cy").set("Plays as", "Player 1").deal().keys == tuple(
        "askl"
    )
    assert game.visit("Players").go_to("Ana").press("#2").deal().keys == tuple("asqw")


def test_a_players_page_has_their_keys_and_colour():
    game = with_players("Ana", "Ben").press("enter").go_to("Keys").press("enter a")
    game.sees("A is taken: it is Ana's place key").press("n n").sees("Ben's place key").press("m")
    game.go_to("Colour").set("Colour", "pink").deal()
    assert game.game.setup.keys == ("a", "s", "n", "m")
    assert game.table.look.players == (colours.PLAYERS["blue"], colours.PLAYERS["pink"])


def test_two_players_never_have_one_colour():
    game = with_players("Ana", "Ben").choose("Ben").set("Colour", "blue")
    game.deal()
    assert game.table.look.players == (colours.PLAYERS["orange"], colours.PLAYERS["blue"])


def test_young_player_is_one_switch_and_leaves_with_the_child():
    game = with_players("Mia", "Dad", "Mum").press("home enter").choose("Young")
    assert SettingsFile().settings.players.named("Mia").help == YOUNG
    setup = game.home().sees("Mia .*young").sees("3 minutes").deal()
    assert setup.no_burns == (1,)
    assert setup.hints
    assert setup.auto_place == (1,)
    assert setup.head_start == 1
    assert setup.minutes == 3
    game.says("Dad's slaps land later. The delay adjusts.").lacks("A place| ms")
    setup = game.visit("Players").go_to("Mum").press("#1").deal()
    assert not setup.helped
    assert setup.auto_place == ()
    assert setup.minutes is None


def test_an_unnamed_childs_help_goes_with_them_when_they_are_named_on_their_page():
    game = Driver().visit("Players").choose("Player 1", "Young", "Name").enter_text("Mia")
    game.sees("Name +Mia")
    assert SettingsFile().settings.players.named("Mia").help == YOUNG


def test_a_name_can_be_pasted_and_a_paste_presses_no_key():
    game = Driver().send(Paste(" p", 0)).visit("Players").choose("Add a player").type("Li ")
    game.send(Paste("\x07小龍x\r", 0)).press("backspace").sees("Li 小龍_").press("enter")
    assert [player.name for player in SettingsFile().settings.players] == ["Li 小龍"]


@pytest.mark.parametrize(
    ("name", "told"),
    [
        ("", "Type a name"),
        ("aNA", "already"),
        ("a,b", "comma"),
        ("\u3164", "blank"),
        ("\u0301", "blank"),
    ],
)
def test_a_bad_name_is_refused(name, told):
    with_players("Ana", name).sees(told)
    assert len(SettingsFile().settings.players) == 1


def test_old_names_are_offered_and_renaming_keeps_the_history(capsys):
    shutil.copytree(DATA / "v1", games_folder())
    before = printed(capsys, "stats")["players"]
    game = Driver().visit("Players").sees("Ana +from 1 saved game").sees("Zoë").go_to("Ana")
    game.choose("rename").enter_text("Anna").sees("Anna").lacks("Ana ")
    assert printed(capsys, "stats")["players"]["Anna"] == before["Ana"]
    game.choose("Add").enter_text("Ana").home().press("space a").home()
    after = printed(capsys, "stats")["players"]
    assert [after[name]["games"] for name in ("Anna", "Ana")] == [1, 1]
    game.visit("Saved games").sees("Anna v Ben")


def test_removing_a_player_asks_first_and_deletes_no_game():
    game = (
        with_players("Ana", "Ben")
        .home()
        .press("space a")
        .visit("Players")
        .choose("remove")
        .sees("Remove Ana")
    )
    assert game.press("enter").app.session.settings.players.named("Ana").listed
    game.press("x y").sees("Ana +from 1 saved game")
    assert SettingsFile().settings.seated[0] == ""
    assert len(saved_games()) == 1


def test_flags_are_not_remembered():
    flags = ("--hints", "--auto-place", 2, "--jokers", "--handicap", "1:90", "--lines")
    at_table("5H / 5S", *flags).press("a k l 3000 m").app.close()
    Driver("--names", "Di", "--pace", 9, "--cpu", "hard").press("space").sees("Di starts")
    assert replace(SettingsFile().settings, pairs=(), counted_games=()) == Settings()


def test_the_options_hold_every_rule_and_option_and_are_saved_at_once():
    game = Driver("--no-tens").visit("House rules")
    for switch in SWITCHES.values():
        game.go_to(switch.title[0].upper() + switch.title[1:]).press("space")
    assert SettingsFile().settings.rules == Rules(**{n: not getattr(Rules(), n) for n in SWITCHES})
    for label, keys in (
        ("Length", "right right"),
        ("A wrong slap", "right"),
        ("Handicap", "left left"),
        ("Card stays", "right"),
    ):
        game.go_to(label).press(keys)
    game.visit("Players").choose("Player 1", "Place their cards").visit("Players, options")
    for label, keys in (
        ("Sound", "space"),
        ("Volume", "left left"),
        ("Motion", "space"),
        ("Four colours", "space"),
        ("Line drawing", "space"),
    ):
        game.go_to(label).press(keys)
    again = Driver("-y", rich=True)
    setup, session = again.game.setup, again.app.session
    assert setup.rules.penalty == "burn-2"
    assert setup.minutes == 2
    assert setup.pace == 750
    assert setup.handicap == (100, 0)
    assert setup.auto_place == (1,)
    assert session.look()[:2] == (False, True)
    assert session.has_sound
    assert session.settings.volume == 80
    assert "▄" not in str(again.frame)


@pytest.mark.parametrize(("key", "pace"), [("right", 750), ("left", 500)])
def test_an_arrow_goes_to_the_next_step_from_a_value_between_two(key, pace):
    Driver("--pace", 600).visit("House rules").go_to("Card stays").press(key)
    assert SettingsFile().settings.pace == pace


@pytest.mark.parametrize(("preset", "patterns"), [("Classic", 5), ("Every pattern", len(PATTERNS))])
def test_the_presets(preset, patterns):
    game = Driver().visit("House rules").set("Set of rules", preset)
    assert len(patterns_in_play(SettingsFile().settings.rules)) == patterns
    game.set("Set of rules", "Basic")
    assert SettingsFile().settings.rules == Rules()


def test_saved_games_can_be_watched_continued_dealt_again_and_deleted():
    setup, rulings = cpu_game(1, names=("Ana", "Ben"))
    record(setup, rulings)
    at_table(PLAIN).press("a").app.games.leave()
    game = (
        Driver()
        .visit("Saved games")
        .sees(r"(?s)\d\d-\d\d \d\d:\d\d +Ana v Ben +unfinished 4–5.* won")
    )
    game.press("down").lacks("continue").press("enter").sees("move 1/").press("q")
    assert game.press("d").game.setup.hands == setup.hands
    assert game.visit("Saved games").choose("continue").moves == "place1"
    game.visit("Saved games").choose("delete").sees("Delete Ana v Ben").press("enter")
    assert len(saved_games()) == 2
    game.press("x y").lacks("unfinished")
    assert len(saved_games()) == 1


def test_a_game_that_another_window_is_playing_is_not_deleted():
    playing = at_table(PLAIN).press("a")
    Driver().visit("Saved games").press("x y").says("another window")
    assert saved_games() == [playing.game.path]


def test_the_oldest_of_many_saved_games_can_be_reached():
    setup, rulings = cpu_game(1)
    record(*cpu_game(1, names=("Oldest", "Ben")))
    for _ in range(320):
        record(setup, rulings[:1])
    game = Driver().visit("Saved games")
    for _ in range(6):
        game.press("home " + "pgdown " * 5).sees("older").press("enter")
    game.press("end").sees("Oldest v Ben").sees("300 newer")


def test_statistics_lead_with_advice_and_the_key_that_acts_on_it(capsys):
    Driver().visit("Statistics").sees("No games yet")
    at_table("5H 2C 2D / 5S 9S 8D").press("a k 300 s 1000 a k 200 a 600 s").app.games.leave()
    game = Driver().visit("Statistics").sees("too early to say").sees("Double .* 1 of 1 +not yet")
    game.sees("after a few more games").press("right").sees("Statistics · Ben")
    game.press("tab").sees("1 game, 0 won")
    for _ in range(4):
        at_table("7H 2C / 3S 9S", "--red-sevens").press("a 3000 l").app.games.leave()
    advice = "You missed 4 of your last 4 red sevens."
    assert main(["stats"]) == 0
    assert advice in capsys.readouterr().out
    Driver().visit("Drill").says("Player 1: slap").lacks("missed")
    Driver("drill", "--names", "Ana").says(advice).sees("▶ Red seven")
    game = (
        Driver("--names", "Ana")
        .visit("Statistics")
        .sees(f"(?s){advice}.*Red seven .* 0 of 4.*Double")
    )
    game.press("enter").sees("Ana: slap these").press("s 1300")
    assert game.app.screens[-1]._result.pattern == "red-sevens"


def test_the_lesson_stands_out_until_somebody_has_played():
    game = Driver().sees(r"Learn to play +◀ new\?").press("#1").sees("lesson 1/")
    game.press("escape space a escape m").lacks(r"new\?|New to").press("#1").sees("lesson 1/")


def test_a_notice_is_drawn_over_every_screen_until_a_key_three_seconds_later():
    game = Driver()
    game.app.session.notify("Something \x1b[2J happened")
    for keys in ("#7", "escape #3", "escape space", "2000 escape"):
        game.press(keys).sees(r"Something \?\[2J happened")
    game.press("1000").sees("Something").press("down").lacks("Something")


@pytest.mark.parametrize(
    ("choices", "shown"),
    [
        (["Red sevens"], "Sums of ten"),
        (["Players"], "(?s)▶.*rename.*back"),
        (["Players", "W", "Hints"], "▶ +Hints"),
        (["Players", "rename"], "new name"),
        (["Players", "remove"], "(?s)Remove.*No.*Yes"),
        (["Players, options", "Line drawing"], "▶ Line drawing"),
        (["House rules", "Handicap"], "▶ Handicap"),
        (["Saved games"], "(?s)▶.*watch.*delete.*back"),
        (["Saved games", "delete"], "Delete"),
        (["Saved games", "watch", "pause"], "paused"),
        (["Statistics"], "Spotted"),
        (["Continue"], "(?s)Resume.*Quit"),
        (["Ladder"], "(?s)Taweret.*out for: double.*★"),
        (["Tournament"], "Start"),
        (["Today's daily"], "(?s)first try.*▶ Double"),
        (["Learn to play"], "(?s)(?=.*Press A)(?=.*Take turns)"),
    ],
)
def test_every_screen_fits_and_has_an_ascii_form(choices, shown):
    names = "W" * 50, "W" * 49 + "x"
    setup, rulings = cpu_game(1, names=names)
    record(setup, rulings[:-9])
    seat_players(*names)
    game = Driver().visit(choices[0]).choose(*choices[1:])
    for size in ((40, 12), (41, 13), (77, 23), (78, 12), (78, 21), (80, 24)):
        frame = game.resize(size).frame
        text = text_of(frame)
        assert re.search(shown, text), text
        assert list(map(width, frame)) == [size[0]] * size[1]
        assert Charset(ascii_symbols=True).writable(text).isascii()


def test_keys_chosen_before_a_name_go_with_it():
    game = Driver().go_to("Player 1").choose("change keys").press("z x").enter_text("Mia")
    assert game.deal().keys_of(1) == ("z", "x")


@pytest.mark.parametrize("screen", ["Length", "House rules", "Players", "Ladder"])
def test_an_arrow_makes_the_rows_once_and_deals_no_cards(screen):
    game = Driver().visit(screen)
    form = game.app.screens[-1]
    with (
        mock.patch.object(form, "make_rows", wraps=form.make_rows) as make_rows,
        mock.patch("ratscrew.match.setup.deal") as deal,
    ):
        game.press("down")
    assert make_rows.call_count <= 1
    assert not deal.called


def test_a_ladder_game_that_is_dealt_again_is_an_ordinary_game():
    Driver("ladder").choose("play").press("a").app.close()
    setup = Driver().visit("Saved games").choose("deal again").game.setup
    assert setup.series is None
    assert setup.hands == recorded().setup.hands


def test_a_tournaments_game_that_is_dealt_again_is_no_part_of_it():
    Driver("tournament", "--names", "A,B,C").choose("start").press("a").app.close()
    assert Driver().visit("Saved games").choose("deal again").game.setup.series_id == ""
