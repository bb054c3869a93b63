"""What the end screen says: who won and why, and only figures that have enough behind them."""

from collections.abc import Sequence
from typing import NamedTuple

from ratscrew.engine.game import counts, other
from ratscrew.match.attempts import attempts_in
from ratscrew.match.cpu import Rival
from ratscrew.match.rulings import Ruling
from ratscrew.match.tally import Score, Tally, median
from ratscrew.profile.advice import FEWEST_FOR_A_FIGURE, advise, costliest
from ratscrew.profile.pairs import Both
from ratscrew.series.ladder import goals_met, step_for
from ratscrew.text.advice import cost_words, goal_words, plural
from ratscrew.text.wording import count, margin_words, milliseconds, subject
from ratscrew.ui.draw.look import Look
from ratscrew.ui.play.live import LiveGame
from ratscrew.ui.table.moments import margin_of

CLOSE_RACE = 50  # ms; a wider margin is no news
Names = tuple[str, ...]
Column = tuple[str, str, str]  # a heading, Player 1's figure and Player 2's


class Outcome(NamedTuple):
    names: Names
    look: Look
    winner: int
    why: str
    cards: Sequence[tuple[int, int]]  # what each held, move by move
    figures: Sequence[Column]
    best_news: str  # which comes before any record
    other_news: str


def outcome_of(game: LiveGame, wins: tuple[int, int]) -> Outcome:
    scene = game.scene
    scores = Tally(game.rulings).scores
    winner = scene.game.winner
    assert winner
    return Outcome(
        scene.names,
        scene.look,
        winner,
        why=_why(game.rulings, scene.names, winner),
        cards=[counts(game.setup.game()), *(counts(ruling.after) for ruling in game.rulings)],
        figures=_figures(scores, counts(scene.game), wins),
        best_news=_best_news(game, other(winner), scores[other(winner)]),
        other_news=_other_news(game),
    )


def _best_news(game: LiveGame, loser: int, losers_score: Score) -> str:
    setup = game.setup
    if setup.series == "ladder" and loser == 2:
        step = step_for(setup.cpu)
        goals = zip(goals_met(step, game.rulings), goal_words(step), strict=True)
        return "  ".join(f"{'★' if is_met else '☆'} {goal}" for is_met, goal in goals)
    if loser in setup.no_burns or loser == setup.head_start:
        return _praise(game.scene.names[loser - 1], losers_score)
    pattern, cards = costliest(attempts_in(game.rulings, 1))
    return cost_words(pattern, cards) if setup.series == "ladder" and cards else ""


def _other_news(game: LiveGame) -> str:
    names = game.scene.names
    for player in game.setup.people:
        if advice := advise(attempts_in(game.rulings, player)):
            return f"{names[player - 1]} could practise {plural(advice.skill.pattern)}"
    if (race := game.scene.closest_race) and (margin := margin_of(*race)) <= CLOSE_RACE:
        return f"{names[race[0].ruling.player - 1]} won a race by just {margin_words(margin)}"
    if isinstance(rival := game.match.seats[2], Rival):
        return f"The rival now slaps in about {rival.level.slap_ms:.0f} ms"
    return ""


def _why(rulings: Sequence[Ruling], names: Names, winner: int) -> str:
    wins = subject(names[winner - 1], "win")
    loser = names[other(winner) - 1]
    last = next(ruling for ruling in rulings if ruling.after.winner)
    if last.move == "resign":
        return f"{loser} stopped early, so {wins}"
    if last.move == "finish":
        return f"Finished early: {wins} with more cards"
    if last.move == "time":
        return f"Time was up: {wins} with over half the cards"
    if not last.after.hand(other(winner)):
        return f"{wins} with every card"
    if any(ruling.move == "time" for ruling in rulings):
        return f"Time was up: {wins} with the last pile"
    return f"{wins} with more cards after {count(last.after.piles_taken, 'pile')}"


def _figures(scores: dict[int, Score], cards: Both, wins: Both) -> list[Column]:
    """Those that matter most come first, since a narrow window leaves out the last."""

    def usual(score: Score) -> str:
        return milliseconds(median(score.reactions)) if score.reactions else "no slaps"

    one, two = scores.values()
    figures = [("cards", str(cards[0]), str(cards[1]))]
    if sum(wins) > 1:
        figures.append(("games", str(wins[0]), str(wins[1])))
    figures.append(("races won", str(one.races), str(two.races)))
    if max(one.reactions.total(), two.reactions.total()) >= FEWEST_FOR_A_FIGURE:
        figures.append(("usual slap", usual(one), usual(two)))
    return [*figures, ("wrong slaps", str(one.wrong_slaps), str(two.wrong_slaps))]


def _praise(name: str, score: Score) -> str:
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
