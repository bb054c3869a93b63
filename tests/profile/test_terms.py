"""How players, settings and flags become the terms of a game."""

from ratscrew.match.setup import Setup
from ratscrew.profile.identity import merging
from ratscrew.profile.players import Player
from ratscrew.profile.roster import Roster
from ratscrew.profile.settings import Settings
from ratscrew.profile.terms import next_setup
from tests.support import YOUNG

MIA = Player("m", "Mia", help=YOUNG, young=True, listed=True)
DAD = Player("d", "Dad", keys=("z", "x"), listed=True)
FAMILY = Settings(players=Roster((MIA, DAD)), seated=("m", "d"), pace=250)


def test_each_persons_help_and_keys_come_with_them():
    assert next_setup(FAMILY) == Setup(
        names=("Mia", "Dad"), ids=("m", "d"), keys=tuple("aszx"), pace=250, minutes=3,
        auto_place=(1,), hints=True, no_burns=(1,), head_start=1, young=(1,),
    )  # fmt: skip


def test_two_head_starts_cancel():
    assert next_setup(FAMILY.with_young(DAD, True)).head_start is None


def test_a_merge_keeps_the_best_stars_of_both():
    one = Player("a", "Ana", stars={"hippo": 3, "frog": 1})
    two = Player("b", "Anna", stars={"hippo": 1, "frog": 2, "easy": 1})
    merged = merging(Settings(players=Roster((one, two))), one, into=two)
    assert merged.players.stars_of(two) == {"hippo": 3, "frog": 2, "easy": 1}
