"""What the end of a game shows. That depends on who played."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from ratscrew.engine.game import counts, other
from ratscrew.match.rulings import Ruling
from ratscrew.match.tally import Score, Tally, median
from ratscrew.profile.advice import FEWEST_FOR_A_FIGURE
from ratscrew.profile.pairs import Both
from ratscrew.series.ladder import goals_met, slaps_of_its_pattern, step_for
from ratscrew.text.advice import goal_words
from ratscrew.text.opponents import saying
from ratscrew.text.styles import BOLD
from ratscrew.text.wording import count, milliseconds, subject
from ratscrew.ui.ending.charts import CardsHeld, CardsTaken
from ratscrew.ui.ending.counting import Goal, Goals, PilesToCount
from ratscrew.ui.ending.parts import Column, Figures, Part, Words
from ratscrew.ui.ending.view import EndView, Portrait
from ratscrew.ui.play.live import LiveGame


def end_view_of(game: LiveGame, wins: Both) -> EndView:
    setup = game.setup
    names = game.scene.names
    look = game.scene.look
    winner = game.scene.game.winner
    assert winner
    scores = Tally(game.rulings).scores
    why = Words(_why(game.rulings, names, winner))
    taken = CardsTaken(names, look, winner, _cards_taken(game.rulings))
    figures = Figures(names, look, _columns(scores, counts(game.scene.game), wins))
    parts: list[Part]
    if setup.series == "ladder":
        goals = Goals(_goals(game, scores[1]))
        parts = [goals] if setup.young else [goals, taken]
    elif setup.young:
        parts = [_things_to_count(game, scores)]
    elif setup.cpu:
        parts = [why, taken, figures]
    else:
        held = [counts(setup.game()), *(counts(ruling.after) for ruling in game.rulings)]
        parts = [why, CardsHeld(names, look, winner, held), taken, figures]
    opponent = None
    if setup.cpu:
        opponent = Portrait((setup.cpu, "smug" if winner == 2 else "sour"), names[1])
        said = saying(setup.cpu, has_won=winner == 2, seed=setup.seed)
        parts.insert(0, Words(f'"{said}"', BOLD))
    return EndView(subject(names[winner - 1], "win"), look.colour(winner).bright, parts, opponent)


def _why(rulings: Sequence[Ruling], names: Sequence[str], winner: int) -> str:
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


def _cards_taken(rulings: Sequence[Ruling]) -> dict[str, Both]:
    """By slaps, and by the way in which this game's other piles mostly went."""
    cards: dict[str, Counter[int]] = defaultdict(Counter)
    for ruling in rulings:
        if take := ruling.take:
            way = "last card" if ruling.before.chances is None else "challenges"
            cards["slaps" if ruling.move == "slap" else way][take.player] += take.cards
    second = max(("challenges", "last card"), key=lambda way: cards[way].total())
    if not rulings[-1].after.rules.challenges:
        second = "last card"
    return {way: (cards[way][1], cards[way][2]) for way in ("slaps", second)}


def _columns(scores: dict[int, Score], cards: Both, wins: Both) -> list[Column]:
    """Those that matter most come first, since a narrow window leaves out the last."""

    def usual(score: Score) -> str:
        return milliseconds(median(score.reactions)) if score.reactions else "no slaps"

    one, two = scores.values()
    columns = [("cards", str(cards[0]), str(cards[1]))] if all(cards) else []
    if sum(wins) > 1:
        columns.append(("games", str(wins[0]), str(wins[1])))
    columns.append(("races", str(one.races), str(two.races)))
    if max(one.reactions.total(), two.reactions.total()) >= FEWEST_FOR_A_FIGURE:
        columns.append(("usual slap", usual(one), usual(two)))
    return [*columns, ("wrong slaps", str(one.wrong_slaps), str(two.wrong_slaps))]


def _goals(game: LiveGame, score: Score) -> list[Goal]:
    step = step_for(game.setup.cpu)
    own, others = counts(game.scene.game)
    slapped = slaps_of_its_pattern(step, game.rulings)
    wrong_slaps = "next time" if game.setup.young else f"you had {score.wrong_slaps}"
    missed_by = (
        f"lost {own}–{others}" if own < others else "you stopped",
        wrong_slaps if score.wrong_slaps else "needs the win",
        f"you had {slapped}" if slapped < step.slaps else "needs the win",
    )
    goals = zip(goals_met(step, game.rulings), goal_words(step), missed_by, strict=True)
    return [Goal(is_met, words, "" if is_met else why) for is_met, words, why in goals]


def _things_to_count(game: LiveGame, scores: dict[int, Score]) -> Part:
    """The piles that each slapped, or else won. No child is left without a star."""
    young = game.setup.young
    choices = (
        ("A star for each pile slapped", [score.races for score in scores.values()]),
        ("A star for each pile won", [score.piles for score in scores.values()]),
        ("A star each, for playing to the end", [1, 1]),
    )
    words, stars = next(one for one in choices if all(one[1][child - 1] for child in young))
    return PilesToCount(game.scene.names, game.scene.look, stars, young, words)
