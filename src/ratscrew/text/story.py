"""The one sentence that says why a game was won, and the praise for a player who had help."""

from collections.abc import Sequence
from typing import NamedTuple

from ratscrew.engine.game import other
from ratscrew.match.story import Story
from ratscrew.match.tally import Score
from ratscrew.text.wording import YOU, count


def story_words(story: Story, names: Sequence[str], young: Sequence[int] = ()) -> str:
    """A young player's ending has heaps that give the cards, and takes nothing from their win."""
    winner, loser = (_within_a_sentence(names[p - 1]) for p in (story.winner, other(story.winner)))
    most = story.cards[story.winner - 1]
    least = story.cards[other(story.winner) - 1]
    has_every_card = not (least or story.time_was_up)
    # The score stands apart, or "won 32–20 on slaps" would seem to count the slaps.
    score = "" if young or has_every_card else f" at {most}–{least}"
    if story.reason == "resigned":
        return f"{names[other(story.winner) - 1]} stopped early, so {winner} won."
    if story.reason == "finished early":
        return f"Finished early{score}: {winner} won with more cards."

    if story.reason == "comeback":
        end = "take them all" if has_every_card else "win"
        deed = f"came back from {count(story.fewest, 'card')} to {end}"
    elif story.way:
        deed = f"won on {story.way}"
    else:
        deed = "took every card" if has_every_card else "won with more cards"
    if story.loser_led_in_slaps and story.winner not in young:
        deed += f", though {loser} took more by slaps"
    if story.time_was_up or score:
        return f"{'Time was up' if story.time_was_up else 'It ended'}{score}: {winner} {deed}."
    return f"{names[story.winner - 1]} {deed}."


def _within_a_sentence(name: str) -> str:
    return name.lower() if name == YOU else name


class Praise(NamedTuple):
    words: str
    stars: int  # one for each thing that the words count. Nobody is left without a star.


def praise_for(name: str, score: Score) -> Praise:
    to = "" if name == YOU else f", {name}"
    if score.races:
        return Praise(f"Well played{to}: you slapped {count(score.races, 'pile')}!", score.races)
    if score.piles:
        return Praise(f"Well played{to}: you won {count(score.piles, 'pile')}!", score.piles)
    if spotted := score.reactions.total():
        return Praise(f"Sharp eyes{to}: you spotted {count(spotted, 'pattern')}!", spotted)
    if not score.wrong_slaps:
        return Praise(f"Steady hands{to}!", 1)
    return Praise(f"Brave play{to}: you kept on trying!", 1)
