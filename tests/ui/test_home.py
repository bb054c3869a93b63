"""A household's day, with no flag: the first screen and all that it leads to."""

import itertools
import json
import shutil

import pytest

from ratscrew import Rules
from ratscrew.cli import main
from ratscrew.engine.rules import SWITCHES
from ratscrew.profile.settings import Settings
from ratscrew.storage.folders import games_folder, saved_games
from ratscrew.storage.settings import SettingsFile
from ratscrew.text.cells import width
from ratscrew.text.charset import Charset
from ratscrew.ui.kit.events import Paste
from tests.driver import Driver, at_table
from tests.paths import DATA
from tests.support import PLAIN, cpu_game, record


@pytest.fixture(autouse=True)
def fixed_deals(monkeypatch):
    monkeypatch.setattr("ratscrew.cli.interactive.new_seed", itertools.count(1).__next__)


def with_players(*names, **options):
    game = Driver(**options).press("p")
    for name in names:
        game.press("a").type(name).press("enter")
    return game


def play_out(game, slaps=((1, 300), (2, 200))):
    """Place every card, and slap every pattern in this order, until the end screen listens."""
    keys = game.game.setup.keys
    for _ in range(3000):
        state = game.wait(600).game.scene.game
        if state.winner:
            return game.wait(2100)
        if state.matches:
            for player, ms in slaps:
                game.wait(ms).press(keys[2 * player - 1])
        elif state.placer:
            game.wait(500).press(keys[2 * state.placer - 2])
    raise AssertionError("the game never ends")


def stats(capsys):
    assert main(["stats", "--json"]) == 0
    return json.loads(capsys.readouterr().out)["players"]


def test_two_players_a_handicap_and_the_same_match_next_time():
    game = with_players("Ana", "Жора").press("enter").sees(r"Ana \(A S\) v Жора \(K L\) · basic")
    play_out(game.press("space")).sees("handicap Ana 200 ms").sees("1 +series +0")
    assert game.press("h escape q").ended
    again = Driver().sees(r"Ana \(A S\) 1–0 Жора \(K L\) · Ana \+200 ms").lacks("lesson")
    setup = again.press("space").game.setup
    assert (setup.names, setup.handicap) == (("Ana", "Жора"), (200, 0))
    setup = again.press("escape m p s enter").sees("Жора.* 0–1 Ana").press("space").game.setup
    assert (setup.names, setup.handicap) == (("Жора", "Ana"), (0, 200))


def test_a_game_left_for_the_home_can_be_continued():
    game = Driver().lacks("continue").press("c").sees("no unfinished game")
    game.press("space a 600 k escape m").sees("C continue")
    assert game.press("c").sees("PAUSED").moves == "place1 place2"
    assert game.press("m c").moves == "place1 place2"
    Driver().press("c").sees("another window")


def test_the_end_screen_leads_home_where_the_opponent_can_change():
    game = at_table("5H / 5S").press("a k s 2100 m").sees("Ana.*1–0 Ben")
    setup = game.press("p end up up up #2 enter space").game.setup
    assert (setup.cpu is not None, setup.shuffled) == (True, True)


def test_home_keys_are_answers_once_the_questions_are_under_way():
    setup = Driver().press("n n n p space y o g n").game.setup
    assert setup.keys == ("p", "space", "o", "g")
    flags = ("--tens", "--no-red-sevens", "--no-marriage")
    assert Driver(*flags).press("space c y s l n").game.setup.keys == ("space", "c", "s", "l")


def test_each_player_keeps_their_own_keys():
    game = with_players("Ana", "Ben", "Cy").press("enter n n n").sees("Ana's place key")
    game.press("q w y enter enter n escape m p home down down #1 enter")
    assert game.press("space").game.setup.keys == ("a", "s", "k", "l")
    setup = game.press("escape m p home #2 enter space").game.setup
    assert (setup.names, setup.keys) == (("Cy", "Ana"), ("a", "s", "q", "w"))


def test_a_name_can_be_pasted_and_a_paste_presses_no_key():
    game = Driver().send(Paste(" p", 0)).sees("Sums of ten").press("p a").type("Li ")
    game.send(Paste("\x07小龍x\r", 0)).press("backspace").sees("Li 小龍█").press("enter")
    assert [player.name for player in SettingsFile().settings.players] == ["Li 小龍"]


@pytest.mark.parametrize(
    ("name", "told"), [("", "Type a name"), ("Ana", "already"), ("a,b", "comma")]
)
def test_a_bad_name_is_refused(name, told):
    with_players("Ana", name).sees(told)
    assert len(SettingsFile().settings.players) == 1


