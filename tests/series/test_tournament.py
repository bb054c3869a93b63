import random
from collections import Counter
from itertools import combinations, pairwise

import pytest

from ratscrew.series.ranking import Played, ranking
from ratscrew.series.tournament import Entrant, Tournament
from ratscrew.ui.tournament.standings import awards, leaving_words, verdict


def tournament(names):
    return Tournament(entrants=tuple(Entrant(name, name) for name in names)).scheduled()


def after(names, *results):
    """Each result is the winner, the loser and the winner's cards."""
    state = tournament(names) if isinstance(names, str) else names
    for won, lost, cards in results:
        [game] = [game for game in state.queue if {*game.players} == {won, lost}]
        state = state.with_result(
            Played((won, lost), won, (cards, 52 - cards), play_off=game.play_off)
        )
    return state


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
    ended = after("ABCD", *results, ("D", "C", 27))
    assert order(ended.standings()) == "BADC"
    assert verdict(ended) == "B is the champion: level with A on 2 wins, and won their game."
    below = ("A", "B", 30), ("B", "C", 40), ("C", "A", 27), ("D", "A", 27), ("D", "B", 52)
    ended = after("ABCD", *below, ("D", "C", 27))
    assert [row[::2] for row in ended.standings()] == [(1, 3), (2, 1), (3, 1), (4, 1)]
    assert order(ended.standings()) == "DBAC"
    assert verdict(ended) == "D is the champion: 3 wins, the most."


CIRCLE = ("A", "B", 30), ("B", "C", 30), ("C", "A", 30)


def test_the_games_between_are_applied_again_to_those_still_level():
    wins = "AB AC BC BD CD DA".split()  # noqa: SIM905
    games = [Played((won, lost), won) for won, lost in [*wins, "CE", "DE"]]
    assert ranking(list("DCBAE"), games).places == [["A"], ["B"], ["C"], ["D"], ["E"]]


def test_a_shared_first_place_is_played_off_whatever_the_cards():
    level = after("ABC", ("A", "B", 52), *CIRCLE[1:])
    assert level.champion is None
    assert [game.play_off for game in level.queue] == [True] * 3
    assert [row.place for row in level.standings()] == [1, 1, 1]
    won = after(level, ("C", "A", 27), ("C", "B", 27), ("A", "B", 52))
    assert verdict(won) == "C is the champion: level with A and B on 1 win, and won the play-off."
    assert [row[2:] for row in won.standings()] == [(1, 2)] * 3


def test_a_level_play_off_goes_by_cards_and_is_otherwise_played_again():
    again = after("ABC", *CIRCLE, *CIRCLE)
    assert again.champion is None
    assert len(again.queue) == 3
    won = after(again, ("B", "C", 40), CIRCLE[0], CIRCLE[2])
    assert won.champion.id == "B"
    assert "the most cards in the play-off" in verdict(won)


def test_a_leaver_forfeits_only_the_play_off_games_that_they_owe():
    assert after(after("ABC", *CIRCLE).leaving("C"), ("B", "A", 30)).champion.id == "B"
    unbeaten = after("ABC", *CIRCLE, ("C", "A", 30), ("C", "B", 30)).leaving("C")
    assert after(unbeaten, CIRCLE[0]).champion.id == "C"
    alone = after("ABC", *CIRCLE).leaving("C").leaving("B")
    assert alone.champion is None
    two_level = after("ABCD", *CIRCLE, *((one, "D", 30) for one in "ABC")).leaving("C").leaving("B")
    assert verdict(two_level).endswith("the others left before their play-off was over.")


def test_a_late_arrival_makes_a_play_off_void():
    state = after("ABC", *CIRCLE, ("A", "B", 30)).arriving("D", "D")
    assert len(after(state, *((one, "D", 30) for one in "ABC")).queue) == 3


def test_somebody_who_left_with_games_to_play_is_not_champion_unless_they_come_back():
    state = after(after("ABC", ("A", "B", 52)).leaving("A"), ("B", "C", 27))
    assert verdict(state) == "B is the champion: 1 win, the most."
    assert after(state.arriving("A", "A"), ("A", "C", 27)).champion.id == "A"
    assert after("ABC", ("A", "B", 52)).leaving("A").leaving("C").champion is None


def random_step(state, luck):
    """A result that depends only on who plays, an arrival, a departure or an undo."""
    roll, absent = luck.random(), sorted(set("ABCDEFGH") - {one.id for one in state.present})
    if roll < 0.06 and absent:
        return state.arriving(name := luck.choice(absent), name)
    if roll < 0.12 and state.present:
        return state.leaving(luck.choice(state.present).id)
    return state.undone() if roll < 0.2 else play(state, luck.getrandbits(1))


