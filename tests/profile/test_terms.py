"""How players, settings and flags become the terms of a game."""

from ratscrew.match.setup import Setup
from ratscrew.profile.players import Player
from ratscrew.profile.settings import Settings
from ratscrew.profile.terms import next_setup
from tests.support import YOUNG

MIA = Player("m", "Mia", help=YOUNG, listed=True)
DAD = Player("d", "Dad", keys=("z", "x"), listed=True)
FAMILY = Settings(players=(MIA, DAD), seated=("m", "d"), pace=250)


def test_each_persons_help_and_keys_come_with_them():
    assert next_setup(FAMILY) == Setup(
        names=("Mia", "Dad"), ids=("m", "d"), keys=tuple("aszx"), pace=250, minutes=3,
        auto_place=(1,), hints=True, no_burns=(1,), head_start=1,
    )  # fmt: skip


def test_two_head_starts_cancel():
    assert next_setup(FAMILY, (MIA, DAD._replace(help=YOUNG))).head_start is None


def test_fixed_terms_take_the_place_of_the_help():
    setup = next_setup(FAMILY.fixing(hints=False, auto_place=("dad",), handicap=(0, 90)))
    assert not setup.hints
    assert setup.auto_place == (2,)
    assert setup.handicap == (0, 90)
    assert setup.head_start is None


def test_a_merge_keeps_the_best_stars_of_both():
    one = Player("a", "Ana", stars={"hippo": 3, "frog": 1})
    two = Player("b", "Anna", stars={"hippo": 1, "frog": 2, "easy": 1})
    merged = Settings(players=(one, two)).merging(one, into=two)
    assert merged.stars_of(two) == {"hippo": 3, "frog": 2, "easy": 1}
