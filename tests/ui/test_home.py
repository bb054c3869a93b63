"""A household's day, with no flag: the first screen and all that it leads to."""

import itertools
import re
import shutil
from unittest import mock

import pytest

from ratscrew import Rules
from ratscrew.cli import main
from ratscrew.engine.patterns import PATTERNS
from ratscrew.engine.rules import SWITCHES, patterns_in_play
from ratscrew.profile.players import YOUNG
from ratscrew.profile.settings import Settings
from ratscrew.storage.folders import games_folder, saved_games
from ratscrew.storage.settings import SettingsFile
from ratscrew.text import colours
from ratscrew.text.cells import width
from ratscrew.text.charset import Charset
from ratscrew.ui.kit.events import Paste
from tests.driver import Driver, at_table, play_out, seat_players, text_of, with_players
from tests.paths import DATA
from tests.support import PLAIN, cpu_game, printed, record


@pytest.fixture(autouse=True)
def fixed_deals(monkeypatch):
    monkeypatch.setattr("ratscrew.app.world.new_seed", itertools.count(1).__next__)


def test_two_players_a_handicap_and_the_same_match_next_time():
    game = with_players("Ana", "Жора").press("escape").sees("(?s)Player 1 +Ana.*Player 2 +Жора")
    play_out(game.press("space")).sees("with Ana slowed by 200 ms")
    assert game.press("h escape q").ended
    again = Driver().sees(r"Ana +won 1, \+200 ms").lacks(r"new\?")
    setup = again.press("space").game.setup
    assert (setup.names, setup.handicap) == (("Ana", "Жора"), (200, 0))
    setup = (
        again.press("escape m p s escape").sees("Player 2 +Ana +won 1").press("space").game.setup
    )
    assert (setup.names, setup.handicap) == (("Жора", "Ana"), (0, 200))


def test_a_game_left_for_the_menu_can_be_continued():
    game = Driver().press("c").sees("no unfinished game")
    game.press("space a 600 k escape m").sees("Continue +25–25")
    assert game.press("c").sees("Resume").moves == "place1 place2"
    assert game.press("m c").moves == "place1 place2"
    Driver().press("c").says("another window")


def test_the_cpu_is_chosen_on_the_first_screen():
    game = at_table("5H / 5S").press("a k s 2100 m").sees("Ana +won 1")
    setup = game.go_to("Multiplayer").press("n #3 space").game.setup
    assert (setup.cpu, setup.shuffled) == ("hard", True)


def test_each_player_keeps_their_own_keys():
    game = with_players("Ana", "Ben", "Cy").press("escape n n n").sees("Ana's place key")
    game.press("q w y enter enter n escape m p").go_to("Cy").press("#1 escape")
    assert game.press("space").game.setup.keys == ("a", "s", "k", "l")
    setup = game.press("escape m p home #2 escape space").game.setup
    assert (setup.names, setup.keys) == (("Cy", "Ana"), ("a", "s", "q", "w"))


def test_a_players_page_has_their_keys_and_colour():
    game = with_players("Ana", "Ben").press("enter").go_to("Keys").press("enter a")
    game.sees("A is taken: it is Ana's place key").press("n n").sees("their place key").press("m")
    game.go_to("Colour").press("right right right escape escape space")
    assert game.game.setup.keys == ("a", "s", "n", "m")
    assert game.table.look.players == (colours.PLAYERS["blue"], colours.PLAYERS["pink"])


def test_two_players_never_have_one_colour():
    game = (
        with_players("Ana", "Ben").press("enter").go_to("Colour").press("right escape escape space")
    )
    assert game.table.look.players == (colours.PLAYERS["orange"], colours.PLAYERS["blue"])


def test_young_player_is_one_switch_and_leaves_with_the_child():
    game = with_players("Mia", "Dad", "Mum").press("home enter").go_to("Young").press("space")
    assert SettingsFile().settings.player_named("Mia").help == YOUNG
    setup = (
        game.press("escape escape").sees("Mia +young").sees("3 minutes").press("space").game.setup
    )
    assert (setup.no_burns, setup.hints, setup.auto_place) == ((1,), True, (1,))
    assert (setup.head_start, setup.minutes) == (1, 3)
    game.sees(r"\+1000 ms").sees("head start").lacks("A place")
    setup = game.press("escape m p").go_to("Mum").press("#1 escape space").game.setup
    assert (setup.helped, setup.auto_place, setup.minutes) == (False, (), None)


def test_an_unnamed_childs_help_goes_with_them_when_they_are_named():
    game = Driver().press("o").go_to("Young").press("space").go_to("Name").go_to("Keys")
    game.press("home").go_to("Name").press("enter").type("Mia").press("enter")
    settings = SettingsFile().settings
    assert (settings.player_named("Mia").help, any(settings.player_named("Player 1").help)) == (
        YOUNG,
        False,
    )


