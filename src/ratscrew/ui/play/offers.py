"""What the end of a game offers to do next. The first offer is Enter's."""

from dataclasses import replace
from typing import NamedTuple

from ratscrew.engine.patterns import PATTERNS
from ratscrew.engine.rules import PENALTIES
from ratscrew.match.attempts import attempts_in
from ratscrew.match.cpu import Rival
from ratscrew.match.handicap import GAMES_POOLED
from ratscrew.match.levels import LEVELS
from ratscrew.match.setup import Setup
from ratscrew.match.story import story_of
from ratscrew.match.tally import Tally
from ratscrew.profile.advice import costliest
from ratscrew.series.ladder import step_for
from ratscrew.series.rematch import NextStep, next_step, step_above
from ratscrew.text.advice import dropped_words, pattern_words, plural
from ratscrew.text.wording import capital, describe_length
from ratscrew.ui.ending.view import Portrait
from ratscrew.ui.kit import choices
from ratscrew.ui.kit.effects import Deal, Go, GoHome, Save, StartDrill
from ratscrew.ui.kit.screen import Effect
from ratscrew.ui.kit.session import Session
from ratscrew.ui.play.live import LiveGame

AGAIN = "Again: play this step once more, for its other stars."
SWAP = "Swap hands: play the same deal again, each with the cards that the other had."
NO_HANDICAP = "No handicap: turn the handicap off, and play again."


class Offer(NamedTuple):
    key: str
    words: str
    effects: list[Effect]
    reason: str = ""  # for a change. It is the news, unless there is better.
    for_anybody: bool = False  # whether a child may choose it, since it only plays on
    opponent: Portrait | None = None  # whom it is against, if that is somebody new
    to_arrange: Setup | None = None  # the ladder's game that it deals
    explanation: str = ""  # an offer that has one is listed on the page that is one key away


def way_back(setup: Setup) -> list[Effect]:
    """To the ladder or the tournament that a game belongs to, or else to the first screen."""
    return [GoHome(only_if_visited=True), Go(setup.series)] if setup.series else [GoHome()]


def offers_after(game: LiveGame, session: Session) -> list[Offer]:
    if game.setup.series == "tournament":
        return [Offer("enter", "back to the tournament", way_back(game.setup))]
    if game.setup.series == "ladder":
        return _on_the_ladder(game)
    return _rematches(game, session)


def _on_the_ladder(game: LiveGame) -> list[Offer]:
    setup = game.setup
    has_won = game.scene.game.winner == 1
    again = Offer("enter", "again", [Deal(setup.undealt())], for_anybody=True, to_arrange=setup)
    if has_won and (above := step_above(setup)):
        step = step_for(above.cpu)
        card = Portrait((step.level, "calm"), step.name, "Next", plural(step.teaches))
        news = f"{pattern_words(step)} Slap {PATTERNS[step.teaches].meaning}."
        if step.drops:
            news += f" {dropped_words(step)}"
        if step.penalty != setup.rules.penalty and not setup.no_burns:
            news += f" From now on, a wrong slap {PENALTIES[step.penalty]}."
        climb = Offer(
            "enter",
            f"play {step.name}",
            [Deal(above)],
            news,
            for_anybody=True,
            opponent=card,
            to_arrange=above,
        )
        return [climb, again._replace(key="r", explanation=AGAIN, to_arrange=None)]
    pattern, cards = costliest(attempts_in(game.rulings, 1))
    if has_won or not cards or story_of(game.rulings).loser_led_in_slaps:
        return [again._replace(reason="You have climbed the whole ladder!" if has_won else "")]
    # If wrong slaps cost most, a drill of the step's own pattern helps: it deals near misses too.
    pattern = pattern or step_for(setup.cpu).teaches
    drill = StartDrill(pattern=pattern, for_the_ladder=True)
    return [again, Offer("d", f"drill {plural(pattern)}", [*way_back(setup), drill])]


def _rematches(game: LiveGame, session: Session) -> list[Offer]:
    setup = game.setup.after(game.rulings)
    if isinstance(rival := game.match.seats[2], Rival):
        setup = replace(setup, rival_ms=round(rival.level.slap_ms, 1))
    rematch = setup.dealt(session.world.new_seed())
    offers = [
        Offer(
            "enter", "play again" if setup.young else "rematch", [Deal(rematch)], for_anybody=True
        ),
        Offer(
            "d",
            "swap hands",
            [Deal(setup.with_hands_swapped())],
            for_anybody=True,
            explanation=SWAP,
        ),
    ]
    if setup.handicap_moves:
        level = replace(rematch, handicap=(0, 0), handicap_moves=False)
        offers.append(
            Offer(
                "h",
                "no handicap",
                [choices.handicap(setup, (0, 0)), Deal(level)],
                explanation=NO_HANDICAP,
            )
        )
    earlier = (one for one in session.between(setup) if one is not game)
    alike = [one for one in earlier if one.setup.handicap == game.setup.handicap]
    tallies = [Tally(played.rulings) for played in [*alike, game][-GAMES_POOLED:]]
    step = next_step(rematch, game.rulings, tallies)
    return [*offers, _offer_of(step)] if step else offers


def _offer_of(step: NextStep) -> Offer:
    setup = step.setup
    deal = Deal(setup)
    if step.kind == "burn-3":
        reason = "Guessing paid. It won't if a wrong slap burns three cards."
        return Offer("b", "burn three", [choices.penalty("burn-3"), deal], reason)
    if step.kind == "clock":
        save = Save(lambda saved: saved.with_length(setup.length))
        reason = f"That was a long one. A quick game takes {describe_length(setup.length)}."
        return Offer("t", "quick game", [save, deal], reason)
    if step.kind == "handicap":
        save = choices.handicap(setup, setup.handicap, moves=True)
        reason = "The races were one-sided. A handicap can even them up."
        return Offer("h", "even it up", [save, deal], reason)
    level = setup.cpu
    assert level
    name = setup.names[1]
    card = Portrait((level, "calm"), name, capital(step.kind), LEVELS[level].description)
    save = Save(lambda saved: replace(saved, multiplayer=False, level=level))
    return Offer("n", f"play {name}", [save, deal], opponent=card)
