"""What the end of a game shows. That depends on who played."""

from ratscrew.engine.game import counts, other
from ratscrew.match.story import held_after_each_take, story_of
from ratscrew.match.tally import Score, Tally, median
from ratscrew.profile.advice import FEWEST_FOR_A_FIGURE
from ratscrew.profile.pairs import Both
from ratscrew.series.ladder import goals_met, slaps_of_its_pattern, step_for
from ratscrew.text.advice import goal_words
from ratscrew.text.opponents import saying
from ratscrew.text.story import praise_for, story_words
from ratscrew.text.styles import BOLD, FAINT, GOLD
from ratscrew.text.wording import milliseconds, subject
from ratscrew.ui.ending.charts import CardsHeld, CardsTaken
from ratscrew.ui.ending.counting import Goal, Goals
from ratscrew.ui.ending.heaps import Heaps
from ratscrew.ui.ending.parts import Column, Figures, Part, Words
from ratscrew.ui.ending.view import EndView, Portrait
from ratscrew.ui.play.live import LiveGame


def end_view_of(game: LiveGame, wins: Both) -> EndView:
    setup = game.setup
    names = game.scene.names
    look = game.scene.look
    story = story_of(game.rulings)
    winner = story.winner
    scores = Tally(game.rulings).scores
    taken = CardsTaken(names, look, story.taken, story.way)
    parts: list[Part] = [Words(story_words(story, names, setup.young), GOLD)]
    if setup.series == "ladder":
        parts.append(Goals(_goals(game, scores[1])))
        parts += [] if setup.young else [taken]
    elif setup.young:
        praise = {child: praise_for(names[child - 1], scores[child]) for child in setup.young}
        parts.append(Heaps(names, look, story.cards, praise))
    elif setup.cpu:
        parts.append(taken)
    else:
        held = held_after_each_take(game.rulings)
        parts += CardsHeld(names, look, winner, held, wins if sum(wins) > 1 else None), taken

    opponent = None
    if setup.cpu:
        said = saying(setup.cpu, has_won=winner == 2, seed=setup.seed)
        opponent = Portrait((setup.cpu, "smug" if winner == 2 else "sour"), names[1])
        parts.append(Words(f'"{said}"', BOLD))
    return EndView(subject(names[winner - 1], "win"), look.colour(winner).bright, parts, opponent)


def praise_for_the_loser(game: LiveGame) -> str:
    """For one who had help, unless they are praised beside their stars."""
    setup = game.setup
    loser = other(game.scene.game.winner or 1)
    has_stars = loser in setup.young and setup.series != "ladder"
    if has_stars or loser not in (*setup.young, *setup.no_burns, setup.head_start):
        return ""
    return praise_for(game.scene.names[loser - 1], Tally(game.rulings).scores[loser]).words


def more_parts(game: LiveGame, wins: Both, explanations: list[str]) -> list[Part]:
    """The page that is one key away: the figures, and what the rarer keys do."""
    figures = Figures(game.scene.names, game.scene.look, _columns(game, wins))
    return [figures, *(Words(words, FAINT) for words in explanations)]


def _columns(game: LiveGame, wins: Both) -> list[Column]:
    """Those that matter most come first, since a narrow window leaves out the last."""

    def usual(score: Score) -> str:
        return milliseconds(median(score.reactions)) if score.reactions else "no slaps"

    one, two = Tally(game.rulings).scores.values()
    cards = counts(game.scene.game)
    columns = [
        ("races", str(one.races), str(two.races)),
        ("wrong slaps", str(one.wrong_slaps), str(two.wrong_slaps)),
        ("games", str(wins[0]), str(wins[1])),
        ("cards", str(cards[0]), str(cards[1])),
    ]
    # People hold back the slaps that would have lost, so beside a CPU they would look the quicker.
    are_comparable = not (game.setup.cpu or game.setup.young)
    if are_comparable and max(one.reactions.total(), two.reactions.total()) >= FEWEST_FOR_A_FIGURE:
        columns.insert(1, ("usual slap", usual(one), usual(two)))
    return columns


def _goals(game: LiveGame, score: Score) -> list[Goal]:
    step = step_for(game.setup.cpu)
    slapped = slaps_of_its_pattern(step, game.rulings)
    wrong_slaps = "next time" if game.setup.young else f"you had {score.wrong_slaps}"
    missed_by = (
        "",
        wrong_slaps if score.wrong_slaps else "needs the win",
        f"you had {slapped}" if slapped < step.slaps else "needs the win",
    )
    goals = zip(goals_met(step, game.rulings), goal_words(step), missed_by, strict=True)
    return [Goal(is_met, words, "" if is_met else why) for is_met, words, why in goals]
