"""Players, seats, keys and running scores, as plain values."""

from dataclasses import replace

import pytest

from ratscrew.profile.identity import merging, naming, removing, seating
from ratscrew.profile.names import clean_name
from ratscrew.profile.pairs import Pair, Pairs
from ratscrew.profile.players import Player, id_for
from ratscrew.profile.results import FinishedGame, with_result
from ratscrew.profile.roster import Roster
from ratscrew.profile.settings import CantChange, OldRename, Settings
from ratscrew.profile.terms import next_setup
from ratscrew.series.tournament import Entrant, Tournament
from ratscrew.storage.old_names import people_in_file
from tests.support import referee_for, run, setup_for

ANA, BEN, JO = (Player(id_for(name), name, listed=True) for name in ("Ana", "Ben", "Jo"))
KNOWN = Settings(players=Roster((ANA, BEN, JO)), seated=(ANA.id, BEN.id))
ANA_AND_BEN = setup_for(names=("Ana", "Ben"), ids=(ANA.id, BEN.id))


def won_by(player):
    return run(referee_for("5H / 5S"), f"p1@0 p2@600 s{player}@900")


def test_a_pair_is_the_same_from_either_seat():
    settings = KNOWN.with_pair((ANA.id, BEN.id), None, handicap=(0, 200), wins=(3, 1))
    assert settings.pairs.between((ANA.id, BEN.id), None) == Pair(
        (ANA.id, BEN.id), None, (0, 200), (3, 1)
    )
    assert settings.pairs.between((BEN.id, ANA.id), None) == Pair(
        (BEN.id, ANA.id), None, (200, 0), (1, 3)
    )
    assert settings.pairs.between((ANA.id, JO.id), None) == Pair((ANA.id, JO.id))


def test_each_cpu_level_has_its_own_handicap():
    settings = replace(KNOWN.with_pair((ANA.id,), "hard", handicap=(0, 300)), multiplayer=False)
    assert next_setup(replace(settings, level="hard")).handicap == (0, 300)
    assert next_setup(replace(settings, level="easy")).handicap == (0, 0)


def test_each_win_counts_once():
    settings = KNOWN
    for game_id, winner in zip("abcdd", (1, 2, 2, 2, 2), strict=True):
        settings = with_result(
            settings, FinishedGame(replace(ANA_AND_BEN, game_id=game_id), won_by(winner), 1)
        )
    assert settings.running_score(ANA_AND_BEN) == (1, 3)
    assert settings.running_score(replace(ANA_AND_BEN, ids=(BEN.id, ANA.id))) == (3, 1)


def test_a_merged_players_wins_add_to_the_others():
    pairs = Pair((ANA.id, BEN.id), wins=(3, 1)), Pair((BEN.id, JO.id), wins=(2, 4))
    assert merging(replace(KNOWN, pairs=Pairs(pairs)), JO, ANA).running_score(ANA_AND_BEN) == (7, 3)


@pytest.mark.parametrize(
    ("player", "into", "seated"),
    [(BEN, JO, (ANA.id, JO.id)), (BEN, ANA, (ANA.id, "")), (JO, ANA, (ANA.id, BEN.id))],
)
def test_a_merge_leaves_nobody_in_two_seats(player, into, seated):
    merged = merging(KNOWN, player, into)
    assert merged.seated == seated
    assert merged.players.current_id(player.id) == into.id


@pytest.mark.parametrize(
    ("player", "seat", "seated"),
    [
        (JO, 1, (JO.id, BEN.id)),
        (JO, 2, (ANA.id, JO.id)),
        (BEN, 1, (BEN.id, ANA.id)),
        (ANA, 2, (BEN.id, ANA.id)),
        (None, 2, (ANA.id, "")),
    ],
)
def test_seating(player, seat, seated):
    assert seating(KNOWN, player, seat).seated == seated


def test_a_removed_player_loses_their_seat_keys_and_scores_but_keeps_their_id():
    pairs = Pair((ANA.id, BEN.id), wins=(3, 1)), Pair((BEN.id, JO.id))
    settings = removing(
        replace(KNOWN, pairs=Pairs(pairs)).with_player(ANA, keys=("z", "x")), ANA, 5
    )
    assert settings.seated == ("", BEN.id)
    assert settings.pairs == pairs[1:]
    assert settings.players.get(ANA.id) == ANA._replace(listed=False, scores_from=5)


def test_an_old_game_follows_each_later_rename_in_turn():
    renames = (
        OldRename("Ann", "Anna", 20),
        OldRename("Anna", "Jo", 10),
        OldRename("Anna", "Ana", 30),
    )
    settings = replace(KNOWN, renames=renames)
    assert [people_in_file(settings, (), ["Ann"], when)[0].name for when in (5, 20, 21)] == [
        "Ana",
        "Ana",
        "Ann",
    ]


@pytest.mark.parametrize(("seat", "new", "keys"), [(1, "zx", "zxkl"), (2, "zx", "aszx")])
def test_an_unnamed_players_keys_stay_with_the_seat(seat, new, keys):
    unnamed = Settings().seated_players[seat - 1]
    assert Settings().with_keys(unnamed, seat, tuple(new)) == Settings(keys=tuple(keys))


def test_a_named_players_keys_go_with_them():
    settings = KNOWN.with_keys(BEN, 2, tuple("nm"))
    assert settings.keys_for((settings.players.get(BEN.id), ANA)) == tuple("nmkl")


@pytest.mark.parametrize(
    ("one", "two", "keys"),
    [("", "as", "klas"), ("kl", "", "klas"), ("zx", "zx", "zxkl"), ("", "zx", "aszx")],
)
def test_keys_that_clash_are_lent_from_a_seat(one, two, keys):
    players = ANA._replace(keys=tuple(one)), BEN._replace(keys=tuple(two))
    assert KNOWN.keys_for(players) == tuple(keys)


def test_whoever_takes_over_anothers_games_is_listed():
    ana, cy = map(Settings().players.named, ("Ana", "Cy"))
    assert [player.name for player in merging(Settings(), ana, into=cy).players.listed()] == ["Cy"]


def test_the_only_two_in_a_tournament_cannot_be_merged():
    ana, cy = map(Settings().players.named, ("Ana", "Cy"))
    playing = Tournament(entrants=(Entrant(ana.id, "Ana"), Entrant(cy.id, "Cy"))).scheduled()
    with pytest.raises(CantChange, match=r"^Both are in the tournament"):
        merging(Settings(tournament=playing), ana, into=cy)


def test_a_name_is_the_same_with_or_without_a_variation_selector():
    assert clean_name("Jo\u2764\ufe0f") == clean_name("Jo\u2764\ufe00") == "Jo\u2764"


def test_a_handicap_against_a_cpu_goes_to_whoever_is_named_in_the_seat():
    unnamed = Settings().seated_players[0]
    named = naming(
        Settings().with_pair([unnamed.id], "hard", handicap=(0, 200)),
        unnamed,
        ANA,
        with_games=False,
    )
    assert named.pairs.between([ANA.id], "hard").handicap == (0, 200)
