"""The values that flags take. Each fault is a ValueError that names the cause and the cure."""

import contextlib
import ipaddress
import os
from collections.abc import Collection
from datetime import date
from pathlib import Path

from ratscrew.drill.result import Day
from ratscrew.engine.patterns import PATTERNS
from ratscrew.engine.rules import PENALTIES
from ratscrew.match.cpu import SIMULATED
from ratscrew.match.levels import OPPONENTS
from ratscrew.match.timing import LONGEST_DELAY, SLOWEST_REPLAY
from ratscrew.profile.keys import ARROWS, parse_keys
from ratscrew.profile.names import clean_name
from ratscrew.profile.options import Option
from ratscrew.series.tournament import FEWEST, MOST


def whole_number(text: str, least: int = 0, most: int | None = None) -> int:
    number = int(text) if text.strip().isdecimal() and len(text) <= 1000 else -1
    if number < least or (most is not None and number > most):
        span = f"from {least}" + (f" to {most}" if most else "")
        raise ValueError(f"give a whole number {span}, not {text[:40]!r}")
    return number


def positive(text: str) -> int:
    return whole_number(text, 1)


def delay(text: str) -> int:
    return whole_number(text, 0, LONGEST_DELAY)


def seconds(text: str) -> int:
    return whole_number(text, 1, 3600)


def day(text: str) -> Day:
    try:
        given = date.fromisoformat(text.strip())
    except ValueError:
        raise ValueError(f"give a date like 2026-12-25, not {text[:40]!r}") from None
    return Day(given.toordinal(), given.isoformat())


def option(wanted: Option, text: str) -> float:
    """The value of one of the OPTIONS that is a number."""
    with contextlib.suppress(ValueError):
        number = float(text) if wanted.fractions else whole_number(text)
        if wanted.accepts(number):
            return int(number) if number == int(number) else number
    raise ValueError(f"give {wanted.wanted}, not {text[:40]!r}")


def pattern(text: str) -> str:
    return _one_of(text.replace("_", "-"), "pattern", PATTERNS)


def port(text: str) -> int:
    return whole_number(text, 0, 65_535)


def address(text: str) -> str:
    """An IP address. A name is refused, since it would have to be looked up."""
    try:
        return "127.0.0.1" if text == "localhost" else str(ipaddress.ip_address(text))
    except ValueError:
        raise ValueError(
            f"give one of this machine's addresses, like 127.0.0.1, not {text[:40]!r}"
        ) from None


def speed(text: str) -> float:
    try:
        factor = float(text.lower().removesuffix("x"))
    except ValueError:
        factor = 0
    if not SLOWEST_REPLAY <= factor < float("inf"):
        raise ValueError(f"give a number from {SLOWEST_REPLAY}, like 0.5 or 4, not {text[:40]!r}")
    return factor


def handicap(text: str) -> tuple[int, int]:
    player, colon, ms = text.partition(":")
    if player not in ("1", "2") or not colon:
        raise ValueError(
            f"give the player, 1 or 2, and a delay in ms, like 1:150, not {text[:40]!r}"
        )
    return (delay(ms), 0) if player == "1" else (0, delay(ms))


def keys(text: str) -> tuple[str, ...]:
    run_together = len(text) in (2, 4) and "," not in text and text.lower() not in ARROWS
    words = list(text) if run_together and text.isalnum() else text.split(",")
    if "" in words:
        raise ValueError("a key is missing; write them like a,s,k,l, and a comma as the word comma")
    return parse_keys(words)


def names(text: str) -> tuple[str, ...]:
    given = tuple(map(clean_name, text.split(",")))
    if len(given) > 2 or not all(given):
        raise ValueError("give one name or two, like Ana,Ben")
    if len(set(given)) < len(given):
        raise ValueError("the names must differ, since one person can't play in both seats")
    return given


def entrants(text: str) -> tuple[str, ...]:
    given = tuple(map(clean_name, text.split(",", MOST)))
    if not all(given):
        raise ValueError("a name is blank; write them like Ana,Ben,Jo")
    if len(given) < FEWEST:
        raise ValueError(f"too few; a tournament needs {FEWEST} to {MOST} names, like Ana,Ben,Jo")
    if len(given) > MOST:
        raise ValueError(f"too many; a tournament takes {FEWEST} to {MOST} names")
    for at, name in enumerate(given):
        if name.casefold() in map(str.casefold, given[:at]):
            raise ValueError(f"{name[:40]} is named twice; the names must differ")
    return given


def level(text: str) -> str:
    return _one_of(text, "level", OPPONENTS)


def penalty(text: str) -> str:
    return _one_of(text, "penalty", PENALTIES)


def players(text: str) -> tuple[str, ...]:
    given = tuple(_one_of(word, "player", SIMULATED) for word in text.split(","))
    if len(given) != 2:
        raise ValueError("give two players, like hard,medium")
    return given


def path(text: str) -> Path:
    if not text:
        raise ValueError("name a file")
    return Path(os.path.expanduser(text))  # noqa: PTH111 (Path's raises on an unknown ~user)


def _one_of(text: str, what: str, choices: Collection[str]) -> str:
    if (word := text.strip().lower()) not in choices:
        raise ValueError(f"unknown {what} {text[:40]!r}; choose from {', '.join(choices)}")
    return word
