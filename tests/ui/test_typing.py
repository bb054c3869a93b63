"""Whatever arrives while somebody types, the text goes to the row that it was typed in."""

import random
from dataclasses import replace

import pytest

from ratscrew.match.setup import Setup
from ratscrew.storage.settings import SettingsFile
from ratscrew.ui.kit.events import Key, Presence, UnfinishedFound, UnfinishedGame
from tests.driver import Driver
from tests.support import PLAIN
from tests.ui.hosted import Hosted


def guest_comes_or_goes(game, luck):
    if guest := game.app.session.guest:
        game.send(Presence(game.now, not guest.here))


def guest_gets_ready(game, luck):
    if game.app.session.guest and game.app.session.guest.here:
        game.guest("enter")


def another_window_saves(game, luck):
    name = f"Other {luck.random()}"
    SettingsFile().save(lambda saved: saved.with_player(saved.players.named(name), listed=True))
    SettingsFile().save(lambda saved: replace(saved, multiplayer=not saved.multiplayer))


def an_unfinished_game_is_found_or_not(game, luck):
    game.send(UnfinishedFound(game.now, luck.choice([None, UnfinishedGame("", Setup(), (1, 2))])))


def the_history_comes(game, luck):
    game.wait(0)


ARRIVALS = [
    guest_comes_or_goes,
    guest_gets_ready,
    another_window_saves,
    an_unfinished_game_is_found_or_not,
    the_history_comes,
]
# How to get to each place where a name is typed, and the name that it then stands for.
PLACES = {
    "Player 1": (lambda: Driver().go_to("Player 1"), lambda saved: saved.seated_players[0]),
    "Player 2": (lambda: Driver().go_to("Player 2"), lambda saved: saved.seated_players[1]),
    "host": (lambda: Hosted(PLAIN).go_to("Your name"), lambda saved: saved.seated_players[0]),
    "entrant": (lambda: Driver("tournament"), lambda saved: saved.players[-1]),
    "new player": (
        lambda: Driver().visit("Players").choose("Add a player"),
        lambda saved: saved.seated_players[0],
    ),
}


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("place", PLACES)
def test_the_text_goes_to_the_row_that_it_was_typed_in(place, seed):
    luck = random.Random(seed)
    start, named = PLACES[place]
    game = start()
    for letter in "Zelda":
        game.type(letter)
        for arrival in luck.sample(ARRIVALS, luck.randrange(3)):
            arrival(game, luck)
    game.sees("Zelda_").press("enter")
    assert named(SettingsFile().settings).name == "Zelda"


def test_the_cursor_stays_on_its_row_when_one_comes_above_it():
    game = Driver().go_to("Ladder").send(UnfinishedFound(0, UnfinishedGame("", Setup(), (1, 2))))
    game.sees("Continue").sees("▶ 2 Ladder")


def test_a_guest_can_type_while_the_host_chooses_the_rules():
    game = Hosted(PLAIN).choose("House rules").send(Presence(0, True))
    game.guest("b o").choose("Flush").guest("enter").press("escape").says("bo is ready")
    assert "Flush" in game.guests_text


def test_holding_backspace_goes_on_erasing():
    game = Driver().go_to("Player 1").type("Anna")
    game.send(Key("backspace", 0, "repeat")).send(Key("backspace", 0, "repeat"))
    game.says("An_")
