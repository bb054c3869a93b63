"""The race with a guest, on fake time. The guest's terminal answers when the test says so."""

import re
from unittest import mock

import pytest

from ratscrew.text.cells import width
from ratscrew.ui.kit.effects import Go
from ratscrew.ui.kit.events import Away, Paste, Presence
from ratscrew.ui.kit.guest import GUEST, Address, Invitation
from ratscrew.ui.kit.invitation import invitation_lines
from tests.driver import Driver, at_table
from tests.support import DOUBLE, PLAIN
from tests.ui.hosted import Hosted
from tests.ui.legibility import faults_in


def test_a_card_goes_to_the_guest_first_and_to_the_host_with_the_answer():
    game = Hosted(DOUBLE).start().press("a").sees("ready").lacks("♥|1 in the pile")
    assert "1 in the pile" in game.guests_text
    assert game.moves == ""
    game.answer(100).sees("1 in the pile").sees("lag 100 ms")


@pytest.mark.parametrize("quicker", [0, GUEST])
def test_both_reactions_are_timed_from_the_answer(quicker):
    game = Hosted(DOUBLE).start().press("a").answer(100).guest("a").answer(250)
    game.press("300 s", quicker).press("10 s", GUEST - quicker)
    game.sees(f"{'Guest' if quicker else 'Ana'} wins it by 10 ms").sees(" 300 ms")


def test_a_slap_before_the_answer_is_judged_by_the_pile_before():
    game = Hosted(DOUBLE).start().press("a").answer(100).guest("a 50").press("s").answer(50)
    assert game.moves == "place1 slap1 place2"
    assert game.game.rulings[1].wrong_slap
    game = Hosted(DOUBLE).start().press("a").answer(100).guest("a").answer(100)
    game.press("400 a").guest("50 s").answer(50)
    assert game.moves == "place1 place2 slap2"


def test_only_the_guest_can_paste_their_name_and_only_when_asked_for_it():
    game = Hosted(PLAIN).send(Presence(0, True)).send(Paste("host", 0))
    game.guest("tab").send(Paste("keys", 0, GUEST)).guest("q w").send(Paste("Бен", 0, GUEST))
    assert game.guest("enter").press("enter").game.setup.names == ("Ana", "Бен")


def test_a_lifted_card_is_never_burned_instead():
    game = Hosted(PLAIN).start().press("a").answer(100).guest("a 50 s").answer(50)
    assert game.moves == "place1 place2"


def test_an_early_or_automatic_card_goes_to_the_guest_first_too():
    game = Hosted(PLAIN, "--pace", 500, "--auto-place", 1).start().press("2800").answer(100)
    game.guest("a 500")
    assert "2 in the pile" in game.guests_text
    assert game.moves == "place1"
    assert game.answer(100).moves == "place1 place2"


def test_an_answer_far_later_than_usual_pauses_and_the_pile_comes_back_to_the_guest_first():
    game = Hosted(DOUBLE).start().press("a").answer(100).guest("a 299").lacks("Resume")
    game.press("1").sees("Resume").answer(900).guest("enter 1800").sees("Get ready")
    assert "1 in the pile" in game.guests_text
    assert game.moves == "place1"
    game.answer(100).sees("1 in the pile").guest("1500 a").answer(100).sees("2 in the pile")


def test_each_plays_only_their_own_seat_with_their_own_keys():
    game = Hosted(PLAIN).send(Presence(0, True)).guest("tab j j")
    assert "J is taken" in game.guests_text
    game.press("enter").guest("space enter").press("enter k").guest("a j")
    assert "placing" not in game.text
    game.press("a").answer(10).press("j").guest("j").answer(10).guest("space")
    assert game.moves == "place1 place2 slap2"


def test_the_host_confirms_and_can_turn_a_guest_away():
    game = Hosted(PLAIN).sees("(?s)ssh .*3456@127.0.0.1.*SHA256")
    game.press("enter down right").sees("@::1").send(Presence(0, True)).press("enter").guest(
        "enter enter"
    )
    assert game.sees("Guest is ready").press("x").app.disconnecting


def test_a_rematch_needs_the_same_choice_from_both():
    game = Hosted("5H / 5S").start().press("a").answer(9).guest("a").answer(9).press("300 s 2100")
    game.press("enter").sees("Waiting for Guest").guest("d").sees("Guest asks: swap hands")
    assert len(game.app.session.games) == 1
    game.press("d").sees("Ana starts")


@pytest.mark.parametrize(("size", "rich"), [((40, 12), False), ((80, 23), True), ((160, 44), True)])
def test_the_lobby_fits_and_shows_the_whole_invitation(size, rich):
    game = Hosted(PLAIN, size=size, rich=rich)
    assert "3456@127.0.0.1" in game.text.replace("\n", "")
    assert "x" * 43 in game.text.replace("\n", "")
    assert len(game.frame) <= size[1]
    assert max(map(width, game.frame)) <= size[0]


@pytest.mark.parametrize("lag", [8, 200])
def test_the_time_that_the_hosts_terminal_takes_is_no_head_start_for_the_guest(lag):
    game = Hosted(DOUBLE).start().press("a").answer(100).guest("a")
    game.stalled = True
    game.answer(100).wait(lag)
    game.stalled = False
    game.guest(f"{305 - lag} s").press(f"{lag - 5} s 300")
    game.sees("300 ms +305 ms")


def test_a_slap_that_is_held_back_is_still_judged_by_the_pile_before():
    game = Hosted(DOUBLE).start().press("a").answer(100).guest("a")
    game.stalled = True
    game.answer(100).wait(40)
    game.stalled = False
    game.press("400 a").guest("90 s").answer(10)
    assert game.moves == "place1 place2 slap2"


