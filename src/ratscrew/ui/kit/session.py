"""What the screens share from launch to exit: the settings, the flags and the games so far."""

from collections import Counter
from collections.abc import Callable
from typing import TYPE_CHECKING

from ratscrew.match.setup import Setup
from ratscrew.profile.flags import Flags
from ratscrew.profile.settings import Settings
from ratscrew.ui.kit.effects import Effect, Save
from ratscrew.ui.table.visible import Look

if TYPE_CHECKING:
    from ratscrew.drill.result import DrillResult
    from ratscrew.ui.kit.guest import Guest
    from ratscrew.ui.play.live import LiveGame


class Session:
    def __init__(self, settings: Settings, flags: Flags, new_seed: Callable[[], int]):
        self.flags, self.new_seed = flags, new_seed
        self.settings = settings
        self.games: list[LiveGame] = []
        self.notice = ""
        self.newcomer = False  # whether nobody has played here yet
        self.over_ssh = False
        self.guest: Guest | None = None  # while hosting
        self.daily: tuple[DrillResult, bool] | None = (
            None  # the one to share, and whether it counts
        )
        self._counted: list[LiveGame] = []

    @property
    def chosen(self) -> Settings:
        return self.flags.over(self.settings)

    @property
    def look(self) -> Look:
        chosen = self.chosen
        return Look(chosen.motion, chosen.four_color)

    @property
    def sound(self) -> bool:
        """Over SSH the speaker is in another room, so there it is off unless asked for."""
        chosen = self.flags.options.get("sound", self.settings.sound)
        return not self.over_ssh if chosen is None else bool(chosen)

    def take_notice(self) -> str:
        notice, self.notice = self.notice, ""
        return notice

    def new_setup(self) -> Setup:
        return self.flags.setup(self.settings, self.new_seed)

    def between(self, setup: Setup) -> list["LiveGame"]:
        """This session's games between the same two."""
        pair = setup.names, setup.cpu
        return [game for game in self.games if (game.setup.names, game.setup.cpu) == pair]

    def keeps_score(self, setup: Setup) -> bool:
        return all(map(self.settings.player, setup.people_names))

    def wins(self, setup: Setup) -> Counter[int]:
        """For named players the running score, and for others this session's."""
        if self.keeps_score(setup):
            wins = self.settings.pair(setup.people_names, setup.cpu).wins
            return Counter(dict(enumerate(wins, 1)))
        return Counter(won for game in self.between(setup) if (won := game.scene.game.winner))

    def count_win(self, game: "LiveGame") -> list[Effect]:
        setup, winner = game.setup, game.scene.game.winner
        if not (winner and self.keeps_score(setup)) or game in self._counted:
            return []
        self._counted.append(game)
        return [Save(lambda settings: settings.with_win(setup.people_names, setup.cpu, winner))]
