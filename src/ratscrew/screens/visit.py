"""What the screens share from launch to exit: the settings, the flags and the games so far."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from ratscrew.household.questions import Flags
from ratscrew.household.settings import Settings
from ratscrew.match.setup import Setup
from ratscrew.screens.live import LiveGame


class Visit:
    def __init__(self, settings: Settings, flags: Flags, new_seed: Callable[[], int]):
        self.settings, self.flags, self.new_seed = settings, flags, new_seed
        self.games: list[LiveGame] = []
        self.notice = ""

    @property
    def wins(self) -> Counter[int]:
        return Counter(winner for game in self.games if (winner := game.scene.game.winner))

    def take_notice(self) -> str:
        notice, self.notice = self.notice, ""
        return notice

    def new_setup(self, settings: Settings) -> Setup:
        answers, given = self.flags.over(settings), self.flags.names
        cpu = None if answers.multiplayer else answers.level
        one, two = (*given, *("Player 1", "CPU" if cpu else "Player 2")[len(given) :])
        return replace(
            self.flags.dealt(answers.rules, self.new_seed),
            names=(one, f"{two} (2)" if one == two else two),
            keys=answers.keys[: 2 if cpu else 4],
            cpu=cpu,
        )
