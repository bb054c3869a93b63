from collections import Counter
from itertools import combinations, pairwise

import pytest

from ratscrew import Rules
from ratscrew.series.tournament import Entrant, Played, Tournament
from ratscrew.ui.tournament.standings import awards


def tournament(names):
    empty = Tournament("t", Rules(), 2, 500, tuple("askl"))
    return empty.with_entrants(*(Entrant(name, name) for name in names))


def after(names, *results):
    """Each result is the winner, the loser and the winner's cards."""
    played = [Played((won, lost), won, (cards, 52 - cards)) for won, lost, cards in results]
    return tournament(names)._replace(played=tuple(played)).with_entrants()


def order(standings):
    return "".join(row.entrant.name for row in standings)


@pytest.mark.parametrize(("size", "back_to_back"), [(3, 2), (4, 2), (5, 0), (6, 0), (7, 0), (8, 0)])
def test_everybody_plays_everybody_once_in_a_fair_order(size, back_to_back):
    names = "ABCDEFGH"[:size]
    queue = [game.players for game in tournament(names).queue]
    assert sorted(tuple(sorted(pairing)) for pairing in queue) == list(combinations(names, 2))
    assert sum(bool(set(one) & set(two)) for one, two in pairwise(queue)) == back_to_back
    starts = Counter(first for first, _ in queue)
    assert all(abs(starts[name] - (size - 1) / 2) <= 0.5 for name in names)
    for name in names:
        turns = [-1, *(at for at, pairing in enumerate(queue) if name in pairing)]
        assert max(later - earlier for earlier, later in pairwise(turns)) <= size


def test_the_standings_go_by_wins_then_the_game_between_them_then_cards():
    results = ("B", "A", 27), ("A", "C", 50), ("A", "D", 50), ("B", "D", 27), ("C", "B", 30)
    assert order(after("ABCD", *results, ("D", "C", 27)).standings()) == "BADC"
    assert order(after("ABC", ("A", "B", 30), ("B", "C", 40), ("C", "A", 27)).standings()) == "BAC"


def test_there_is_a_champion_only_when_every_game_is_played():
    assert after("ABC", ("A", "B", 30), ("A", "C", 30)).champion is None
    assert after("ABC", ("A", "B", 30), ("A", "C", 30), ("C", "B", 30)).champion.name == "A"


def test_a_late_arrival_plays_everybody_and_a_leaver_nobody_more():
    changed = after("ABC", ("A", "B", 30)).with_entrants(Entrant("D", "D"), Entrant("B", "B", True))
    assert sorted("".join(sorted(game.players)) for game in changed.queue) == ["AC", "AD", "CD"]
    assert changed.standings()[0].wins == 1


def test_a_postponed_game_goes_to_the_end():
    first, *rest = tournament("ABCD").queue
    assert tournament("ABCD").postponed().queue == (*rest, first)


def test_each_award_goes_to_the_best():
    games = (
        Played(("A", "B"), "A", races=(5, 1), fastest_ms=(400, 300), closest_ms=40),
        Played(("B", "C"), "B", races=(2, 3), fastest_ms=(500, 600), closest_ms=7),
    )
    assert awards(tournament("ABC")._replace(played=games)) == [
        "Fastest slap: B, 300 ms",
        "Most races won: A, 5 races",
        "Closest race: B and C, 7 ms apart",
    ]