def test_old_names_are_offered_and_renaming_keeps_the_history(capsys):
    shutil.copytree(DATA / "v1", games_folder())
    before = stats(capsys)
    game = Driver().press("p").sees("(?s)Ana +from 1 saved game.*Zoë")
    game.press("r").type("Anna").press("enter").sees("Anna").lacks("Ana ")
    assert stats(capsys)["Anna"] == before["Ana"]
    game.press("a").type("Ana").press("enter enter space a escape m")
    assert [stats(capsys)[name]["games"] for name in ("Anna", "Ana")] == [1, 1]
    game.press("g").sees("Anna v Ben")


def test_removing_a_player_asks_first_and_deletes_no_game():
    game = with_players("Ana", "Ben").press("enter space a escape m p x").sees("Remove Ana")
    assert len(game.press("n").app.session.settings.players) == 2
    game.press("x y").sees("Ana +from 1 saved game")
    assert (SettingsFile().settings.seated, len(saved_games())) == (("", "Ben"), 1)


def test_flags_are_not_remembered():
    flags = ("--hints", "--auto-place", 2, "--jokers", "--handicap", "1:90", "--cpu", "hard")
    at_table("5H / 5S", *flags[:-2]).press("a k l 3000 m").app.leave_game()
    Driver("--names", "Di", "--pace", 9, *flags[-2:]).press("enter " * 6).sees("Di starts")
    assert SettingsFile().settings == Settings()


def test_the_options_hold_every_rule_and_are_saved_at_once():
    game = Driver("--no-tens", size=(80, 23)).press("o").sees(r"\[ \] tens .*A♥ 9♣")
    game.press("space down " * len(SWITCHES))
    assert SettingsFile().settings.rules == Rules(**{n: not s.default for n, s in SWITCHES.items()})
    game.press("right down right down right down left left down space down down space")
    game.press("down space down space down space enter")
    setup = game.press("space").game.setup
    assert (setup.rules.tens, setup.rules.penalty, setup.rules.piles) == (True, "burn-2", 3)
    assert (setup.pace, setup.handicap, setup.auto_place, setup.hints) == (
        750,
        (100, 0),
        (1,),
        True,
    )
    again = Driver("-y")
    assert (again.game.setup.auto_place, again.app.session.look) == ((1,), (False, True))
    assert again.app.session.sound


def test_saved_games_can_be_watched_continued_dealt_again_and_deleted():
    setup, rulings = cpu_game(1, names=("Ana", "Ben"))
    record(setup, rulings)
    at_table(PLAIN).press("a").app.leave_game()
    game = (
        Driver().press("g").sees(r"(?s)\d{4}-\d\d-\d\d \d\d:\d\d Ana v Ben +unfinished 4–5.* won")
    )
    game.press("down").lacks("continue").press("enter").sees("move 1/").press("q").sees("2/2")
    assert game.press("d").game.setup == setup
    assert game.press("escape m g c").moves == "place1"
    game.press("m g x").sees("Delete Ana v Ben").press("enter")
    assert len(saved_games()) == 2
    game.press("x y").lacks("unfinished")
    assert len(saved_games()) == 1


def test_statistics_have_charts_for_each_player():
    Driver().press("s").sees("No games yet")
    record(*cpu_game(1, names=("Ana", "Ben")))
    game = Driver().press("s").sees(r"(?s)Ana +\d won.*By pattern.*Reactions.*double +━+ \d+ ms")
    game.press("right").sees(r"Ben +\d won").press("escape").sees("Sums of ten")


def test_the_lesson_is_advertised_until_somebody_has_played():
    game = Driver().sees("L lesson").press("l").sees("lesson 1/").press("escape space a escape m")
    game.lacks("lesson|New to").press("l").sees("lesson 1/")


@pytest.mark.parametrize("size", [(40, 12), (41, 13), (77, 23), (78, 12), (78, 21), (80, 24)])
@pytest.mark.parametrize(
    ("keys", "shown"),
    [
        ("", "(?s)deal.*continue.*players.*options.*games.*stats.*Sums of ten"),
        ("x", "Press Y or N"), ("p", "(?s)▶.*add.*done"), ("p r", "new name"), ("p x", "Remove"),
        ("o end", "▶ \\["), ("g", "(?s)▶.*watch.*delete.*back"), ("g x", "Delete"),
        ("g enter end", "●"), ("s", "won"), ("s space space", "back"), ("c", "M home"),
    ],
)  # fmt: skip
def test_every_screen_fits_and_has_an_ascii_form(size, keys, shown):
    names = "W" * 50, "W" * 49 + "x"
    setup, rulings = cpu_game(1, names=names)
    record(setup, rulings[:-9])
    game = with_players(*names, size=size).press(f"enter {keys}").sees(shown)
    assert len(game.frame) <= size[1]
    assert max(map(width, game.frame)) <= size[0]
    assert Charset(ascii_symbols=True).writable(game.text).isascii()


def test_a_game_that_another_window_is_playing_is_not_deleted():
    playing = at_table(PLAIN).press("a")
    Driver().press("g x y").sees("another window")
    assert saved_games() == [playing.game.path]
