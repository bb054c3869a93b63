from hypothesis import given
from hypothesis import strategies as st

from ratscrew import Rules
from ratscrew.profile.flags import Flags
from ratscrew.profile.keys import ROLES
from ratscrew.profile.questions import HOUSE, LEVEL, MULTIPLAYER, left_open, with_key
from ratscrew.profile.settings import Settings

PATTERNS = ["tens", "red_sevens", "marriage"]


def test_the_order_of_the_questions():
    assert left_open(Flags(), Settings()) == [*PATTERNS, *ROLES[:2], MULTIPLAYER, *ROLES[2:], HOUSE]
    alone = Settings(multiplayer=False)
    assert left_open(Flags(), alone) == [*PATTERNS, *ROLES[:2], MULTIPLAYER, LEVEL, HOUSE]


def test_a_question_that_a_flag_answered_is_skipped():
    flags = Flags(
        {"tens": False, "penalty": "none"}, ("z", "x"), {"multiplayer": False, "level": "easy"}
    )
    assert left_open(flags, Settings()) == PATTERNS[1:]


def test_flags_come_before_remembered_answers():
    remembered = Settings(Rules(tens=True, flush=True), level="hard")
    in_force = Flags({"tens": False}, ("k", "l")).over(remembered)
    assert in_force == Settings(Rules(flush=True), ("k", "l", "a", "s"), True, "hard")


def test_keys_from_a_flag_are_not_remembered():
    assert with_key(Flags(keys=("z", "x")), Settings(), 2, "m").keys == ("a", "s", "m", "l")


@given(st.permutations("asklzx"), st.permutations("asklzx"), st.sampled_from([0, 2]))
def test_chosen_keys_stand_and_all_four_differ(remembered, chosen, given):
    flags, answers = Flags(keys=tuple(chosen[:given])), Settings(keys=tuple(remembered[:4]))
    for role in range(given, 4):
        answers = with_key(flags, answers, role, chosen[role])
        assert len(set(answers.keys)) == 4
    assert flags.over(answers).keys == tuple(chosen[:4])
