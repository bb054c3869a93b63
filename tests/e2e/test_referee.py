"""Each rule of docs/fairness.md on a real pty. Keys in one write arrive at one moment."""

import pytest

from ratscrew.match import timing
from tests.e2e.program import ENTER, ESC
from tests.support import DOUBLE, PLAIN, moves, recorded


def gap(earlier, later):
    rulings = recorded().rulings
    return round(rulings[later].ms - rulings[earlier].ms, 2)


@pytest.mark.parametrize(("keys", "winner"), [("sl", "Ana"), ("ls", "Ben")])
def test_first_press_wins(table, keys, winner):
    game = table(DOUBLE).place("ak").send(keys)
    assert game.wait(r"(\w+) takes 2 cards in \d+ ms, too close to time")[1] == winner


def test_every_card_is_seen(table):
    table(PLAIN, "--pace", 300).send("ak").wait("pile 2")
    assert gap(0, 1) == 300


def test_a_waiting_pile_stays_open(table):
    table("JH 2C / 4S 9D").send("ak").wait("Ana takes 2 cards")
    assert gap(1, 2) == timing.WAIT


def test_the_slower_slapper_is_not_punished(table):
    game = table(DOUBLE).place("ak")
    game.send("s").wait("Ana takes")
    game.send("l").wait("ms ahead")
    assert moves() == "place1 place2 slap1 late2"
    assert recorded().rulings[3].margin_ms == pytest.approx(gap(2, 3), abs=0.02)


def test_a_hand_already_falling_is_excused(table):
    table(DOUBLE).place("a").idle(timing.BOUNCE).send("kal").wait("Ben slapped too late")
    assert recorded().game.burned == ()


def test_one_penalty_for_each_top_card(table):
    table(PLAIN).place("a").send("ssk").wait("pile 2 · burned 1")
    assert moves() == "place1 slap1 place2"


def test_a_held_slap_key_stops_counting(table):
    game = table(DOUBLE).send("sssaksl")
    game.wait("Ben takes 2 cards")
    assert b"LIFT YOUR HAND" in game.raw
    game.wait("LIFT YOUR HAND", gone=True)
    assert moves() == "place1 place2 slap2"


def test_a_bouncing_place_key_places_once(table):
    table("KH 2C / 4S 9D 8D").send("akks").wait("burned 1")
    assert moves() == "place1 place2 slap1"


def test_no_tells(table):
    def screen(*flags):
        game = table("4H 2C / 6S 9D", *flags).place("ak")
        game.wait("Ana's turn")
        return [
            dict(game.screen.buffer[y])
            for y, row in enumerate(game.screen.display)
            if "Slap:" not in row
        ]

    assert screen() == screen("--tens")


def test_pause_hides_the_pile_and_stops_the_clock(table):
    game = table(DOUBLE).place("ak")
    game.send(ESC).wait("PAUSED")
    assert "♠" not in game.text
    game.send("s" + ENTER).wait("GET READY")
    assert "♠" not in game.text
    game.wait("pile 2")
    game.send("l").wait("Ben takes 2 cards\n")
    assert moves() == "place1 place2 slap2"
    assert gap(1, 2) < 1800  # the countdown alone is that long


def test_a_handicap_lets_the_other_player_win_the_race(table):
    game = table(DOUBLE, "--handicap", "1:150")
    game.wait(r"Ana \+150 ms")
    game.place("ak").send("sl").wait(r"Ben takes 2 cards in \d+ ms, 150 ms ahead")
    assert moves() == "place1 place2 slap2 late1"
