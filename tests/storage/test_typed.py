"""Every field of what is stored reads back, also one that is added tomorrow."""

import json
from collections.abc import Mapping
from types import NoneType
from typing import Annotated, Literal, get_args, get_origin, get_type_hints

import pytest
from hypothesis import given

from ratscrew.engine.rules import Rules
from ratscrew.match.setup import Setup
from ratscrew.profile.players import Player
from ratscrew.profile.settings import Settings
from ratscrew.storage.typed import Reader, plain
from tests.support import EVERY_RULE, lucks

# Values for the fields that must be more than their type says.
VALID = {
    "name": ["Zoë", "山田"], "old": ["Ana"], "new": ["Jo"], "handicap": [(0, 0), (90, 0)],
    "minutes": [None, 0.5], "pace": [0, 750], "volume": [0, 30], "rules": [Rules(), EVERY_RULE],
    "keys": [("ж", ",", "space", "left")],
}  # fmt: skip


def any_value(kind, luck):
    origin, arguments = get_origin(kind), get_args(kind)
    if NoneType in arguments:
        return luck.choice([None, any_value(arguments[0], luck)])
    if origin in (Literal, Annotated):
        return luck.choice(arguments if origin is Literal else arguments[1])
    if origin is tuple:
        length = luck.randrange(3) if ... in arguments else len(arguments)
        return tuple(any_value(arguments[0], luck) for _ in range(length))
    if origin is Mapping:
        return {any_value(arguments[0], luck): any_value(arguments[1], luck)}
    if kind in (str, int, float, bool):
        return kind(luck.choice([0, 1, 999 * luck.random()]))
    values = {
        name: luck.choice(VALID[name]) if name in VALID else any_value(hint, luck)
        for name, hint in get_type_hints(kind, include_extras=True).items()
        if name not in ("hands", "fixed")
    }
    if kind is Player:
        values["keys"] = values["keys"][:2]
    return kind(**values)


@pytest.mark.parametrize("kind", [Settings, Setup])
@given(luck=lucks)
def test_every_field_reads_back(kind, luck):
    value, reader = any_value(kind, luck), Reader()
    written = json.loads(json.dumps(plain(value)))
    written.pop("hands", None)
    assert reader.record(kind, written) == value
    assert reader.faults == []
