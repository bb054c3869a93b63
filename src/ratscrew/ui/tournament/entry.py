"""Picks the players of a new tournament."""

from collections.abc import Sequence
from functools import partial

from ratscrew.profile.players import Player
from ratscrew.profile.settings import CantChange, Settings
from ratscrew.series.tournament import FEWEST, MINUTES, MOST, Entrant, Tournament
from ratscrew.text.cells import cut, styled
from ratscrew.text.styles import FAINT
from ratscrew.text.wording import count
from ratscrew.ui.kit.effects import Close, Save
from ratscrew.ui.kit.form import Form
from ratscrew.ui.kit.prompts import AreYouSure
from ratscrew.ui.kit.rows import Action, Complaint, Row, Switch, Text
from ratscrew.ui.kit.screen import Effect, Effects, Open
from ratscrew.ui.kit.session import Session


def start(session: Session, players: Sequence[Player]) -> list[Effect]:
    """Starts a tournament with the rules in force. Over an unfinished one, it asks first."""
    chosen = session.chosen
    flags = session.flags
    length_is_given = "minutes" in flags.options or "piles" in flags.rules
    if not length_is_given:
        chosen = chosen.with_rules(piles=None)._replace(minutes=MINUTES)
    empty = Tournament(
        session.world.new_id(), chosen.rules, chosen.minutes, chosen.pace, chosen.keys
    )
    new = empty.with_entrants(*(Entrant(player.id, player.name) for player in players))
    old = session.settings.tournament

    def replace_old(settings: Settings) -> Settings:
        if settings.tournament and settings.tournament.queue and settings.tournament != old:
            raise CantChange("Another window has just changed the tournament, so it stays.")
        return settings._replace(tournament=new)

    save = Save(replace_old)
    if not (old and old.queue):
        return [save]
    question = f"The last tournament has {count(len(old.queue), 'game')} to go. Start a new one?"
    return [Open(AreYouSure("Tournament", question, [save]))]


class Entry(Form):
    title = "New tournament"

    def __init__(self, session: Session):
        self._session = session
        self._picked: list[str] = []  # ids

    def make_rows(self) -> list[Row]:
        number = len(self._picked)
        games = number * (number - 1) // 2
        note = styled(f"{count(number, 'player')}, {count(games, 'game')}", FAINT)
        about = f"Everybody plays everybody once. It takes {FEWEST} to {MOST} people."
        picks = (
            Switch(
                cut(player.name, 20),
                about,
                on=player.id in self._picked,
                words=("plays", "doesn't"),
                change=partial(self._pick, player),
            )
            for player in self._session.settings.listed_players()
        )
        return [
            Text(
                "Add somebody",
                f"Type each name, then Enter. {about}",
                value="type a name",
                change=self._add,
            ),
            Action("Start", about, act=self._start, note=note),
            *picks,
        ]

    def _pick(self, player: Player, plays: bool) -> Effects:
        if not plays:
            self._picked.remove(player.id)
        elif player.id in self._picked:
            raise Complaint(f"{player.name} is playing already.")
        elif len(self._picked) == MOST:
            raise Complaint(f"A tournament takes at most {MOST} people.")
        else:
            self._picked.append(player.id)
        return None

    def _add(self, name: str) -> Effects:
        if not name:
            self.cursor = 1
            return None
        player = self._session.settings.identify(name)
        self._pick(player, plays=True)
        return [Save(lambda settings: settings.with_player(player, listed=True))]

    def _start(self) -> Effects:
        if len(self._picked) < FEWEST:
            raise Complaint(f"A tournament needs at least {FEWEST} people.")
        by_id = {player.id: player for player in self._session.settings.listed_players()}
        return [Close(), *start(self._session, [by_id[picked] for picked in self._picked])]
