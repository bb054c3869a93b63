"""The lesson's deal and its steps. The learner is Player 1."""

from typing import NamedTuple

from ratscrew.match.rulings import Press

# The cards that the lesson never reaches are last, so that each hand has 26.
DEAL = (
    "3H 7C 9H 2C 4H 6H 2D 9C 3S JD 6D 2H 8C 4C 9D 9S 7H 5C 8D 6S 3D AH AD KH QD JH / "
    "8S 7D 5D 5S KS QH 4S 10H 3C 4D 6C 10C 10D 8H 7S 5H 2S 10S AC AS KD KC QC QS JC JS"
)
TO_SPOT = 3  # patterns, with no help


class Step(NamedTuple):
    text: str
    presses: tuple[Press, ...] = ()  # that the learner is asked for


ALONE = Step("That burned a card. Now play on, and slap each pattern that you spot.")
LAST = Step("You spotted all three! Ten opponents are waiting on the ladder.")
STEPS = (
    Step("Take turns to place a card on the pile. Whoever gets every card wins.", ("place",) * 2),
    Step("Two 7s in a row are a double. Slap it!", ("slap",)),
    Step("The first to slap takes the pile, and places next.", ("place",) * 2),
    Step("5, 2, 5 is a sandwich: one rank twice, with a card between. Slap it!", ("slap",)),
    Step("The other way to take a pile is a challenge. Play on, to see one.", ("place",)),
    Step("A king! You have 3 chances to place A, K, Q or J, or you lose the pile.", ("place",) * 3),
    Step("A queen gives 2 chances. Your own A, K, Q or J turns it round.", ("place",) * 2),
    Step("That pile was yours. Now place a card, and try a wrong slap.", ("place", "slap")),
    ALONE,
    LAST,
)
