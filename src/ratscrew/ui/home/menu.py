"""The first screen's menu, with a word on whatever is waiting."""

from ratscrew.series.ladder import STEPS, highest_open
from ratscrew.text import colours
from ratscrew.text.cells import Line, styled
from ratscrew.text.styles import FAINT, GOOD
from ratscrew.text.wording import count
from ratscrew.ui.home.options import Options
from ratscrew.ui.home.player_page import Child
from ratscrew.ui.home.players import Players
from ratscrew.ui.kit.effects import FindUnfinished, Go, ScreenName, StartDrill
from ratscrew.ui.kit.events import UnfinishedGame
from ratscrew.ui.kit.rows import Action, Row
from ratscrew.ui.kit.screen import Effect, Open
from ratscrew.ui.kit.session import Session


def menu_rows(session: Session, unfinished: UnfinishedGame | None) -> list[Row]:
    def entry(key: str, title: str, about: str, to: ScreenName | Effect, note: Line = ()) -> Action:
        effect = Go(to) if isinstance(to, str) else to
        return Action(title, about, shortcut=key, act=lambda: [effect], note=note)

    resume = entry(
        "c", "Continue", "Go on with the last unfinished game", FindUnfinished(go_on=True)
    )
    if unfinished:
        resume.note = styled("{}–{}".format(*unfinished.cards), GOOD)
    else:
        resume.colour = colours.DIM
    step = highest_open(session.settings.stars_of(session.seated[0])) + 1
    ladder = styled(f"{step}/{len(STEPS)}", FAINT)
    tournament = session.settings.tournament
    games_left = (
        styled(f"{len(tournament.queue)} to go", GOOD) if tournament and tournament.queue else ()
    )
    daily = entry(
        "t",
        "Today's daily",
        "A one-minute drill, the same for everybody",
        StartDrill(daily=True),
        _daily_note(session),
    )
    lesson = entry("l", "Learn to play", "A two-minute lesson, hands on", "lesson")
    if session.needs_lesson:
        lesson.colour = colours.GREEN
        lesson.note = styled("◀ new?", GOOD)
    stats = entry(
        "s", "Statistics", "What to practise, and whether you are getting quicker", "stats"
    )
    for first_of_a_part in (resume, daily, stats):
        first_of_a_part.gap_above = True
    return [
        resume,
        entry("b", "Beat the ladder", "Ten CPU opponents, one after another", "ladder", ladder),
        entry(
            "r",
            "Run a tournament",
            "Three to eight people, two at a time",
            "tournament",
            games_left,
        ),
        entry("h", "Host a friend", "Play somebody on another machine, over ssh", "host"),
        daily,
        entry("d", "Drill", "A minute's practice on your weakest patterns", StartDrill()),
        lesson,
        stats,
        entry("g", "Saved games", "Watch, continue or delete a game", "games"),
        entry(
            "f",
            "Fair for a child",
            "One switch gives a young player all the help",
            Open(Child(session)),
        ),
        entry("p", "Players", "Names, keys, colours and help", Open(Players(session))),
        entry("o", "Options", "Rules, help, sound and look", Open(Options(session))),
    ]


def _daily_note(session: Session) -> Line:
    if not (history := session.history):
        return ()
    player_id = session.seated[0].id
    if history.today.number not in history.career(player_id).dailies:
        return ()
    return styled(f"✓ {count(history.records(player_id).daily_streak, 'day')}", GOOD)
