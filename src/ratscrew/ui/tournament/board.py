"""Between the games of a tournament: who is up, who is next, and the standings."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from ratscrew.match.setup import Setup
from ratscrew.profile.keys import label
from ratscrew.profile.settings import Settings
from ratscrew.profile.terms import make_setup
from ratscrew.series.tournament import MOST, Entrant, Tournament
from ratscrew.text import colours
from ratscrew.text.cells import GAP, Line, cut, paragraph, styled
from ratscrew.text.styles import FAINT, GOLD, GOOD, bold
from ratscrew.text.wording import count, describe_length
from ratscrew.ui.draw.canvas import Box, Canvas
from ratscrew.ui.draw.lettering import draw_large, draw_title
from ratscrew.ui.kit.effects import Close, Deal, Quit, Save
from ratscrew.ui.kit.events import Key
from ratscrew.ui.kit.form import Form
from ratscrew.ui.kit.page import draw_page
from ratscrew.ui.kit.prompts import NamePrompt
from ratscrew.ui.kit.rows import Action, Complaint, Row
from ratscrew.ui.kit.screen import BACK, Binding, Effect, Effects, Open, Screen
from ratscrew.ui.kit.session import Session
from ratscrew.ui.tournament.entry import Entry, start
from ratscrew.ui.tournament.standings import awards, standings_lines, wins_in_brief

UNTIMED_GAME = 7  # minutes
BETWEEN_GAMES = 0.5  # minutes


def change(how: Callable[[Tournament], Tournament]) -> Save:
    def changed(settings: Settings) -> Settings:
        return settings._replace(tournament=settings.tournament and how(settings.tournament))

    return Save(changed)


class Board(Screen):
    """The screen between games. With `names`, it first starts a new tournament for them."""

    def __init__(self, session: Session, names: Sequence[str] = ()):
        self._session = session
        self._names = names
        self._opened = False

    @property
    def _tournament(self) -> Tournament | None:
        return self._session.settings.current_tournament()

    def on_top(self) -> Effects:
        session = self._session
        first_time = not self._opened
        self._opened = True
        if first_time and self._names:
            return start(session, list(map(session.settings.identify, self._names)))
        if self._tournament:
            return None
        return [Open(Entry(session))] if first_time else [Close()]

    def bindings(self, source: int = 0) -> Sequence[Binding]:
        tournament = self._tournament
        new = Binding(("n",), lambda _: [Open(Entry(self._session))], "new")
        ways_out = [Binding(("q",), lambda _: [Quit()]), BACK]
        if not (tournament and tournament.queue):
            return [new._replace(help="new tournament"), *ways_out]
        prompt = Open(NamePrompt("Tournament", "Who has arrived?", self._arrive))
        return [
            Binding(("enter",), self._play, "start"),
            Binding(("x",), lambda _: [change(Tournament.postponed)], "later"),
            Binding(("a",), lambda _: [prompt], "add a player"),
            Binding(("l",), lambda _: [Open(Leaving(tournament))], "one leaves"),
            new,
            *ways_out,
        ]

    def _arrive(self, name: str) -> Effects:
        tournament = self._tournament
        player = self._session.settings.identify(name)
        assert tournament
        for entrant in tournament.present:
            if entrant.id == player.id:
                raise Complaint(f"{entrant.name} is playing already.")
        if len({player.id, *(entrant.id for entrant in tournament.entrants)}) > MOST:
            raise Complaint(f"A tournament takes at most {MOST} people.")
        return [change(lambda old: old.with_entrants(Entrant(player.id, player.name)))]

    def _terms(self, tournament: Tournament) -> Setup:
        """The next game. Each player's own keys and help come with them."""
        flags = self._session.flags
        names = {entrant.id: entrant.name for entrant in tournament.entrants}
        settings = self._session.settings._replace(
            rules=tournament.rules,
            minutes=tournament.minutes,
            pace=tournament.pace,
            keys=tournament.keys,
        )
        one, two = (settings.current(id_, names[id_]) for id_ in tournament.queue[0].players)
        chosen = flags.over(settings)
        keys = flags.keys_for(settings, (one, two))
        setup = make_setup((one, two), keys, chosen.rules, chosen.minutes, chosen.pace)
        return replace(flags.with_help(setup), series="tournament", series_id=tournament.id)

    def _play(self, _: Key) -> Effects:
        tournament = self._tournament
        assert tournament
        setup = self._session.dealt(self._terms(tournament))
        if self._session.flags.seed is not None:  # each game has a deal of its own
            setup = setup.dealt(setup.seed + len(tournament.played), self._session.flags.hands)
        return [Deal(setup)]

    def draw(self, canvas: Canvas) -> None:
        tournament = self._tournament
        roomy = canvas.size.roomy
        if not tournament:
            return
        games = len(tournament.played) + len(tournament.queue)
        title = f"Game {len(tournament.played) + 1} of {games}" if tournament.queue else "The end"
        body = draw_page(canvas, f"Tournament · {title}", self.hints())
        standings = standings_lines(tournament)
        told = self._what_is_next(tournament, body.width)
        top_rows = min(body.rows // 2, body.rows - len(standings) - len(told) - 1) if roomy else 2
        top = body._replace(rows=top_rows)
        if tournament.queue:
            self._draw_pairing(canvas, top, self._terms(tournament))
        elif champion := tournament.champion:
            if roomy:
                draw_title(
                    canvas, cut(champion.name, 14), colours.GOLD, top._replace(rows=top.rows - 2)
                )
            words = styled(f"{cut(champion.name, 20)} is the champion!", GOLD)
            canvas.centre_lines([words], top.below(top.rows - 2))
        lines = [*standings, GAP, *told]
        if not roomy:
            lines = [*paragraph(wins_in_brief(tournament), body.width), *told]
        canvas.centre_lines(lines, body.below(top.rows))

    def _draw_pairing(self, canvas: Canvas, box: Box, setup: Setup) -> None:
        look = self._session.look(setup)
        half = box.width // 2
        for player, side in enumerate((box.split(half - 1)[0], box.split(half + 1)[1]), 1):
            name = cut(setup.names[player - 1], 16)
            colour = look.colour(player).bright
            place, slap = map(label, setup.keys_of(player))
            keys = f"{slap} slap" if player in setup.auto_place else f"{place} place, {slap} slap"
            words = side.below(max(0, side.rows - 3))
            draw_large(canvas, name, colour, side._replace(rows=side.rows - 3).inset(1))
            canvas.centre_lines([styled(name, bold(colour)), styled(keys)], words)
        canvas.centre_lines([styled("v", FAINT)], box.below(max(0, box.rows - 3)))

    def _what_is_next(self, tournament: Tournament, room: int) -> list[Line]:
        if not tournament.queue:
            return [line for award in awards(tournament) for line in paragraph(award, room, GOOD)]
        names = {entrant.id: cut(entrant.name, 12) for entrant in tournament.entrants}
        then = "This is the last game"
        if len(tournament.queue) > 1:
            then = "Then {} against {}".format(*map(names.get, tournament.queue[1].players))
        left = len(tournament.queue) * ((tournament.minutes or UNTIMED_GAME) + BETWEEN_GAMES)
        each = describe_length(tournament.minutes, tournament.rules.piles)
        time = f"{each} each, about {count(math.ceil(left), 'minute')} left"
        return [styled(then), styled(time, FAINT)]


class Leaving(Form):
    title = "Who is leaving?"

    def __init__(self, tournament: Tournament):
        self._present = tournament.present

    def make_rows(self) -> list[Row]:
        def leave(entrant: Entrant) -> list[Effect]:
            return [change(lambda old: old.with_entrants(entrant._replace(left=True))), Close()]

        about = "The games that they have played still count. A brings them back."
        return [Action(cut(e.name, 30), about, act=partial(leave, e)) for e in self._present]
