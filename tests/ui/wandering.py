"""Somebody who goes everywhere: any saved values, any flags, and then any keys."""

import os
from dataclasses import replace

from ratscrew.engine.rules import PENALTIES, SWITCHES, Rules
from ratscrew.profile.identity import seating
from ratscrew.profile.players import COLOUR_NAMES, Help, Player, id_for
from ratscrew.profile.settings import Settings
from ratscrew.storage.settings import SettingsFile
from ratscrew.ui.kit.effects import GoHome
from ratscrew.ui.kit.events import Presence, Shown
from ratscrew.ui.kit.form import Form
from ratscrew.ui.kit.guest import GUEST, HOST
from ratscrew.ui.play.grown_ups import CODE, GrownUps
from tests.driver import Driver
from tests.ui.hosted import Hosted
from tests.ui.screens import PLACES

NAMES = "Ana", "Ben", "Cy", "Di"
SHORT_DEALS = "5H / 5S", "5H 2C 9C / 5S 9D 2D", "JH 2C / 4S 3D"
FLAGS = (
    *("--tens", "--no-challenges", "--challenges", "--penalty=none", "--pace=333", "--volume=33"),
    *("--no-sound", "--sound", "--lines", "--hints", "--auto-place=1", "--handicap=1:333"),
    *("--keys=z,x,n,m", "--no-minutes"),
)


def any_settings(luck):
    def sometimes(share=0.3):
        return luck.random() < share

    switches = {name: sometimes(0.5) for name in SWITCHES if sometimes(0.2)}
    settings = Settings(
        rules=Rules(**switches, penalty=luck.choice([*PENALTIES]), piles=luck.choice([None, 2])),
        multiplayer=sometimes(0.7),
        minutes=luck.choice([None, None, 2, 0.1]),
        pace=luck.choice([500, 0, 40]),
        volume=luck.choice([100, 7]),
        sound=luck.choice([None, True, False]),
    )
    for name in NAMES[: luck.randrange(5)]:
        kinds = Help(*(sometimes() for _ in Help._fields))
        colour = luck.choice([None, *COLOUR_NAMES])
        player = Player(id_for(name), name)
        settings = settings.with_player(
            player, listed=True, young=sometimes(0.2), help=kinds, colour=colour
        )
        settings = seating(settings, player, luck.choice([1, 2])) if sometimes(0.6) else settings
    ids = [player.id for player in settings.seated_players]
    if sometimes():
        settings = settings.with_handicap(ids, None, (0, 170), moves=sometimes(0.5))
    return replace(settings, learned=sometimes())


def any_start(seed, luck, home):
    """A launch in a home of its own. A seed that names a place starts there."""
    os.environ["RATSCREW_HOME"] = str(home / str(luck.random()))
    if seed in PLACES:
        return PLACES[seed]()
    settings = any_settings(luck)
    SettingsFile().save(lambda _: settings)
    flags = [flag for flag in FLAGS if luck.random() < 0.12]
    flags += luck.choice([[], [], ["--minutes=4"], ["--piles=1"]])
    deal = luck.choice(SHORT_DEALS)
    if luck.random() < 0.25:
        return Hosted(deal, *flags)
    if luck.random() < 0.15:
        return Driver("tournament", "--names=Ana,Ben,Jo", "--deal", deal, *flags)
    flags += luck.choice([[], [], ["--names=Jo,Ana"], ["--cpu=rival"]])
    return Driver("--deal", deal, *flags)


def screen_of(game, source):
    screen = game.app._screen_for(source)
    return screen.forms[source] if hasattr(screen, "forms") else screen


def sources(game):
    guest = game.app.session.guest
    return (HOST, GUEST) if guest and guest.here and game.app._screen_for(GUEST) else (HOST,)


def wander(game, luck):
    """Does one thing that leads on, and never quits."""
    source = luck.choice(sources(game))
    screen = screen_of(game, source)
    if (guest := game.app.session.guest) and (
        game.app.disconnecting or luck.random() < (0.03 if guest.here else 0.3)
    ):
        is_here = not (guest.here or game.app.disconnecting)
        game.app.disconnecting = False
        game.send(Presence(game.now, is_here))
    elif isinstance(screen, GrownUps):
        game.type(CODE)
    elif screen.takes_mouse or luck.random() < 0.1:
        keys = [row.keys[0] for row in screen.bindings(source)]
        if isinstance(screen, Form) and not screen.editing:
            screen.go_to(luck.randrange(len(screen.rows) or 1))
            keys += ["enter"] * 3
        elif getattr(screen, "typing", False):
            game.type(luck.choice(NAMES) if source == HOST else "")
        key = luck.choice([key for key in keys if key != "q"] or ["escape"])
        game.press(f"#{key}" if key != "+" else key, source)
    else:
        keys = game.game.keys_at(source) if game.app.session.games else ["a", "s"]
        game.press(f"{luck.choice(keys)} {luck.choice([10, 500, 2500])}", source)
    if len(sources(game)) == 2 and not game.ended:
        game.wait(10).send(Shown(game.now, GUEST, 10))
    if game.ended:
        game.app.carry_out([GoHome()], game.now)
    game.wait(0)
