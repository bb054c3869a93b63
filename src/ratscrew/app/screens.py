"""The screens that one feature asks for by name, since it may not import another's."""

from typing import assert_never

from ratscrew.engine.rules import Rules
from ratscrew.profile.terms import make_setup, usual_minutes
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
            people = session.seated[:1]
            settings = session.settings
            keys = session.flags.keys_for(settings)
            minutes = settings.minutes or usual_minutes(people)
            terms = make_setup(people, keys, Rules(), minutes, settings.pace, "easy")
            first_game = terms.dealt(session.world.new_seed())
            return Lesson(first_game, session.look(first_game))
        case "host":
            assert session.guest
            return Lobby(session, session.guest)
        case _:
            assert_never(name)
