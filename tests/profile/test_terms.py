"""How players, settings and flags become the terms of a game."""

import pytest

from ratscrew.match.setup import Setup
from ratscrew.profile.flags import Flags
from ratscrew.profile.players import YOUNG, Player
from ratscrew.profile.settings import Settings

MIA = Player("m", "Mia", help=YOUNG, listed=True)
DAD = Player("d", "Dad", keys=("z", "x"), listed=True)
FAMILY = Settings(players=(MIA, DAD), seated=("m", "d"), pace=250)


def test_each_persons_help_and_keys_come_with_them():
    assert Flags().terms(FAMILY) == Setup(
        names=("Mia", "Dad"), ids=("m", "d"), keys=tuple("aszx"), pace=250, minutes=3,
        auto_place=(1,), hints=True, no_burns=(1,), head_start=1,
    )  # fmt: skip


def test_two_head_starts_cancel():
    assert Flags().terms(FAMILY, (MIA, DAD._replace(help=YOUNG))).head_start is None


def test_flags_overrule_the_help():
    setup = Flags(hints=False, auto_place=("dad",), handicap=(0, 90)).terms(FAMILY)
    assert (setup.hints, setup.auto_place) == (False, (2,))
    assert (setup.handicap, setup.head_start) == ((0, 90), None)


def test_a_flag_that_does_not_exist_cannot_be_overruled():
    with pytest.raises(ValueError, match=r"no flag for .*hnits"):
        Flags().without("hints", "hnits")


def test_a_merge_keeps_the_best_stars_of_both():
    one = Player("a", "Ana", stars={"hippo": 3, "frog": 1})
    two = Player("b", "Anna", stars={"hippo": 1, "frog": 2, "easy": 1})
    merged = Settings(players=(one, two)).merging(one, into=two)
    assert merged.stars_of(two) == {"hippo": 3, "frog": 2, "easy": 1}
