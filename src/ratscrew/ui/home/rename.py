"""Renames a player. If somebody else has the new name, it asks whether they are one person."""

from ratscrew.profile.history import History
from ratscrew.profile.players import Player
from ratscrew.profile.settings import CantChange, Settings
from ratscrew.text.cells import cut
from ratscrew.ui.kit.effects import Close, LoadHistory, Save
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
        if not name:
            raise Complaint("Type a name first.")
        self._name = name
        return [LoadHistory()]  # afresh, since another window may just have used the name

    def on_history(self, history: History) -> Effects:
        session = self._session
        player = self._player
        name = self._name
        other = session.settings.player_named(name)
        if career := history.careers.get(other.id):
            other = session.settings.player_with_id(other.id, career.name)  # as it was first spelt
        is_known = career or session.settings.player(other.id)
        if other.id == player.id or not is_known:
            return [Save(self._rename), Close()]
        question = (
            f"There is a {cut(other.name, 20)} already. Are they and {cut(player.name, 20)} one "
            "person? If so, their games are counted together. Their page can undo that."
        )
        merge = Save(lambda settings: settings.merging(player, into=other))
        return [Close(), Open(AreYouSure("Merge two players", question, [merge]))]

    def _rename(self, settings: Settings) -> Settings:
        other = settings.player_named(self._name)
        if other.id != self._player.id and settings.player(other.id):
            raise CantChange("Another window has just given somebody that name.")
        return settings.with_player(self._player, name=self._name, listed=True)
