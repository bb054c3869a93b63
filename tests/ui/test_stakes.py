"""The table shows what a move is worth: the pile, the haul, and who is nearly out."""

import pytest

from ratscrew.engine.cards import DECK, format_deal
from ratscrew.engine.patterns import PATTERNS
from ratscrew.engine.rules import rules_with
from ratscrew.text import colours
from ratscrew.text.cells import POLL_INPUT
from ratscrew.ui.table.strip import shares
from ratscrew.ui.table.table import TableFrame
from ratscrew.ui.table.view import Headline
from tests.driver import Driver, at_table, climb_to, text_of
from tests.snapshot import picture_of, screen_of
from tests.support import DOUBLE, PLAIN
from tests.ui.legibility import seen_words
from tests.ui.looking import cells_of, colours_in, strip_of, where

ANA, BEN = colours.BY_SEAT
WAYS = [((80, 24), True), ((120, 14), True), ((60, 14), True), ((80, 24), False), ((60, 17), False)]


def after_a_pile_of(cards, *flags, **options):
    """A whole deck. Ben has just placed a card that makes a double, in a pile of so many."""
    numbers = [card for card in DECK if 2 <= card.rank <= 10]
    twin = next(card for card in numbers[::-1] if card.rank == numbers[cards - 2].rank)
    pile = [*numbers[: cards - 1], twin]
    deck = pile + [card for card in DECK if card not in pile]
    game = at_table(format_deal((deck[::2], deck[1::2])), *flags, **options)
    return game.press("a k 200 " * (cards // 2))


def test_the_strip_has_a_cell_for_each_card_and_burned_cards_are_part_of_the_pile():
    game = after_a_pile_of(20, rich=True).says("20 at stake")
    assert strip_of(game.frame, where(game)) == [
        (ANA.bright, 16),
        (colours.PILE, 20),
        (BEN.bright, 16),
    ]
    game.press("a 2000 l").sees(r"x\|+ 22 at stake")
    assert [cells for _, cells in strip_of(game.frame, where(game))] == [15, 22, 15]


def test_a_pause_hides_the_cards_but_not_how_many_there_are():
    after_a_pile_of(20).press("escape").says("20 at stake").lacks("in the pile")


def test_a_taken_pile_points_to_its_taker_in_the_strip():
    game = after_a_pile_of(6, rich=True).press("l").says("▶" * 6)
    assert strip_of(game.frame, where(game))[1:] == [(BEN.pale, 6), (BEN.bright, 23)]


def test_with_no_colour_the_pile_is_told_from_the_hands():
    game = after_a_pile_of(6)
    strip = where(game).strip
    row = screen_of(game, colour=False).buffer[strip.row]
    pile = [row[x].data for x in range(strip.x, strip.x + strip.width) if not row[x].reverse]
    assert pile == ["|"] * 6


def test_even_one_card_has_a_cell():
    assert shares(10, (52, 1, 1)) == [8, 1, 1]
    assert shares(10, (0, 0, 54)) == [0, 0, 10]


def test_a_drill_has_no_strip():
    game = Driver("drill").press("s 1500")
    assert strip_of(game.frame, where(game)) == []


@pytest.mark.parametrize(("size", "rich"), WAYS)
@pytest.mark.parametrize(("cards", "is_an_event"), [(10, False), (12, True)])
@pytest.mark.parametrize("flags", [(), ("--no-motion",)])
def test_a_haul_of_twelve_looks_and_sounds_like_an_event(cards, is_an_event, flags, size, rich):
    game = after_a_pile_of(cards, *flags, size=size, rich=rich).press("s")
    assert game.table.headline == Headline(1, "Double", f"+{cards}", is_an_event=is_an_event)
    middle = where(game).middle
    assert (ANA.dark in colours_in(game, middle._replace(rows=2))) == is_an_event
    assert ("haul" in game.app.sounds) == is_an_event
    assert game.press("a").says("1 in the pile").table.headline is None


@pytest.mark.parametrize(
    ("deal", "keys", "flags", "title"),
    [
        ("JH 2C / 4S 3D", "a k 1200", (), "Challenge"),
        (PLAIN, "a k 300 l", ("--penalty", "forfeit"), "Forfeit"),
        ("5H / 4S 2C", "a k 1200", ("--no-slap-in",), "Last card"),
    ],
)
def test_a_pile_that_was_not_slapped_has_its_haul_too(deal, keys, flags, title):
    headline = at_table(deal, *flags).press(keys).table.headline
    assert (headline.title, headline.figure) == (title, "+2")


@pytest.mark.parametrize(("size", "rich"), [*WAYS, ((160, 44), True), ((160, 44), False)])
def test_every_patterns_name_is_as_large_as_the_others(size, rich):
    game = at_table(DOUBLE, size=size, rich=rich).press("a k 300 s")
    view = game.table._replace(rules=rules_with(PATTERNS))
    as_text = set()
    for pattern in PATTERNS.values():
        named = view._replace(headline=Headline(1, pattern.title, "+52"))
        as_text.add(pattern.title.upper() in text_of(TableFrame(named, game.viewer)))
    assert as_text == {size != (160, 44) and (size, rich) != ((80, 24), True)}


@pytest.mark.parametrize(("size", "rich"), WAYS)
@pytest.mark.parametrize("cpu", [(), ("--cpu", "easy")])
@pytest.mark.parametrize("cards", [0, 1, 2, 3, 4])
def test_the_last_three_cards_are_drawn_one_by_one_on_red(cards, cpu, size, rich):
    game = at_table(PLAIN, *cpu, size=size, rich=rich).press("900")
    drawn = TableFrame(game.table.with_player(2, cards=cards), game.viewer)
    frame = [line for line in drawn if line is not POLL_INPUT]
    panel = where(game).panel(on_right=True)
    rows = (cells_of(line)[panel.x :] for line in frame[panel.row : panel.bottom])
    on_red = [row for row in rows if any(colours.NEARLY_OUT in cell for cell in row)]
    assert bool(on_red) == (cards <= 3)
    across = ("".join("#" if BEN.bright in cell else " " for cell in row) for row in on_red)
    assert max((len(row.split()) for row in across), default=cards) == cards


def test_an_empty_hand_shows_with_no_colour():
    game = at_table("2C / 3D 4D", "--no-slap-in").press("a 900")
    under_the_count = picture_of(screen_of(game, colour=False)).crop((1, 20, 14, 26))
    assert len(under_the_count.getcolors()) == 2


@pytest.mark.parametrize(
    ("deal", "flags", "words"),
    [
        ("2C 4H 9C 3C / 8S 6D", (), ""),
        ("2C 4H 7D 3C / 8S 5D", (), "Red sevens are off"),
        ("2C 4H 9C 3C / 8S AD", (), "Sums of ten are off"),
        ("2C 4H KC 3C / 8S QD", ("--no-challenges",), "Kings and queens are off"),
        ("2C 4H 4C 3C / 8S 9D", ("--no-sandwich",), "Sandwiches are off"),
    ],
)
def test_a_wrong_slap_at_a_well_known_pattern_says_that_its_rule_is_off(deal, flags, words):
    game = at_table(deal, *flags).press("a k 200 a k 200 a 300").lacks("are off").press("s")
    assert len(game.game.scene.game.burned) == 1
    assert game.says(words) if words else game.lacks("are off")


def test_on_the_ladder_it_is_said_of_the_pattern_of_the_step_before(monkeypatch):
    hands = at_table("8C 3D 8H 2C / 5S 6S 9D 4H").game.setup.hands
    monkeypatch.setattr("ratscrew.series.arranging.Arranger.finished", lambda _: hands)
    climb_to(6)
    game = Driver("ladder").press("enter a").wait_for("2 in the pile").press("a")
    game.wait_for("4 in the pile").press("a 600 s").says("Tops and bottoms are off in this game")


@pytest.mark.parametrize(("size", "rich"), [*WAYS, ((40, 12), False)])
def test_the_cursor_rests_on_the_words_for_a_braille_display(size, rich):
    game = at_table(PLAIN, size=size, rich=rich).press("a")
    screen = screen_of(game)
    from_the_cursor = game.text.splitlines()[screen.cursor.y][screen.cursor.x :]
    assert from_the_cursor.startswith("3♥, 1 in the pile")
    assert "pile" not in seen_words(game)


def test_a_challenge_has_no_second_number():
    game = at_table("2C KH 9C / 4S 3D 5D").press("a k 200 a").says("3 chances")
    assert "3 cards" not in seen_words(game)


@pytest.mark.parametrize("keys", ["a k 300 s 100 l a", "a k 300 s a 100 l"])
def test_who_won_a_race_is_not_taken_to_be_about_the_next_card(keys):
    at_table(DOUBLE).press("a k 300 s 100 l").says("Ana wins it by 100 ms").lacks("Last")
    at_table(DOUBLE).press(keys).says("1 in the pile").says("Last pile: Ana wins it")