def test_a_name_can_be_pasted_and_a_paste_presses_no_key():
    game = Driver().send(Paste(" p", 0)).sees("Sums of ten").press("p a").type("Li ")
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
    game = Driver().press("p").sees("Ana +from 1 saved game").sees("Zoë").go_to("Ana")
    game.press("r").type("Anna").press("enter").sees("Anna").lacks("Ana ")
    assert printed(capsys, "stats")["players"]["Anna"] == before["Ana"]
    game.press("a").type("Ana").press("enter escape space a escape m")
    after = printed(capsys, "stats")["players"]
    assert [after[name]["games"] for name in ("Anna", "Ana")] == [1, 1]
    game.press("g").sees("Anna v Ben")


def test_removing_a_player_asks_first_and_deletes_no_game():
    game = with_players("Ana", "Ben").press("escape space a escape m p x").sees("Remove Ana")
    assert game.press("enter").app.session.settings.player_named("Ana").listed
    game.press("x y").sees("Ana +from 1 saved game")
    assert (SettingsFile().settings.seated[0], len(saved_games())) == ("", 1)


def test_flags_are_not_remembered():
    flags = ("--hints", "--auto-place", 2, "--jokers", "--handicap", "1:90", "--lines")
    at_table("5H / 5S", *flags).press("a k l 3000 m").app.close()
    Driver("--names", "Di", "--pace", 9, "--cpu", "hard").press("enter " * 6).sees("Di starts")
    assert SettingsFile().settings == Settings()


def test_the_options_hold_every_rule_and_option_and_are_saved_at_once():
    game = Driver("--no-tens").press("o")
    for switch in SWITCHES.values():
        game.go_to(switch.title[0].upper() + switch.title[1:]).press("space")
    assert SettingsFile().settings.rules == Rules(**{n: not getattr(Rules(), n) for n in SWITCHES})
    for label, keys in (
        ("Length", "right right"),
        ("A wrong slap", "right"),
        ("Handicap", "left left"),
        ("Time to see", "right"),
        ("Place their cards", "enter"),
        ("Sound", "space"),
        ("Volume", "left left"),
        ("Motion", "space"),
        ("Four colours", "space"),
        ("Line drawing", "space"),
    ):
        game.go_to(label).press(keys)
    again = Driver("-y", rich=True)
    setup, session = again.game.setup, again.app.session
    assert (setup.rules.penalty, setup.minutes, setup.pace) == ("burn-2", 2, 750)
    assert (setup.handicap, setup.auto_place, session.look()[:2]) == ((100, 0), (1,), (False, True))
    assert (session.option("sound"), session.option("volume")) == (True, 80)
    assert "▄" not in str(again.frame)


@pytest.mark.parametrize(("key", "pace"), [("right", 750), ("left", 500)])
def test_an_arrow_goes_to_the_next_step_from_a_value_between_two(key, pace):
    Driver("--pace", 600).press("o").go_to("Time to see").press(key)
    assert SettingsFile().settings.pace == pace


@pytest.mark.parametrize(("preset", "patterns"), [("Classic", 5), ("Everything", len(PATTERNS))])
def test_the_presets(preset, patterns):
    game = Driver().press("o").go_to(preset).press("enter").sees(f"{preset} +✓")
    assert len(patterns_in_play(SettingsFile().settings.rules)) == patterns
    game.press("home enter")
    assert SettingsFile().settings.rules == Rules()


def test_tab_goes_through_the_groups():
    game = with_players("Ana").press("escape o")
    for group in ("Other rules", "Ana", "Player 2", "Sound and look", "What to slap"):
        game.press("tab").sees(f"▶ {group}")


def test_saved_games_can_be_watched_continued_dealt_again_and_deleted():
    setup, rulings = cpu_game(1, names=("Ana", "Ben"))
    record(setup, rulings)
    at_table(PLAIN).press("a").app.games.leave()
    game = Driver().press("g").sees(r"(?s)\d\d-\d\d \d\d:\d\d +Ana v Ben +unfinished 4–5.* won")
    game.press("down").lacks("continue").press("enter").sees("move 1/").press("q")
    assert game.press("d").game.setup.hands == setup.hands
    assert game.press("escape m g c").moves == "place1"
    game.press("m g x").sees("Delete Ana v Ben").press("enter")
    assert len(saved_games()) == 2
    game.press("x y").lacks("unfinished")
    assert len(saved_games()) == 1


