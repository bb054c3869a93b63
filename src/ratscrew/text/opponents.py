"""What each CPU says after a game."""

from typing import NamedTuple

from ratscrew.match.levels import Opponent


class Sayings(NamedTuple):
    after_losing: tuple[str, ...]
    after_winning: tuple[str, ...]


_SAYINGS: dict[Opponent, Sayings] = {
    "hippo": Sayings(
        ("Is it over? I had one eye shut.", "Well done, dear. Now for my bath."),
        ("I won? And nobody woke me.", "Take your time, dear. I always do."),
    ),
    "frog": Sayings(
        ("You hop faster than I do!", "I was still looking for the filling."),
        ("Hop, hop, splat! Shall we go again?", "A lucky leap. Try me again."),
    ),
    "easy": Sayings(
        ("Eek! You left me only the crumbs.", "So quick! Will you teach me?"),
        ("I won! Wait till I tell the others!", "Just a nibble. Your turn next!"),
    ),
    "medium": Sayings(
        ("I meant to do that. Cats always do.", "Hm. You may scratch my ears."),
        ("Purr. That was a nice warm pile.", "Watch, wait, then pounce. Try it."),
    ),
    "crocodile": Sayings(
        ("These tears are real, I promise.", "Snap! No? Oh, you were there first."),
        ("Snap! Do come back to the river soon.", "A tip: I am slow in a challenge."),
    ),
    "hard": Sayings(
        ("I weighed it twice. You won fairly.", "The scales tip your way. Pass on."),
        ("The scales tip my way, for today.", "A light hand helps. Once more?"),
    ),
    "ibis": Sayings(
        ("Splendid. I shall write that down.", "I read your cards, and forgot my own."),
        ("Just as my notes foretold.", "Study a little, and you will have me."),
    ),
    "expert": Sayings(
        ("Faster than a falcon. I salute you.", "I blinked. I never blink."),
        ("I saw it from a long way up.", "You have the eye. Speed will come."),
    ),
    "lion": Sayings(
        ("What a hunt! Join the pride.", "I shall roar about this for days."),
        ("A good chase. Catch your breath.", "Brave cub. Strike at small piles."),
    ),
    "pharaoh": Sayings(
        ("The throne is yours. Sit well.", "Let it be carved in stone: you won."),
        ("I have had 3,000 years of practice.", "Few come this far. Come again."),
    ),
    "rival": Sayings(
        ("You got quicker. So shall I.", "That one is yours. Best of three?"),
        ("By a whisker, as it should be.", "I learned it all from you."),
    ),
}


def saying(level: Opponent, *, has_won: bool, seed: int) -> str:
    sayings = _SAYINGS[level].after_winning if has_won else _SAYINGS[level].after_losing
    return sayings[seed % len(sayings)]
