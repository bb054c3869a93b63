"""The screens that one feature asks for by name, since it may not import another's."""

from typing import assert_never

from ratscrew.profile.terms import next_setup
from ratscrew.ui.history.games import SavedGames
from ratscrew.ui.history.stats import Stats
from ratscrew.ui.hosting.lobby import Lobby
from ratscrew.ui.kit.effects import ScreenName
from ratscrew.ui.kit.screen import Screen
from ratscrew.ui.kit.session import Session
from ratscrew.ui.ladder.ladder import Ladder
from ratscrew.ui.learn.lesson import Lesson
from ratscrew.ui.tournament.board import Board


def screen_for(name: ScreenName, session: Session) -> Screen:
    match name:
        case "games":
            return SavedGames(session)
        case "stats":
            return Stats(session)
        case "ladder":
            return Ladder(session)
        case "tournament":
            return Board(session)
        case "lesson":
            alone = next_setup(session.settings_for(session.seated[:1]))
            return Lesson(alone.keys, session.look(alone))
        case "host":
            assert session.guest
            return Lobby(session, session.guest)
        case _:
            assert_never(name)
