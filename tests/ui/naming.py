"""Every place where a name can be typed for Player 1. Each gives the window that it opened."""

from tests.driver import Driver
from tests.ui.hosted import Hosted


def on_the_first_screen(name):
    return Driver().press("down").enter_text(name)


def on_the_ladder(name):
    return Driver("ladder").choose("player").enter_text(name)


def in_the_lobby(name):
    return Hosted("5H / 5S", names=()).go_to("Your name").enter_text(name)


def on_their_page(name):
    game = Driver().visit("Players")
    return game.choose(game.app.session.seated[0].name, "Name").enter_text(name)


PLACES = {
    "the first screen": on_the_first_screen,
    "the ladder": on_the_ladder,
    "the lobby": in_the_lobby,
    "their page": on_their_page,
}
