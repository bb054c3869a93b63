"""The first screen's menu, and the two short menus that it leads to."""

from ratscrew.profile.options import LOOK, OPTIONS
from ratscrew.series.ladder import STEPS, highest_open
from ratscrew.text import colours
from ratscrew.text.cells import styled
from ratscrew.text.styles import FAINT, GOOD
from ratscrew.ui.home.player_page import Child
from ratscrew.ui.home.players import Players
from ratscrew.ui.home.practice import Practice
from ratscrew.ui.kit.effects import Go, UseSaved
from ratscrew.ui.kit.events import UnfinishedGame
from ratscrew.ui.kit.form import SessionForm
from ratscrew.ui.kit.house_rules import HouseRules, option_row
from ratscrew.ui.kit.prompts import AreYouSure
from ratscrew.ui.kit.rows import Row, menu_entry
from ratscrew.ui.kit.screen import Open
from ratscrew.ui.kit.session import Session


def menu_rows(session: Session, unfinished: UnfinishedGame | None) -> list[Row]:
    lesson = menu_entry("1", "Learn to play", "A two-minute lesson, hands on.", Go("lesson"))
    if session.needs_lesson:
        lesson.colour = colours.GREEN
        lesson.note = styled("◀ new?", GOOD)
    ladder = menu_entry("2", "Ladder", "Ten CPU opponents, one after another.", Go("ladder"))
    if stars := session.settings.players.stars_of(session.seated[0]):
        ladder.note = styled(f"{highest_open(stars) + 1} of {len(STEPS)}", FAINT)
    tournament = menu_entry(
        "4", "Tournament", "Three to eight people, two at a time.", Go("tournament")
    )
    if to_play := session.settings.tournament and session.settings.tournament.queue:
        tournament.note = styled(f"{len(to_play)} to go", GOOD)
    question = "Open a port on this machine, so that one friend with your code can join over ssh?"
    hosting = AreYouSure("A friend far away", question, [Go("host")])
    practice = menu_entry(
        "3", "Practice", "A drill, the daily and the statistics.", Open(Practice(session))
    )
    history = session.history
    dailies = history.career(session.seated[0].id).dailies if history else {}
    if history and dailies and history.today.number not in dailies:
        practice.about = "Today's daily is still to play."
        practice.note = styled("new daily", GOOD)
        lesson.note = ()  # there is no room for both
    rows = [
        lesson,
        ladder,
        practice,
        tournament,
        menu_entry(
            "5", "A friend far away", "Play somebody on another machine, over ssh.", Open(hosting)
        ),
        menu_entry(
            "6", "With a child", "Makes the game fair for a young player.", Open(Child(session))
        ),
        menu_entry(
            "7", "Players, options", "Also saved games, sound and look.", Open(Options(session))
        ),
    ]
    if unfinished:
        go_on = UseSaved("continue", unfinished.path)
        rows.insert(0, menu_entry("0", "Continue", "Go on with the last unfinished game.", go_on))
        rows[0].note = styled("{}–{}".format(*unfinished.cards), GOOD)
    return rows


class Options(SessionForm):
    title = "Players and options"

    def make_rows(self) -> list[Row]:
        session = self._session
        options = [option_row(session, one) for one in OPTIONS.values() if one.group == LOOK]
        options[0].gap_above = True
        return [
            menu_entry("p", "Players", "Names, keys, colours and help.", Open(Players(session))),
            menu_entry("r", "House rules", "What to slap, and more.", Open(HouseRules(session))),
            menu_entry("g", "Saved games", "Watch, continue or delete a game.", Go("games")),
            *options,
        ]
