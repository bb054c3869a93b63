"""A tournament as JSON, as docs/files.md specifies it."""

from functools import partial

from ratscrew.engine.rules import changes
from ratscrew.profile.settings import Settings
from ratscrew.series.tournament import MINUTES, Entrant, Pairing, Played, Tournament
from ratscrew.storage import fields
from ratscrew.storage.field_reader import FieldReader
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


def parse_tournament(given: Fields, reader: FieldReader, usual: Settings) -> Tournament:
    """The tournament. `usual` gives the pace, keys and names that can't be read."""
    entrants = reader.each(given, "entrants", partial(_entrant, reader=reader, usual=usual))
    ids = {entrant.id for entrant in entrants}
    if len(ids) < 2:
        raise ValueError("fewer than two entrants can be read")
    tournament = Tournament(
        reader.value(given, "id", "unknown", lambda: fields.one(given, "id", str)),
        reader.rules(given),
        reader.value(given, "minutes", MINUTES, lambda: fields.option(given, "minutes")),
        reader.value(given, "pace_ms", usual.pace, lambda: fields.option(given, "pace")),
        reader.value(given, "keys", usual.keys, lambda: fields.keys(given, 4)),
        entrants=entrants,
        played=reader.each(given, "played", partial(_played, ids=ids, reader=reader)),
        queue=reader.each(given, "queue", partial(_pairing, ids=ids)),
    )
    if tournament.rules.piles:  # a game has one length
        tournament = tournament._replace(minutes=None)
    return tournament.with_every_game()


def _entrant(entrant: Fields, reader: FieldReader, usual: Settings) -> Entrant:
    entrant_id = fields.one(entrant, "id", str)
    player = usual.player(entrant_id)
    usual_name = player.name if player else "Unnamed"
    name = reader.value(entrant, "name", usual_name, lambda: fields.name(entrant, "name"))
    return Entrant(entrant_id, name, reader.switch(entrant, "left", False))


def _pairing(game: Fields, ids: set[str]) -> Pairing:
    one, two = players = fields.several(game, "players", str, 2)
    if one == two or not ids.issuperset(players):
        raise fields.wrong("players", "two of the entrants", players)
    return one, two


def _played(game: Fields, ids: set[str], reader: FieldReader) -> Played:
    players = _pairing(game, ids)
    return Played(
        players,
        fields.among(game, "winner", players),
        reader.both(game, "cards"),
        races=reader.both(game, "races"),
        fastest_ms=reader.both(game, "fastest_ms"),
        closest_ms=reader.value(
            game, "closest_ms", None, lambda: fields.optional_number(game, "closest_ms")
        ),
    )
