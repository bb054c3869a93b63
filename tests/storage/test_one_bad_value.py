"""A bad value deep in the settings costs only itself."""

import json
from dataclasses import replace

import pytest

from ratscrew import Rules
from ratscrew.profile.pairs import Pair
from ratscrew.profile.players import Player
from ratscrew.profile.settings import Settings
from ratscrew.series.ranking import Played
from ratscrew.series.tournament import Entrant, Planned, Tournament
from ratscrew.storage.settings_format import parse, stored

GAME = Played(("a", "b"), "b", (20, 30), (1, 2), (300, 400), 2.5)
ENTRANTS = (Entrant("a", "Ana"), Entrant("b", "Ben"), Entrant("j", "Jo"))
TOURNAMENT = Tournament(
    "t",
    Rules(tens=True, marriage=True),
    minutes=1.5,
    pace=250,
    keys=tuple("qwop"),
    entrants=ENTRANTS,
    played=(GAME,),
    queue=(Planned(("b", "j")), Planned(("j", "a"))),
)
SETTINGS = Settings(
    players=(Player("a", "Ana", stars={"hippo": 2, "frog": 3}),),
    pairs=(Pair(("a", "b"), None, (0, 90), (3, 4)),),
    tournament=TOURNAMENT,
)


def damaged(*path, settings=SETTINGS):
    whole = holder = json.loads(json.dumps(stored(settings)))
    for step in path[:-1]:
        holder = holder[step]
    holder[path[-1]] = ["bad"]
    read, faults = parse(whole)
    assert path[-1] in faults[0]
    return read


@pytest.mark.parametrize(
    ("path", "changed"),
    [
        (["id"], {"id": "unknown"}),
        (["rules", "tens"], {"rules": Rules(marriage=True)}),
        (["minutes"], {"minutes": 2}),
        (["pace_ms"], {"pace": Settings().pace}),
        (["keys"], {"keys": tuple("askl")}),
        (["entrants", 0, "name"], {}),
        (["entrants", 2, "name"], {"entrants": (*ENTRANTS[:2], Entrant("j", "Unnamed"))}),
        (["entrants", 0, "left"], {}),
        (["entrants", 2, "id"], {"entrants": ENTRANTS[:2], "queue": ()}),
        (["played", 0, "cards"], {"played": (GAME._replace(cards=(0, 0)),)}),
        (["played", 0, "races"], {"played": (GAME._replace(races=(0, 0)),)}),
        (["played", 0, "fastest_ms"], {"played": (GAME._replace(fastest_ms=(0, 0)),)}),
        (["played", 0, "closest_ms"], {"played": (GAME._replace(closest_ms=None),)}),
    ],
)
def test_the_rest_of_a_tournament_stays(path, changed):
    assert damaged("tournament", *path).current_tournament() == TOURNAMENT._replace(**changed)


def test_a_game_whose_winner_cannot_be_read_is_played_again():
    tournament = damaged("tournament", "played", 0, "winner").tournament
    assert tournament.played == ()
    assert sorted(sorted(game.players) for game in tournament.queue) == [
        ["a", "b"],
        ["a", "j"],
        ["b", "j"],
    ]


def test_a_bad_queue_names_no_champion():
    tournament = damaged("tournament", "queue").tournament
    assert tournament.played == (GAME,)
    assert tournament.champion is None
    assert sorted(sorted(game.players) for game in tournament.queue) == [["a", "j"], ["b", "j"]]


def test_a_tournament_to_some_piles_gains_no_clock():
    to_piles = TOURNAMENT._replace(rules=Rules(piles=5), minutes=None)
    settings = replace(SETTINGS, tournament=to_piles)
    assert damaged("tournament", "minutes", settings=settings).tournament == to_piles


def test_a_tournament_with_no_entrants_is_none():
    assert damaged("tournament", "entrants") == replace(SETTINGS, tournament=None)


def test_the_other_stars_stay():
    assert damaged("players", 0, "stars", "hippo").players[0].stars == {"frog": 3}


def test_a_pairs_score_and_handicap_do_not_cost_each_other():
    assert damaged("pairs", 0, "handicap_ms").pairs == (Pair(("a", "b"), None, (0, 0), (3, 4)),)
    assert damaged("pairs", 0, "wins").pairs == (Pair(("a", "b"), None, (0, 90), (0, 0)),)
