"""A tournament as JSON, as docs/files.md specifies it."""

from ratscrew.engine.rules import changes
from ratscrew.series.tournament import Entrant, Pairing, Played, Tournament
from ratscrew.storage import fields
from ratscrew.storage.fields import Fields


def stored_tournament(tournament: Tournament) -> Fields:
    return {
        "id": tournament.id,
        "rules": changes(tournament.rules),
        "minutes": tournament.minutes,
        "pace_ms": tournament.pace,
        "keys": tournament.keys,
        "entrants": [entrant._asdict() for entrant in tournament.entrants],
        "played": [game._asdict() for game in tournament.played],
        "queue": [{"players": pairing} for pairing in tournament.queue],
    }


def parse_tournament(settings: Fields) -> Tournament | None:
    if (given := fields.optional(settings, "tournament", dict)) is None:
        return None
    entrants = tuple(
        Entrant(fields.one(e, "id", str), fields.name(e, "name"), fields.one(e, "left", bool))
        for e in fields.several(given, "entrants", dict)
    )
    ids = {entrant.id for entrant in entrants}
    return Tournament(
        fields.one(given, "id", str),
        fields.rules(given),
        fields.option(given, "minutes"),
        fields.option(given, "pace"),
        fields.keys(given, 4),
        entrants=entrants,
        played=tuple(_played(game, ids) for game in fields.several(given, "played", dict)),
        queue=tuple(_pairing(game, ids) for game in fields.several(given, "queue", dict)),
    )


def _pairing(game: Fields, ids: set[str]) -> Pairing:
    one, two = players = fields.several(game, "players", str, 2)
    if one == two or not ids.issuperset(players):
        raise fields.wrong("players", "two of the entrants", players)
    return one, two


def _played(game: Fields, ids: set[str]) -> Played:
    players = _pairing(game, ids)
    return Played(
        players,
        fields.among(game, "winner", players),
        fields.both(game, "cards"),
        races=fields.both(game, "races"),
        fastest_ms=fields.both(game, "fastest_ms"),
        closest_ms=fields.optional_number(game, "closest_ms"),
    )