def test_a_guest_cannot_take_the_hosts_name():
    game = Hosted(PLAIN).send(Presence(0, True)).send(Paste("Ana", 0, GUEST)).guest("enter")
    assert "has that name" in game.guests_text
    assert game.press("enter").app.session.games == []


def test_a_guest_is_not_shown_the_records_of_the_name_that_they_typed():
    at_table(DOUBLE, "--names", "Ana,Guest").press("a k 900 l").app.games.leave()
    game = Hosted("5H / 5S").start().press("a").answer(9).guest("a").answer(9).guest("300 s")
    game.sees("Guest takes").lacks("best yet|slap yet").press("3000").lacks("best yet|slap yet")


def test_a_vote_for_a_rematch_ends_with_the_connection():
    game = Hosted("5H / 5S").start().press("a").answer(9).guest("a").answer(9).press("300 s 2100")
    game.guest("enter").send(Presence(game.now, False)).send(Presence(game.now, True))
    assert len(game.press("enter").app.session.games) == 1


def test_a_guests_keys_do_not_reach_a_screen_that_is_the_hosts_alone():
    game = Hosted(PLAIN).send(Presence(0, True))
    game.app.carry_out([Go("stats")], game.now)
    before = game.wait(0).text
    assert game.guest("down space escape").text == before
    assert "No games yet" not in game.guests_text


def test_each_sees_only_their_own_keys():
    game = Hosted(PLAIN).send(Presence(0, True)).guest("tab j n enter").answer(10).press("enter")
    game.sees("A place").sees("you").lacks("J place")
    assert "J place" in game.guests_text
    assert "A place" not in game.guests_text


@pytest.mark.parametrize("pauser", [0, GUEST])
def test_whoever_pauses_cannot_win_the_card_that_is_on_top(pauser):
    game = Hosted(DOUBLE).start().press("a").answer(10).guest("a").answer(10)
    game.press("200 escape 500 enter 1800", pauser).answer(10)
    game.press("50 s", pauser).press("700 s", GUEST - pauser)
    assert [r.player for r in game.game.rulings if r.won_race] == [2 - pauser]


def test_finishing_against_a_guest_is_a_loss_for_whoever_asks():
    game = Hosted("2C 3C / 8D 9D 7C 6C").start().press("a").answer(10)
    game.guest("escape 500").sees("counts as your loss").guest("f y").says("Guest stopped early")


def test_the_pause_screen_has_the_line_to_rejoin_and_offers_to_copy_it():
    game = Hosted(PLAIN).start().press("a").answer(10).send(Presence(10, False))
    joined = "".join(row.ljust(80) for row in game.text.splitlines())
    assert game.app.session.guest.line in " ".join(joined.split())
    assert game.press("c").app.clipboard == game.app.session.guest.line


def test_it_says_whose_window_is_too_small():
    game = Hosted(PLAIN).start().press("a").answer(10).send(Away(10, GUEST, too_small=True))
    game.sees("Guest's window was too small").lacks("stalled")
    game.press("500 enter 1800").answer(10).lacks("too small")


def test_a_timed_game_with_a_guest_ends_on_time():
    game = Hosted("2C 3C 4C 5C 6C 7C / 8D", "--minutes", 0.05).start().press("a").answer(10)
    game.press("1500").guest("a").answer(10).press("3000").says(": Ana won")
    assert "Time was up" in game.guests_text


@pytest.mark.parametrize("width", range(40, 200, 7))
def test_the_line_wraps_only_between_words_and_copies_whole(width):
    line = Invitation("1234-5678-9012-3456", [Address("192.0.2.7")], 2222, "x" * 8).line(0)
    rows = [row[0][0] for row in invitation_lines(line, width)]
    assert " ".join(rows).split() == line.split()
    assert "".join(map(str.rstrip, rows)).split() == line.split()


def test_the_lobby_says_what_it_waits_for_and_the_host_can_change_the_terms():
    game = Hosted(PLAIN, rich=True).sees("Waiting for your friend").lacks("Start the game")
    assert faults_in(lambda: game.says("this very machine").frame, (80, 24)) == []
    assert game.app.screens[-1].selectable
    game.send(Presence(0, True)).guest("enter").set("Length", "1 minute").choose("House rules")
    game.set("Set of rules", "Classic").press("escape home")
    assert re.search(
        "(?s)1 minute.*Red seven +7♦.*King and queen.*win a challenge", game.guests_text
    )
    assert not game.app.screens[-1].selectable
    setup = game.press("enter").game.setup
    assert setup.rules.tens
    assert setup.minutes == 1


def test_a_stray_key_does_not_start_another_name_for_a_guest_who_is_ready():
    game = Hosted(PLAIN).send(Presence(0, True)).guest("j o enter x")
    assert game.choose("Start").game.setup.names[1] == "jo"


def test_the_usual_round_trip_is_the_median_of_the_latest_nine():
    guest = Hosted(PLAIN).app.session.guest
    guest.round_trips += [900] * 20 + [10, 20, 30, 40, 50]
    assert (guest.round_trip, guest.lag) == (50, "lag 50 ms")


@pytest.mark.parametrize(
    ("error", "told"),
    [
        (ModuleNotFoundError(), "Can't host: hosting needs more libraries; run: "),
        (ImportError("no DLL"), "Can't host: the libraries for hosting are there, but won't load"),
    ],
)
def test_a_host_without_the_libraries_is_told_and_stays_at_home(monkeypatch, error, told):
    monkeypatch.setattr("ratscrew.remote.server.Server", mock.Mock(side_effect=error))
    Driver().choose("A friend far away", "Yes").says(told).says("Who plays?")
