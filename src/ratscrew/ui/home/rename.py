"""Renames a player. If somebody else has the new name, it asks whether they are one person."""

from ratscrew.profile.history import History
from ratscrew.profile.identity import merging
from ratscrew.profile.players import Player
from ratscrew.profile.settings import CantChange, Settings
from ratscrew.text.cells import cut
from ratscrew.ui.kit.effects import Close, LoadHistory, Save
from ratscrew.ui.kit.naming import give_name, known_player
from ratscrew.ui.kit.page import reading_words
from ratscrew.ui.kit.prompts import AreYouSure, NamePrompt
from ratscrew.ui.kit.rows import Complaint, Row, Text
from ratscrew.ui.kit.screen import Effects, Open
from ratscrew.ui.kit.session import Session


class Rename(NamePrompt):
    def __init__(self, session: Session, player: Player):
        super().__init__("Players", f"What is {cut(player.name, 20)}'s new name?", self._check)
        self._session = session
        self._player = player
        self._name = ""

    def make_rows(self) -> list[Row]:
        about = reading_words(*self._session.reading)
        return [Text("Name", about, value=self._name, change=self._check)]

    def _check(self, name: str) -> Effects:
        if self._session.settings.players.named(name).is_unnamed:
            raise Complaint("That is what a player with no name is called.")
        if not name:
            raise Complaint("Type a name first.")
        self._name = name
        return [LoadHistory()]  # afresh, since another window may just have used the name

    def on_history(self, history: History) -> Effects:
        session = self._session
        player = self._player
        name = self._name
        other = known_player(session.settings, history, name)
        if other is None and player.is_unnamed:
            return [Close(), *(give_name(session, name, player) or ())]
        if other is None or other.id == player.id:
            return [Save(self._rename), Close()]
        question = (
            f"There is a {cut(other.name, 20)} already. Are they and {cut(player.name, 20)} one "
            "person? If so, their games are counted together. Their page can undo that."
        )
        merge = Save(lambda settings: merging(settings, player, into=other))
        return [Close(), Open(AreYouSure("Merge two players", question, [merge]))]

    def _rename(self, settings: Settings) -> Settings:
        other = settings.players.named(self._name)
        if other.id != self._player.id and settings.players.get(other.id):
            raise CantChange("Another window has just given somebody that name.")
        return settings.with_player(self._player, name=self._name, listed=True)
