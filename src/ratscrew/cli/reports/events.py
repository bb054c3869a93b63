"""A recording as the events that `replay --json` prints. Programs rely on these names."""

from collections.abc import Iterator, Sequence
from typing import Any

from ratscrew.match.rulings import WORDS, Ruling


def events(rulings: Sequence[Ruling]) -> Iterator[dict[str, Any]]:
    for ruling in rulings:
        when = {"ms": ruling.ms, "event": WORDS[ruling.move], "player": ruling.player}
        if ruling.move == "late" and ruling.margin_ms:
            yield when | {"margin_ms": ruling.margin_ms}
        elif ruling.move in ("late", "let-off", "time", "finish", "resign"):
            yield when
        for event in ruling.events:
            told: dict[str, Any] = {"ms": ruling.ms, "event": event.kind, "player": event.player}
            if event.card:
                told["card"] = str(event.card)
            if event.kind == "take":
                told |= {"cards": event.cards, "by": event.by}
            if event.by == "slap":
                told |= {"patterns": list(event.patterns), "reaction_ms": ruling.reaction_ms}
            if ruling.from_memory:
                told["from_memory"] = True
            if event.kind != "win":
                yield told
    # Last, even when the slower slap of the last race lands after it.
    if rulings and (winner := rulings[-1].after.winner):
        yield {"ms": rulings[-1].ms, "event": "win", "player": winner}
