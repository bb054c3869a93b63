"""Every field of what is stored reads back, also one that is added tomorrow."""

import json
from collections.abc import Mapping
from types import NoneType
from typing import Annotated, Literal, NamedTuple, get_args, get_origin, get_type_hints

import pytest
from hypothesis import given

from ratscrew.engine.fields import Check, KeyCounts, SavedAs
from ratscrew.engine.rules import Rules
from ratscrew.match.setup import Setup
from ratscrew.profile.options import OPTIONS
from ratscrew.profile.pairs import Pair, Pairs
from ratscrew.profile.players import Player
from ratscrew.profile.roster import Roster
from ratscrew.profile.settings import Settings
from ratscrew.storage.typed import CantBeStored, Reader, _fields_of, plain
from tests.support import EVERY_RULE, lucks

CHECKED = {Check.NAME: ["Zoë", "山田"], Check.HANDICAP: [(0, 0), (90, 0)]}


def any_value(kind, luck, name=""):
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Annotated:
        mark = arguments[1]
        if mark is Check.OPTION:
            return luck.choice(OPTIONS[name].steps)
        if isinstance(mark, KeyCounts):
            return ("ж", ",", "space", "left")[: luck.choice(mark.allowed)]
        if isinstance(mark, SavedAs):
            return any_value(arguments[0], luck)
        return luck.choice(CHECKED.get(mark, mark))
    if NoneType in arguments:
        return luck.choice([None, any_value(arguments[0], luck)])
    if origin is Literal:
        return luck.choice(arguments)
    if origin is tuple:
        length = luck.randrange(3) if ... in arguments else len(arguments)
        return tuple(any_value(arguments[0], luck) for _ in range(length))
    if kind in (Roster, Pairs):
        return kind(any_value(tuple[Player if kind is Roster else Pair, ...], luck))
    if origin is Mapping:
        return {any_value(arguments[0], luck): any_value(arguments[1], luck)}
    if kind in (str, int, float, bool):
        return kind(luck.choice([0, 1, 999 * luck.random()]))
    if kind is Rules:
        return luck.choice([Rules(), EVERY_RULE])
    _fields_of(kind)  # which says what to do about a type that can't be stored
    hints = get_type_hints(kind, include_extras=True)
    hints.pop("hands", None)
    return kind(**{name: any_value(hint, luck, name) for name, hint in hints.items()})


@pytest.mark.parametrize("kind", [Settings, Setup])
@given(luck=lucks)
def test_every_field_reads_back(kind, luck):
    value, reader = any_value(kind, luck), Reader()
    written = json.loads(json.dumps(plain(value)))
    written.pop("hands", None)
    assert reader.record(kind, written) == value
    assert reader.faults == []


def test_a_field_is_read_by_its_own_type_whatever_its_name():
    class Thing(NamedTuple):
        new: bool = False
        name: int = 0
        keys: Annotated[str, SavedAs("ring")] = ""

    thing = Thing(True, 3, "x")
    assert plain(thing) == {"new": True, "name": 3, "ring": "x"}
    assert Reader().record(Thing, plain(thing)) == thing


@pytest.mark.parametrize("kind", [list[str], set[int], dict[str, int], tuple[int, str], int | str])
def test_a_type_that_cannot_be_stored_is_refused_before_anything_is_written(kind):
    thing = NamedTuple("Thing", [("tags", kind)])  # noqa: UP014
    with pytest.raises(CantBeStored, match=r"Thing.tags .* For a list, use tuple"):
        plain(thing(None))


def test_every_option_with_limits_is_held_to_them_when_it_is_read():
    hints = get_type_hints(Settings, include_extras=True)
    for name in (name for name, option in OPTIONS.items() if option.limits):
        marks = getattr(hints[name], "__metadata__", ())
        assert Check.OPTION in marks, f"make Settings.{name} Annotated[..., Check.OPTION]"