def test_a_game_that_another_window_is_playing_is_not_deleted():
    playing = at_table(PLAIN).press("a")
    Driver().press("g x y").says("another window")
    assert saved_games() == [playing.game.path]


def test_the_oldest_of_many_saved_games_can_be_reached():
    setup, rulings = cpu_game(1)
    record(*cpu_game(1, names=("Oldest", "Ben")))
    for _ in range(320):
        record(setup, rulings[:1])
    game = Driver().press("g")
    for _ in range(6):
        game.press("home " + "pgdown " * 5).sees("older").press("enter")
    game.press("end").sees("Oldest v Ben").sees("300 newer")


def test_statistics_lead_with_advice_and_the_key_that_acts_on_it(capsys):
    Driver().press("s").sees("No games yet")
    at_table("5H 2C 2D / 5S 9S 8D").press("a k 300 s 1000 a k 200 a 600 s").app.games.leave()
    game = Driver().press("s").sees("too early to say").sees("Double .* 1 of 1 +too few")
    game.sees("after a few more games").press("right").sees("Statistics · Ben")
    game.press("tab").sees("1 game, 0 won")
    for _ in range(4):
        at_table("7H 2C / 3S 9S", "--red-sevens").press("a 3000 l").app.games.leave()
    advice = "You missed 4 of your last 4 red sevens."
    assert (main(["stats"]), advice in capsys.readouterr().out) == (0, True)
    Driver().press("d").says("Player 1: slap").lacks("missed")
    Driver("drill", "--names", "Ana").says(advice).sees("▶ Red seven")
    game = Driver("--names", "Ana").press("s").sees(f"(?s){advice}.*Red seven .* 0 of 4.*Double")
    game.press("enter").sees("Ana: slap these").press("s 1300")
    assert game.app.screens[-1]._result.pattern == "red-sevens"


def test_the_lesson_stands_out_until_somebody_has_played():
    game = Driver().sees(r"Learn to play +◀ new\?").press("l").sees("lesson 1/")
    game.press("escape space a escape m").lacks(r"new\?|New to").press("l").sees("lesson 1/")


def test_a_notice_is_drawn_over_every_screen_until_a_key_three_seconds_later():
    game = Driver()
    game.app.session.notify("Something \x1b[2J happened")
    for keys in ("o", "escape s", "escape space", "2000 escape"):
        game.press(keys).sees(r"Something \?\[2J happened")
    game.press("1000").sees("Something").press("down").lacks("Something")


@pytest.mark.parametrize(
    ("keys", "shown"),
    [
        ("", "Sums of ten"),
        ("end", "▶ O Options"),
        ("x", "Press Y or N"),
        ("p", "(?s)▶.*rename.*back"),
        ("p enter end", "▶ Remove"),
        ("p r", "new name"),
        ("p x", "(?s)Remove.*No.*Yes"),
        ("o end", "▶ Line drawing"),
        ("g", "(?s)▶.*watch.*delete.*back"),
        ("g x", "Delete"),
        ("g enter end", "paused"),
        ("s", "Spotted"),
        ("s space space", "back"),
        ("c", "(?s)Resume.*Quit"),
        ("b", "(?s)Taweret.*New: double.*35 cards"),
        ("r", "Start"),
        ("t", "(?s)first try.*▶ Double"),
        ("l", "(?s)Press Enter.*every card"),
    ],
)
def test_every_screen_fits_and_has_an_ascii_form(keys, shown):
    names = "W" * 50, "W" * 49 + "x"
    setup, rulings = cpu_game(1, names=names)
    record(setup, rulings[:-9])
    seat_players(*names)
    game = Driver().press(keys)
    for size in ((40, 12), (41, 13), (77, 23), (78, 12), (78, 21), (80, 24)):
        frame = game.resize(size).frame
        text = text_of(frame)
        assert re.search(shown, text), text
        assert list(map(width, frame)) == [size[0]] * size[1]
        assert Charset(ascii_symbols=True).writable(text).isascii()


def test_keys_chosen_before_a_name_go_with_it():
    game = Driver().press("o").go_to("Keys").press("enter z x up enter").type("Mia").press("enter")
    setup = game.press("escape space").game.setup
    assert (setup.names[0], setup.keys[:2]) == ("Mia", ("z", "x"))


@pytest.mark.parametrize("keys", ["down", "o", "p", "b"])
def test_an_arrow_makes_the_rows_once_and_deals_no_cards(keys):
    game = Driver().press(keys)
    form = game.app.screens[-1]
    with (
        mock.patch.object(form, "make_rows", wraps=form.make_rows) as make_rows,
        mock.patch("ratscrew.match.setup.deal") as deal,
    ):
        game.press("down")
    assert (make_rows.call_count <= 1, deal.called) == (True, False)
