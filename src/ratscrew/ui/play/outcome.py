"""What the end screen says: who won and why, and only figures that have enough behind them."""

from collections.abc import Sequence
from typing import NamedTuple

from ratscrew.engine.game import PLAYERS, counts, other
from ratscrew.engine.patterns import spanned
from ratscrew.match.attempts import attempts_in
from ratscrew.match.cpu import Rival
from ratscrew.match.rulings import Ruling
from ratscrew.match.tally import Score, Tally, median
from ratscrew.profile.advice import FEWEST_FOR_A_FIGURE, Advice, advise, costliest
from ratscrew.series.ladder import goals_met, step_for
from ratscrew.text.advice import cost_words, goal_words, plural
from ratscrew.text.wording import card_names, count, margin_words, milliseconds
from ratscrew.ui.draw.look import Look
from ratscrew.ui.play.live import LiveGame
from ratscrew.ui.table.commentary import Names, margin_of


class Outcome(NamedTuple):
    names: Names
    sides: tuple[int, int]  # the players from left to right
    look: Look
    winner: int
    why: str
    cards: Sequence[tuple[int, int]]  # what each held, move by move
    figures: Sequence[tuple[str, str, str]]  # Player 1's, what it is, and Player 2's
    closest_race: str
    remarks: Sequence[str]
    wins: tuple[int, int] = (0, 0)
    news: Sequence[str] = ()


def outcome_of(game: LiveGame) -> Outcome:
    scene = game.scene
    scores = Tally(game.rulings).scores
    winner = scene.game.winner
    remarks = []
    assert winner
    loser = other(winner)
    if loser in game.setup.no_burns or loser == game.setup.head_start:
        remarks.append(_praise(scene.names[loser - 1], loser, scores[loser], game.rulings))
    if game.setup.series == "ladder" and winner == 1:
        step = step_for(game.setup.cpu)
        goals = zip(goals_met(step, game.rulings), goal_words(step), strict=True)
        remarks.append("  ".join(f"{'★' if is_met else '☆'} {goal}" for is_met, goal in goals))
    elif game.setup.series == "ladder":
        pattern, cards = costliest(attempts_in(game.rulings, 1))
        remarks.append(cost_words(pattern, cards) if cards else "No slap cost you a card")
    if isinstance(rival := game.match.seats[2], Rival):
        remarks.append(f"The rival reached {rival.level.slap_ms:.0f} ms")
    return Outcome(
        scene.names,
        scene.sides,
        scene.look,
        winner,
        why=_why(game.rulings, scene.names, winner),
        cards=[counts(game.setup.game()), *(counts(ruling.after) for ruling in game.rulings)],
        figures=_figures(scores, game.rulings),
        closest_race=_closest_race(game),
        remarks=remarks,
    )


def _why(rulings: Sequence[Ruling], names: Names, winner: int) -> str:
    name = names[winner - 1]
    loser = names[other(winner) - 1]
    last = next(ruling for ruling in rulings if ruling.after.winner)
    if last.move == "resign":
        return f"{loser} stopped early, so {name} wins"
    if last.move == "finish":
        return f"Finished early: {name} wins with more cards"
    if last.move == "time":
        return f"Time was up: {name} wins with over half the cards"
    if not last.after.hand(other(winner)):
        return f"{name} wins with every card"
    if any(ruling.move == "time" for ruling in rulings):
        return f"Time was up: {name} wins with the last pile"
    return f"{name} wins with more cards after {count(last.after.piles_taken, 'pile')}"


def _figures(scores: dict[int, Score], rulings: Sequence[Ruling]) -> list[tuple[str, str, str]]:
    def usual(score: Score) -> str:
        return milliseconds(median(score.reactions)) if score.reactions else "no slaps"

    def to_practise(advice: Advice | None) -> str:
        return plural(advice.skill.pattern) if advice else ""

    one, two = (scores[player] for player in PLAYERS)
    figures = [(str(one.races), "races won", str(two.races))]
    if max(one.reactions.total(), two.reactions.total()) >= FEWEST_FOR_A_FIGURE:
        figures.append((usual(one), "usual slap", usual(two)))
    figures.append((str(one.wrong_slaps), "wrong slaps", str(two.wrong_slaps)))
    first, second = (advise(attempts_in(rulings, player)) for player in PLAYERS)
    if first or second:
        figures.append((to_practise(first), "to practise", to_practise(second)))
    return figures


def _closest_race(game: LiveGame) -> str:
    if not game.scene.closest_race:
        return ""
    winner, loser = game.scene.closest_race
    before = winner.ruling.before
    margin = margin_of(winner, loser)
    cards = card_names(before.pile[at] for at in spanned(before.matches, before.pile))
    by = margin_words(margin)
    return f"Closest race: {game.scene.names[winner.ruling.player - 1]} by {by} on {cards}"


def _praise(name: str, player: int, score: Score, rulings: Sequence[Ruling]) -> str:
    """Something true to say to a child who lost."""
    if score.races:
        return f"Well played, {name}: you won {count(score.races, 'race')}!"
    if score.piles:
        return f"Well played, {name}: you won {count(score.piles, 'pile')}!"
    if spotted := score.reactions.total():
        return f"Sharp eyes, {name}: you spotted {count(spotted, 'pattern')}!"
    if not score.wrong_slaps:
        return f"Steady hands, {name}: not one wrong slap!"
    return f"Brave play, {name}: you went for {count(score.wrong_slaps, 'slap')}!"
