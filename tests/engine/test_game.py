import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

import ratscrew
from ratscrew import Card, Event, Game, IllegalMove, Rules
from ratscrew.engine.cards import format_cards
from tests.support import CASES, any_hands, any_rules, play


@pytest.mark.parametrize("case", CASES["games"], ids=lambda case: case["name"])
def test_known_games(case):
    game, _ = play(case["deal"], case["moves"], **case["rules"])
    assert case["then"] == {
        "hands": [format_cards(game.hand(1)), format_cards(game.hand(2))],
        "pile": format_cards(game.pile),
        "burned": format_cards(game.burned),
        "placer": game.placer,
        "matches": list(game.matches),
        "winner": game.winner,
    }


@pytest.mark.parametrize("case", CASES["published"], ids=lambda case: case["found_by"])
def test_published_games(case):
    game, cards = Game.from_deal(case["deal"], rules=Rules(slap_in=False)), 0
    for _ in range(40_000):
        if game.winner or cards == 20_000:
            break
        cards += bool(game.placer)
        game, _ = game.place(game.placer) if game.placer else game.collect()
    counts = (cards, game.piles_taken) if game.winner else (None, None)
    assert counts == (case["cards"], case["piles"])


def test_events_carry_the_facts():
    _, events = play("5H 9C / 8D 5S", "p1 s2 p2 s1")
    assert events == [
        Event("place", 1, Card(5, "H")),
        Event("burn", 2, Card(8, "D")),
        Event("place", 2, Card(5, "S")),
        Event("take", 1, cards=3, by="slap", patterns=("double",)),
        Event("win", 1),
    ]


@pytest.mark.parametrize(("face", "chances"), [("AH", 4), ("KH", 3), ("QH", 2), ("JH", 1)])
def test_a_face_card_gives_its_chances(face, chances):
    deal = f"{face} 9C / 2S 3S 4S 5S 6S"
    assert play(deal, "p1" + " p2" * (chances - 1))[0].placer == 2
    game, _ = play(deal, "p1" + " p2" * chances)
    assert game.placer is None
    assert game.owner == 1


def test_a_burn_changes_neither_turn_nor_chances():
    game, _ = play("KH 9C 8C / 2S 3S 4S 5S", "p1 p2 s2 s1")
    assert game.placer == 2
    assert game.chances == 2


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ("p2", "not Player 2's turn"),
        ("c", "not waiting"),
        ("p3", "players are 1 and 2"),
        ("s0", "players are 1 and 2"),
        ("p1 p2 p1", "not Player 1's turn"),
        ("p1 p2 c p1", "over"),
        ("p1 p2 c s2", "over"),
        ("p1 p2 c c", "over"),
    ],
)
def test_illegal_moves(moves, cause):
    with pytest.raises(IllegalMove, match=cause):
        play("JH 2C / 4S", moves)


@pytest.mark.parametrize(
    ("penalty", "hand", "burned", "barred"),
    [
        ("burn", "3S 4S 5S", "2S", ()),
        ("burn-2", "4S 5S", "2S 3S", ()),
        ("burn-3", "5S", "2S 3S 4S", ()),
        ("sit-out", "2S 3S 4S 5S", "", (2,)),
        ("none", "2S 3S 4S 5S", "", ()),
    ],
)
def test_penalties(penalty, hand, burned, barred):
    game, _ = play("9H 9C / 2S 3S 4S 5S", "p1 s2", penalty=penalty)
    assert format_cards(game.hand(2)) == hand
    assert format_cards(game.burned) == burned
    assert game.barred == barred


def test_a_short_hand_burns_what_it_has_and_an_empty_one_is_barred():
    _, events = play("9H 8C / 2S 3S", "p1 s2 s2 s2", penalty="burn-3")
    assert [event.kind for event in events] == ["place", "burn", "burn", "bar"]


def test_a_bar_ends_with_the_pile():
    game, _ = play("9H 8C / 9S 3S", "p1 s2 p2 s2 s1", penalty="sit-out")
    assert len(game.hand(1)) == 3
    assert game.barred == ()


def test_forfeit_gives_the_pile_to_the_other():
    game, events = play("9H 8C / 2S", "p1 s1", penalty="forfeit")
    assert events[-1] == Event("take", 2, cards=1, by="forfeit")
    assert game.placer == 2


def test_ten_stops_a_challenge_only_when_chosen():
    deal = "JH 9C / 10S 3S"
    game, _ = play(deal, "p1 p2", ten_stops=True)
    assert game.placer == 1
    assert game.chances is None
    assert len(game.pile) == 2
    assert play(deal, "p1 p2")[0].owner == 1


def test_no_slap_in_ends_the_game_for_an_empty_hand():
    assert play("3H / 8S 4D 4C", "p1 p2 c", slap_in=False)[0].winner == 2


def test_a_short_game_goes_to_the_larger_hand_even_if_the_other_took_the_pile():
    assert play("5H / 5S 2C 3C 4C", "p1 p2 s1", piles=1)[0].winner == 2
    assert play("5H / 5S 2C 3C 4C", "p1 p2 s1", piles=2)[0].winner is None


def test_a_tied_short_game_goes_on():
    deal = "5H 7D / 5S 7C 2C 3C"
    assert play(deal, "p1 p2 s1", piles=1)[0].winner is None
    assert play(deal, "p1 p2 s1 p1 p2 s2", piles=1)[0].winner == 2


@given(any_hands(), st.just(Rules()) | any_rules, st.lists(st.sampled_from("pppp12"), min_size=60))
def test_any_moves_keep_every_card_and_leave_a_game_that_can_go_on(hands, rules, moves):
    game, dealt = Game(hands, rules), sorted(map(str, hands[0] + hands[1]))
    for move in moves:
        if move != "p":
            game, _ = game.slap(int(move))
        else:
            game, _ = game.place(game.placer) if game.placer else game.collect()
        assert sorted(map(str, game.hand(1) + game.hand(2) + game.pile + game.burned)) == dealt
        if game.winner:
            held = len(game.hand(game.winner))
            assert game.pile == game.burned == ()
            assert held == len(dealt) or (game.piles_taken >= rules.piles and held > len(dealt) / 2)
            break
        assert bool(game.placer) != bool(game.owner)


def test_the_public_api_is_small_and_loads_no_terminal_code():
    assert ratscrew.__all__ == ["Card", "Event", "Game", "IllegalMove", "Rules"]
    code = "import sys, ratscrew; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True, timeout=60).split()
    assert not {"blessed", "termios", "ratscrew.terminal"} & set(loaded)


@pytest.mark.parametrize(
    ("call", "error", "argument"),
    [
        (lambda: Game.from_deal(None), TypeError, "deal is text"),
        (lambda: Game.from_seed(7).place(1.0), IllegalMove, "bad player"),
        (lambda: Game.from_seed(7).slap("1"), IllegalMove, "bad player"),
        (lambda: Game.from_seed(7, rules={"tens": True}), TypeError, "rules is made like"),
        (lambda: Game.from_deal("2C / 3C", rules="tens"), TypeError, "rules is made like"),
    ],
)
def test_a_bad_argument_is_named_at_once(call, error, argument):
    with pytest.raises(error, match=argument):
        call()