def play(state, salt):
    if not state.queue:
        return state
    game = state.queue[0]
    earlier = sum({*old.players} == {*game.players} for old in state.played)
    luck = random.Random(f"{sorted(game.players)} {earlier} {salt}")
    winner, cards = luck.choice(sorted(game.players)), luck.choice([27, 30])
    held = (cards, 52 - cards) if winner == game.players[0] else (52 - cards, cards)
    return state.with_result(Played(game.players, winner, held, play_off=game.play_off))


def played_out(state, salt):
    for _ in range(200):
        state = play(state, salt)
    assert state.queue == ()
    return state


def order_of_stayers(state):
    return [row.entrant.id for row in state.standings() if not row.entrant.left]


def with_early_leavers_reversed(state):
    """The same, but each game of somebody who has not met all who stay has the other winner."""
    stayers = {one.id for one in state.present}

    def met(one):
        return {other for game in state.main_games if one in game.players for other in game.players}

    early = {one.id for one in state.entrants if one.left and not met(one.id) >= stayers}
    played = (
        game._replace(winner=({*game.players} - {game.winner}).pop(), cards=game.cards[::-1])
        if early & {*game.players}
        else game
        for game in state.played
    )
    return state._replace(played=tuple(played))


def test_a_title_does_not_depend_on_who_played_somebody_who_went_home():
    state = after("ABCDE", ("A", "E", 30), ("D", "E", 30)).leaving("E")
    ended = after(state, *CIRCLE, *((one, "D", 30) for one in "ABC"))
    assert ended.champion is None
    assert {one for game in ended.queue for one in game.players} == set("ABC")
    back = after(ended.arriving("E", "E"), ("E", "B", 30), ("E", "C", 30))
    assert back.champion.id == "A"


def test_a_leavers_games_stop_counting_when_somebody_arrives_late():
    state = after("ABC", ("A", "B", 30), ("A", "C", 30)).leaving("A")
    assert state.standings()[0].entrant.id == "A"
    assert state.arriving("D", "D").standings()[-1].entrant.id == "A"


@pytest.mark.parametrize(
    ("leaver", "words"),
    [
        ("A", "Their games still count, as they have played everybody who stays. A will lead."),
        ("B", "These wins won't count, unless they come back: A over B. A will lead."),
    ],
)
def test_the_question_to_a_leaver_says_what_will_happen(leaver, words):
    state = after("ABCD", ("A", "B", 30), ("A", "C", 30), ("A", "D", 30))
    assert leaving_words(state, leaver) == words


@pytest.mark.parametrize("size", range(3, 9))
def test_any_party_ends_with_a_champion_whom_nobody_is_above(size):
    for seed in range(25):
        luck, state = random.Random(seed), tournament("ABCDEFGH"[:size])
        for _ in range(luck.randrange(size * size)):
            before, state = state, random_step(state, luck)
            if len(state.played + state.comings_and_goings) > len(
                before.played + before.comings_and_goings
            ):
                assert state.undone() == before
        renamed = [one._replace(name=str(luck.random())) for one in state.entrants]
        luck.shuffle(renamed)
        ended = played_out(state, seed)
        other = played_out(state._replace(entrants=tuple(renamed), queue=()).scheduled(), seed)
        champion = ended.champion
        assert (champion and champion.id) == (other.champion and other.champion.id)
        assert champion or len(ended.present) < 2
        if champion:
            first, *rest = ended.standings()
            assert first.entrant == champion
            assert all(
                row.place > 1 and (row.wins <= first.wins or row.entrant.left) for row in rest
            )
            met = {
                one for game in ended.played if champion.id in game.players for one in game.players
            }
            assert met >= {one.id for one in ended.present}
        assert order_of_stayers(ended) == order_of_stayers(with_early_leavers_reversed(ended))


def test_there_is_a_champion_only_when_every_game_is_played():
    assert after("ABC", ("A", "B", 30), ("A", "C", 30)).champion is None
    assert after("ABC", ("A", "B", 30), ("A", "C", 30), ("C", "B", 30)).champion.name == "A"


def test_a_late_arrival_plays_everybody_and_a_leaver_nobody_more():
    changed = after("ABC", ("A", "B", 30)).arriving("D", "D").leaving("B")
    assert sorted("".join(sorted(game.players)) for game in changed.queue) == ["AC", "AD", "CD"]
    assert changed.standings()[0].wins == 0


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


def test_undoing_a_game_brings_back_the_order_that_there_was():
    before = tournament("ABCDE")
    before = before._replace(queue=before.queue[::-1])
    one, two = before.queue[0].players
    assert after(before, (one, two, 30)).undone().queue == before.queue


def test_a_champion_whom_an_earlier_release_named_stands_first_until_a_game_is_undone():
    ended = after("ABC", *CIRCLE)._replace(declared="B").scheduled()
    assert ended.champion.id == "B"
    assert order(ended.standings())[0] == "B"
    assert [row.place for row in ended.standings()] == [1, 2, 2]
    assert ended.undone().champion is None
