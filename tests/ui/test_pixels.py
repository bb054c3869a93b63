"""The table as a terminal shows it: that it tells nothing, and stands still for the race."""

import itertools
import math
import re

import pyte
import pytest

from ratscrew import Rules
from ratscrew.engine.cards import DECK, JOKERS
from ratscrew.match.levels import OPPONENTS
from ratscrew.match.timing import NEVER
from ratscrew.text import colours
from ratscrew.text.cells import Size, width
from ratscrew.ui.draw.scales import LINE_SCALES, PIXEL_SCALES
from ratscrew.ui.draw.signs import cpu_face
from ratscrew.ui.draw.sprites import Face, card_face
from ratscrew.ui.table.layout import layout
from tests.driver import Driver, at_table
from tests.snapshot import looks, new_painter, painted, picture_of, screen_of
from tests.support import DOUBLE, PLAIN
from tests.ui.screens import EVERY_FLAG, SCREENS

BLUE, ORANGE, RED = (0, 215, 255), (255, 175, 0), (215, 0, 0)


def picture(game, colour=True):
    return picture_of(screen_of(game, colour))


def part(game, box):
    return picture(game).crop((box.x, 2 * box.row, box.x + box.width, 2 * box.bottom)).tobytes()


def top_card(game):
    return layout(game.viewer.size, game.viewer.pixels, game.game.setup.rules).top_card


@pytest.mark.parametrize("name", SCREENS)
def test_every_screen_fills_an_odd_window_exactly_and_keeps_to_colours_22_and_up(name):
    game = SCREENS[name]()
    for size, rich in (((81, 70), True), ((250, 23), True), ((81, 70), False), ((250, 23), False)):
        frame = game.resize(size, rich).frame
        assert list(map(width, frame)) == [size[0]] * size[1]
        used = re.findall(r"[34]8;5;(\d+)", written := painted(new_painter(), frame))
        assert min(map(int, used)) >= 22
        assert not re.search(r"\x1b\[(3|4|9|10)[0-7][;m](?!\d+H)", written)


def test_the_cards_grow_with_the_window_and_the_top_rank_is_in_the_middle():
    sizes = [(80, 24), (100, 30), (120, 35), (160, 44), (240, 67)]
    layouts = [layout(Size(*size), True, Rules()) for size in sizes]
    assert [each.scale.height for each in layouts] == [30, 38, 46, 64, 92]
    for each in layouts:
        assert abs(each.top_x + each.scale.strip / 2 - each.felt.width / 2) <= 2


@pytest.mark.parametrize("size", [(80, 24), (160, 44)])
def test_a_card_looks_the_same_from_its_first_frame_whatever_was_moving(size):
    game = at_table("2H 4H KH 6H 7C 9C 3C / 3S 5S 8S 9S 10S 2S 4D", size=size, rich=True)
    for keys in ("100 a", "l k 800", "130 a", "s 40 k 760", "130 a", "k", "130 k"):
        card = game.press(keys).game.scene.game.pile[-1]
        alone = at_table(f"{card} / AD", size=size, rich=True).press("a 2000")
        assert part(game, top_card(game).inset(2)) == part(alone, top_card(alone).inset(2))


