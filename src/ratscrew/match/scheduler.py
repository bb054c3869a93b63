"""Puts people's presses, the CPU's presses and the referee's deadlines in one order of time.

Live play, the lesson and simulations all run on this.
"""

from collections.abc import Sequence

from ratscrew.match.cpu import Cpu
from ratscrew.match.referee import PLACE, SLAP, Referee
from ratscrew.match.rulings import Ruling
from ratscrew.match.timing import NEVER


class Match:
    def __init__(self, referee: Referee, cpus: Sequence[Cpu] = (), now: float = 0.0):
        self.referee, self.cpus = referee, cpus
        self.due = NEVER  # when `advance` next has work to do
        self._now = now
        self._follow([], now)

    def advance(self, now: float) -> list[Ruling]:
        """Fire every deadline and CPU press up to now."""
        rulings = []
        while self.due <= now:
            rulings += self.step()
        self._now = max(self._now, now)
        return rulings

    def step(self) -> list[Ruling]:
        """Fire the one thing that is due next."""
        now = self._now = self.due
        if self.referee.due > now:
            for cpu in self.cpus:
                if cpu.slap_at == now:
                    cpu.slap_at = NEVER
                    return self._follow(self.referee.press(cpu.player, SLAP, now), now)
                if cpu.place_at == now:
                    cpu.place_at = NEVER
                    return self._follow(self.referee.press(cpu.player, PLACE, now), now)
        return self._follow(self.referee.advance(now), now)

    def press(self, player: int, action: str, now: float) -> list[Ruling]:
        """A person's press. It goes ahead of anything overdue that has not been fired."""
        now = self._ahead_of_due(now)
        return self._follow(self.referee.press(player, action, now), now)

    def pause(self, now: float) -> None:
        self.referee.pause(self._ahead_of_due(now))
        self.due = NEVER

    def resume(self, now: float) -> None:
        gap = self.referee.resume(now)
        for cpu in self.cpus:
            cpu.place_at += gap
            cpu.slap_at += gap
        self._now = now
        self._follow([], now)

    def take_over(self, rulings: Sequence[Ruling], now: float) -> None:
        """Go on, paused, from where these recorded rulings end."""
        self.referee.take_over(rulings[-1], now)
        self.due, game = NEVER, self.referee.game
        for cpu in self.cpus:
            for ruling in rulings:
                if ruling.won_race:
                    cpu.see_race(ruling.player == cpu.player)
            cpu.place_at = NEVER
            if game.pile:
                cpu.see_card(now, game.pile, game.matches, challenge=False)

    def _ahead_of_due(self, now: float) -> float:
        # A key read late was pressed at the screen as last drawn, so it is judged by that.
        self._now = max(self._now, min(now, self.due - 0.001))
        return self._now

    def _follow(self, rulings: list[Ruling], now: float) -> list[Ruling]:
        """Let the CPUs see what happened and make their plans."""
        referee = self.referee
        if referee.paused_at is not None:
            return rulings
        for ruling in rulings:
            game = ruling.after
            if ruling.move == "place":
                for cpu in self.cpus:
                    cpu.see_card(now, game.pile, game.matches, ruling.before.chances is not None)
            elif ruling.take:
                for cpu in self.cpus:
                    cpu.see_take(referee.cleared_at)
                    if ruling.won_race:
                        cpu.see_race(ruling.player == cpu.player)
        due, placer = referee.due, None if referee.early else referee.game.placer
        for cpu in self.cpus:
            if cpu.player != placer:
                cpu.place_at = NEVER
            elif cpu.place_at == NEVER:
                cpu.plan_place(max(now, referee.cleared_at))
            if cpu.place_at < due or cpu.slap_at < due:
                due = min(cpu.place_at, cpu.slap_at)
        self.due = due
        return rulings
