"""The screens that the first screen leads to. Each is imported only when it is opened."""

from typing import assert_never

from ratscrew.engine.rules import Rules
from ratscrew.household.flags import Flags
from ratscrew.screens.effects import Place
from ratscrew.screens.screen import Screen
from ratscrew.screens.visit import Visit


def screen_for(place: Place, visit: Visit) -> Screen:
    match place:
        case "players":
            from ratscrew.screens.players import Players

            return Players(visit)
        case "options":
            from ratscrew.screens.options import Options

            return Options(visit)
        case "games":
            from ratscrew.screens.games import SavedGames

            return SavedGames(visit)
        case "stats":
            from ratscrew.screens.stats import Stats

            return Stats(visit)
        case "lesson":
            from ratscrew.screens.lesson import Lesson

            easy = visit.settings._replace(rules=Rules(), multiplayer=False, level="easy")
            flags = Flags(keys=visit.flags.keys, names=visit.flags.names)
            return Lesson(flags.setup(easy, visit.new_seed), visit.look)
        case "drill" | "daily":
            from ratscrew.screens.drill import DrillTable

            return DrillTable(visit, daily=place == "daily")
        case "host":
            from ratscrew.screens.lobby import Lobby

            assert visit.guest
            names = (visit.new_setup().names[0], *visit.flags.names[1:], "Guest")[:2]
            options = {**visit.flags.options, "multiplayer": True}
            flags = visit.flags._replace(names=names, options=options)
            return Lobby(visit, visit.guest, flags.setup(visit.settings, visit.new_seed))
        case _:
            assert_never(place)
