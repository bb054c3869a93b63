"""The screens that the first screen leads to. Each is imported only when it is opened."""

from typing import assert_never

from ratscrew.engine.rules import Rules
from ratscrew.profile.flags import Flags
from ratscrew.ui.kit.effects import ScreenName
from ratscrew.ui.kit.screen import Screen
from ratscrew.ui.kit.session import Session


def screen_for(place: ScreenName, session: Session) -> Screen:
    match place:
        case "players":
            from ratscrew.ui.home.players import Players

            return Players(session)
        case "options":
            from ratscrew.ui.home.options import Options

            return Options(session)
        case "games":
            from ratscrew.ui.history.games import SavedGames

            return SavedGames(session)
        case "stats":
            from ratscrew.ui.history.stats import Stats

            return Stats(session)
        case "lesson":
            from ratscrew.ui.learn.lesson import Lesson

            easy = session.settings._replace(rules=Rules(), multiplayer=False, level="easy")
            flags = Flags(keys=session.flags.keys, names=session.flags.names)
            return Lesson(flags.setup(easy, session.new_seed), session.look)
        case "drill" | "daily":
            from ratscrew.ui.practice.drill import DrillTable

            return DrillTable(session, daily=place == "daily")
        case "host":
            from ratscrew.ui.hosting.lobby import Lobby

            assert session.guest
            names = (session.new_setup().names[0], *session.flags.names[1:], "Guest")[:2]
            options = {**session.flags.options, "multiplayer": True}
            flags = session.flags._replace(names=names, options=options)
            return Lobby(session, session.guest, flags.setup(session.settings, session.new_seed))
        case _:
            assert_never(place)