@pytest.mark.parametrize("rich", [True, False])
@pytest.mark.parametrize("size", [(80, 24), (160, 44)])
@pytest.mark.parametrize("slap", ["s", "l"])
def test_a_wrong_slap_covers_no_rank(size, slap, rich):
    game = at_table(PLAIN, size=size, rich=rich).press("a k 200 a 300")
    card, middle = top_card(game), layout(game.viewer.size, rich, Rules()).middle
    ranks = card._replace(x=middle.x, width=card.x + card.width - middle.x, rows=card.rows * 2 // 5)
    before = part(game, ranks)
    assert game.press(slap).table.wrong_hands
    for _ in range(4):
        assert part(game, ranks) == before
        game.wait(66)


@pytest.mark.parametrize("opponent", ["--two-player", "--auto-place=2", "--cpu=easy"])
def test_frames_sounds_and_delays_are_the_same_with_and_without_a_pattern(opponent):
    def followed(*flags):
        game = at_table("7H 4C QH 2C / 3S 6S KS 8D", "--seed", 3, opponent, *flags, rich=True)
        game.app.screens[0]._match.seats[2].slap_after = lambda _: NEVER
        seen = []
        for key in "akakak":
            game.press(key)
            for _ in range(9):
                seen.append((game.frame[3:], game.app.due, list(game.app.sounds)))
                matched.add(bool(game.game.scene.game.matches))
                game.wait(200)
        return seen

    matched = set()
    without = followed("--minutes", 1, "--no-sandwich")
    assert matched == {False}
    assert followed("--minutes", 1, "--tens", "--marriage") == without
    assert matched == {False, True}


def distinct_frames(game, ms):
    frames = [game.frame] + [game.wait(22).frame for _ in range(ms // 22)]
    return len(list(itertools.groupby(frames)))


@pytest.mark.parametrize(
    ("deal", "keys"),
    [
        (PLAIN, ""),
        (DOUBLE, "a 200 k 200 s"),
        (PLAIN, "a s"),
        ("5H / 5S", "a k s 1001"),
    ],
    ids=["deal", "take", "burn", "win"],
)
def test_each_moment_moves_and_then_all_is_still_unless_motion_is_off(deal, keys):
    game = at_table(deal, rich=True).press(keys)
    assert distinct_frames(game, 2600) > 3
    assert game.app.due == NEVER
    assert distinct_frames(at_table(deal, "--no-motion", rich=True).press(keys), 1500) <= 3


def test_any_key_skips_the_deal():
    assert at_table(PLAIN, rich=True).press("50 k").app.due == NEVER


@pytest.mark.parametrize(("slaps", "on_the_card"), [("s 23 l", BLUE), ("l 23 s", ORANGE)])
def test_each_hand_comes_from_its_own_side_and_only_the_winners_is_on_the_card(slaps, on_the_card):
    game = at_table(DOUBLE, rich=True).press(f"a k 412 {slaps} 200")
    card, seen = top_card(game), picture(game)
    y = 2 * card.bottom - 7
    assert seen.getpixel((13, y)) == BLUE
    assert seen.getpixel((66, y)) == ORANGE
    across = {seen.getpixel((x, y)) for x in range(card.x, card.x + card.width)}
    assert across & {BLUE, ORANGE} == {on_the_card}


@pytest.mark.parametrize(("rich", "colour"), [(True, True), (False, True), (False, False)])
def test_only_the_panel_of_the_player_whose_turn_it_is_is_lit(rich, colour):
    def edges():
        seen = picture(game, colour)
        return [seen.getpixel((x, 20)) != seen.getpixel((65 - 3, 8)) for x in (0, 79)]

    game = at_table(PLAIN, rich=rich).press("900")
    assert edges() == [True, False]
    game.press("a")
    assert edges() == [False, True]


def test_the_cpus_face_changes_after_a_ruling_and_never_before():
    game = at_table(DOUBLE, "--cpu", "easy", "--seed", 1).press("a 100 s")
    assert game.table.players[1].face == ("easy", "smug")
    assert game.wait_for("2 in the pile").table.players[1].face == ("easy", "calm")
    assert game.press("s").table.players[1].face == ("easy", "startled")
    moods = "calm", "smug", "startled", "sour"
    for fine in (True, False):
        faces = [cpu_face(level, mood, 11, 5, fine) for level in OPPONENTS for mood in moods]
        assert len(set(faces)) == len(faces)


def test_nothing_flashes_more_than_three_times_a_second_at_any_pace():
    game = at_table("2H 4H 6H 8H 10H 2C 4C / 3S 5S 7S 9S 3D 5D 7D", "--penalty=none")
    lit, hands = [], []
    for keys in ["a 10 s", "k 10 l"] * 7:
        game.press(keys)
        for _ in range(21):
            lit.append(game.wait(10).table.lit == 1)
            hands.append(bool(game.table.wrong_hands))
    for states in (lit, hands):
        starts = [at for at in range(1, len(states)) if states[at] > states[at - 1]]
        assert min(later - earlier for earlier, later in itertools.pairwise(starts)) >= 33


def test_a_panel_stays_lit_for_a_sixth_of_a_second_though_the_cards_come_sooner():
    game = at_table("2H 4H 6H 8H 10H 2C 4C / 3S 5S 7S 9S 3D 5D 7D")
    lit = []
    for key in "ak" * 6:
        game.press(key)
        lit += (game.wait(10).table.lit for _ in range(14))
    _, *spells, _ = (10 * len(list(same)) for _, same in itertools.groupby(lit))
    assert min(spells) == 170


@pytest.mark.parametrize("scale", [*PIXEL_SCALES[:4], *LINE_SCALES])
def test_every_card_can_be_told_by_its_strip_alone_and_without_colour(scale):
    faces = (Face(card, colours.BLACK, covered=True, red_matters=True) for card in (*DECK, *JOKERS))
    assert len({card_face(face, scale) for face in faces}) == 54


@pytest.mark.parametrize(
    ("card", "flags", "says_red"),
    [("8D", ["--red-sevens"], True), ("8S", ["--red-sevens"], False), ("8D", [], False)],
)
def test_a_red_card_says_so_only_with_red_sevens(card, flags, says_red):
    game = at_table(f"{card} / 2S", *flags, rich=True).press("a")
    assert ("red" in game.text.splitlines()[top_card(game).bottom - 1]) == says_red


@pytest.mark.parametrize("rich", [True, False])
def test_four_colours(rich):
    def inks(*flags):
        game = at_table("2C 4H / 3D 5S", "--flush", *flags, rich=rich).press("a k 200 a k")
        return {style.paper for line in game.frame for _, style in line} & {
            *colours.FOUR_SUITS.values()
        }

    assert len(inks()) == 2
    assert len(inks("--four-color")) == 4


@pytest.mark.parametrize(("size", "rich"), [((80, 24), True), ((80, 24), False), ((40, 12), False)])
def test_painting_only_the_changes_gives_the_same_screen(size, rich):
    game = at_table(DOUBLE, "--names", "Zoë,山田", size=size, rich=rich)
    painter, screen = new_painter(), pyte.Screen(*size)
    for keys in "100 a 50 s 200 500 k 300 s 20 l 100 600 100 300 escape m #7".split():  # noqa: SIM905
        frame = game.press(keys).app.view(game.viewer)
        pyte.Stream(screen).feed(painted(painter, frame))
        assert looks(screen) == looks(screen_of(game))
    assert painted(painter, frame) == ""


@pytest.mark.parametrize("size", [(80, 23), (80, 24)])
def test_nothing_is_lost_from_the_words(size):
    Driver("learn", size=size, rich=True).press("x").sees("Not X").sees("every card wins")
    at_table(PLAIN, *EVERY_FLAG, size=size, rich=True).sees("flush").sees("Esc pause")
    Driver(size=size, rich=True).press("x").sees("Who plays").sees("To type a name").sees("options")
    game = at_table("5H 2C 9C / 5S 2D 8D", size=size, rich=True).press("a k 2000 a k 300 s 9 l")
    game.sees("Ana wins it by 9 ms").sees("Ana takes 4").sees("309 ms")


def patches(seen, colour):
    """The size of each joined patch of a colour."""
    every = itertools.product(range(seen.width), range(seen.height))
    left, sizes = {at for at in every if seen.getpixel(at) == colour}, []
    while left:
        patch = [left.pop()]
        for x, y in patch:
            near = {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)} & left
            patch += near
            left -= near
        sizes.append(len(patch))
    return sizes


@pytest.mark.parametrize("rank", range(2, 11))
def test_a_large_card_has_as_many_pips_as_its_rank(rank):
    game = at_table(f"{rank}D / AS", size=(160, 44), rich=True).press("a")
    pip = 41  # pixels in a diamond 9 wide
    assert patches(picture(game), RED).count(pip) == rank


@pytest.mark.parametrize("rich", [False, True])
def test_top_card_only_shows_nothing_of_the_cards_beneath(rich):
    one, two = (
        at_table(deal, "--top-card-only", rich=rich).press("a k 200 a").frame
        for deal in ("2H 9C 3C / 5S 4D", "8S 9C 3C / 6D 4D")
    )
    assert one == two


# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
VISION = {
    "usual": (1, 0, 0, 0, 1, 0, 0, 0, 1),
    "protan": (0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052),
    "deutan": (0.367, 0.861, -0.228, 0.280, 0.673, 0.047, -0.012, 0.043, 0.969),
    "tritan": (1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304),
}


def seen_as(number, vision):
    """One of the 256 colours, in CIELAB."""

    def through(matrix, values):
        return [
            sum(m * v for m, v in zip(matrix[at : at + 3], values, strict=True)) for at in (0, 3, 6)
        ]

    steps = [(number - 16) // 6**power % 6 for power in (2, 1, 0)]
    rgb = (
        [8 + 10 * (number - 232)] * 3
        if number > 231
        else [step and 55 + 40 * step for step in steps]
    )
    linear = [max(0, v) for v in through(VISION[vision], [(value / 255) ** 2.2 for value in rgb])]
    to_xyz = (0.434, 0.376, 0.190, 0.213, 0.715, 0.072, 0.018, 0.109, 0.873)
    x, y, z = (v ** (1 / 3) if v > 0.009 else 7.787 * v + 0.138 for v in through(to_xyz, linear))
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


@pytest.mark.parametrize("vision", VISION)
def test_colour_blind_players_can_tell_apart_all_that_matters(vision):
    table = [colours.FELT, *(seat.bright for seat in colours.BY_SEAT), colours.ALERT, colours.CARD]
    players = [colours.FELT, *(colour.bright for colour in colours.PLAYERS.values())]
    suits = ([*set(inks.values()), colours.CARD] for inks in (colours.SUIT, colours.FOUR_SUITS))
    for group in (table, players, *suits):
        for one, two in itertools.combinations(group, 2):
            assert math.dist(seen_as(one, vision), seen_as(two, vision)) > 25, (one, two)
