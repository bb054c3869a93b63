"""The one piece of news at the end of a game. It has enough behind it to be true."""

from ratscrew.engine.game import other
from ratscrew.match.attempts import attempts_in
from ratscrew.match.cpu import Rival
from ratscrew.match.tally import Score, Tally
from ratscrew.profile.advice import advise, costliest
from ratscrew.text.advice import cost_words, plural
from ratscrew.text.wording import YOU, count, margin_words
from ratscrew.ui.play.live import LiveGame
from ratscrew.ui.table.moments import margin_of

CLOSE_RACE = 50  # ms; a wider margin is no news


def first_news(game: LiveGame) -> str:
    """What comes even before a record: praise for a child, or why a step was lost."""
    setup = game.setup
    loser = other(game.scene.game.winner or 1)
    needs_praise = loser in (*setup.young, *setup.no_burns, setup.head_start)
    if needs_praise or setup.young:
        player = loser if needs_praise else setup.young[0]
        return _praise(game.scene.names[player - 1], Tally(game.rulings).scores[player])
    if setup.series != "ladder" or loser != 1:
        return ""
    pattern, cards = costliest(attempts_in(game.rulings, 1))
    return cost_words(pattern, cards) if cards else ""


def last_news(game: LiveGame) -> str:
    """What is said if there is nothing better."""
    names = game.scene.names
    for player in game.setup.people:
        if advice := advise(attempts_in(game.rulings, player)):
            return f"{names[player - 1]} could practise {plural(advice.skill.pattern)}"
    if (race := game.scene.closest_race) and (margin := margin_of(*race)) <= CLOSE_RACE:
        return f"{names[race[0].ruling.player - 1]} won a race by just {margin_words(margin)}"
    if isinstance(rival := game.match.seats[2], Rival):
        return f"The rival now slaps in about {rival.level.slap_ms:.0f} ms"
    return ""


def _praise(name: str, score: Score) -> str:
    to = "" if name == YOU else f", {name}"
    if score.races:
        return f"Well played{to}: you slapped {count(score.races, 'pile')}!"
    if score.piles:
        return f"Well played{to}: you won {count(score.piles, 'pile')}!"
    if spotted := score.reactions.total():
        return f"Sharp eyes{to}: you spotted {count(spotted, 'pattern')}!"
    if not score.wrong_slaps:
        return f"Steady hands{to}!"
    return f"Brave play{to}: you kept on trying!"
