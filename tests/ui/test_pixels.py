"""The pixel table: that it fills its window, tells nothing, and stands still for the race."""

import itertools
import math

import pyte
import pytest

from ratscrew.engine.cards import DECK, JOKERS
from ratscrew.match.levels import OPPONENTS
from ratscrew.match.timing import NEVER
from ratscrew.terminal.palette import _PAPERS
from ratscrew.text.cells import Size, width
from ratscrew.ui.draw import colours
from ratscrew.ui.draw.sprites import card_face, cpu_face
from ratscrew.ui.table.layout import SCALES, layout
from tests.driver import Driver, at_table
from tests.snapshot import new_painter, painted, picture_of, screen_of
from tests.support import DOUBLE, PLAIN
from tests.terminal.test_painter import looks
from tests.ui.test_views import EVERY_FLAG, SCREENS

SIZES = [(80, 23), (80, 24), (100, 30), (120, 35), (160, 44), (81, 70), (250, 23), (240, 67)]


def pixels(game):
    """The colours of the frame, row by row. Text counts as its paper."""
    rows = []
    for line in game.frame:
        top, bottom = [], []
        for text, style in line:
            numbers = {word[0]: int(word[1:]) for word in style.split() if word[1:].isdigit()}
            top += [numbers["b"]] * len(text)
            bottom += [numbers["f" if "▄" in text else "b"]] * len(text)
        rows += top, bottom
    return rows


def shows(game, card, back=0, body=True):
    """Whether the card is whole in its place, this many cards under the top."""
    place, rows = layout(game.viewer.size), pixels(game)
    scale = place.scale
    x = place.first_x if back > 4 else place.top_x - back * scale.strip * scale.zoom
    right = NEVER if body and not back else (scale.strip - 1) * scale.zoom
    return all(
        rows[place.card_y + y][x + across] == colour
        for y, start, _, run in card_face(card, scale, False, colours.CARD, bool(back)).runs
        for across, colour in enumerate(run, start)
        if 0 < across < right and (body or y < scale.height * scale.zoom // 3)
    )


@pytest.mark.parametrize("name", SCREENS)
def test_every_screen_fills_every_window_exactly(name):
    game = SCREENS[name]()
    for size in SIZES:
        game.viewer = game.viewer._replace(size=Size(*size), rich=True)
        assert list(map(width, game.frame)) == [size[0]] * size[1]
        game.sees("EGYPTIAN RATSCREW")


def test_the_cards_grow_with_the_window():
    sizes = [(80, 24), (100, 30), (120, 35), (160, 44), (240, 67)]
    scales = [layout(Size(*size)).scale for size in sizes]
    assert [scale.height * scale.zoom for scale in scales] == [30, 38, 46, 64, 92]


@pytest.mark.parametrize("size", SIZES[1:5])
def test_a_card_is_whole_and_still_from_its_first_frame_whatever_was_moving(size):
    deal = "2H 4H KH 6H 7C 9C 3C / 3S 5S 8S 9S 10S 2S 4D"
    game = at_table(deal, size=size, rich=True)
    for keys in ("100 a", "l 100 k", "130 a", "s 40 k", "130 a", "k", "130 k"):
        pile = game.press(keys).game.scene.game.pile
        assert shows(game, pile[-1])
    for back in (1, 2, 3):
        assert shows(game, pile[-1 - back], back)
    assert shows(game, pile[0], len(pile) - 1)
    assert shows(game.wait(99), pile[-1])


@pytest.mark.parametrize("size", SIZES[1:5])
def test_a_wrong_slap_covers_no_rank(size):
    game = at_table(PLAIN, size=size, rich=True).press("a k 300 s")
    under, top = game.game.scene.game.pile
    for _ in range(21):
        assert shows(game, top, body=False) and shows(game, under, 1)
        game.wait(33)


@pytest.mark.parametrize("opponent", [["--two-player"], ["--auto-place=2"], ["--cpu=easy"]])
def test_frames_sounds_and_delays_are_the_same_with_and_without_a_pattern(opponent):
    def followed(*flags):
        deal = "7H 4C QH 2C / 3S 6S KS 8D"
        game, seen = at_table(deal, "--seed", 3, *opponent, *flags, rich=True), []
        game.app.screens[0]._match.seats[2]._slap_after = lambda _: NEVER
        for key in "akakak":
            game.press(key)
            for _ in range(9):
                seen.append((game.frame[:19], game.app.due, list(game.app.sounds)))
                matched.add(bool(game.game.scene.game.matches))
                game.wait(200)
        return seen

    matched = set()
    without = followed("--no-sandwich")
    assert matched == {False}
    assert followed(*EVERY_FLAG) == without
    assert matched == {False, True}


def distinct_frames(game, ms):
    frames = [game.frame] + [game.wait(11).frame for _ in range(ms // 11)]
    return len(list(itertools.groupby(frames)))


@pytest.mark.parametrize(
    ("deal", "keys"),
    [
        (PLAIN, ""),
        (DOUBLE, "a k s"),
        (PLAIN, "a s"),
        ("AH / 2S 3S", "a k"),
        ("5H / 5S", "a k s 1001"),
    ],
    ids=["deal", "take", "burn", "chance", "win"],
)
def test_each_moment_moves_and_then_all_is_still_unless_motion_is_off(deal, keys):
    game = at_table(deal, rich=True).press(keys)
    assert distinct_frames(game, 1500) > 3
    assert game.app.due == NEVER
    assert distinct_frames(at_table(deal, "--no-motion", rich=True).press(keys), 1500) <= 3


def test_any_key_skips_the_deal():
    assert at_table(PLAIN, rich=True).press("50 l").app.due == NEVER


def test_a_close_race_shows_both_hands_and_both_times():
    game = at_table(DOUBLE, rich=True).press("a k 412 s")

    def hands():
        return [any(nails in row for row in pixels(game)) for nails in colours.NAILS.values()]

    assert hands() == [True, False]
    game.press("23 l").sees(r"Ana +412 ms").sees(r"Ben +435 ms  \+23")
    assert hands() == [True, True]


def test_the_cpus_face_changes_after_a_ruling_and_never_before():
    def mood():
        return game.app.view(game.viewer).view.players[1].face[1]

    game = at_table(DOUBLE, "--cpu", "easy", "--seed", 1).press("a 100 s")
    assert mood() == "smug"
    game.wait_for("pile 2")
    assert mood() == "calm"
    game.press("s")
    assert mood() == "startled"
    faces = [
        cpu_face(level, m, 1) for level in OPPONENTS for m in ("calm", "smug", "startled", "sour")
    ]
    assert len(set(faces)) == len(faces)


def test_the_plain_felt_never_flashes_more_than_three_times_a_second():
    game, lit = at_table("2H 4H 6H 8H 10H 2C 4C / 3S 5S 7S 9S 3D 5D 7D", "--penalty=none"), []
    for keys in ["a", "s", "k", "l"] * 4:
        game.press(keys)
        lit += ["on_felt" not in str(game.wait(10).frame) for _ in range(11)]
    starts = [at for at in range(1, len(lit)) if lit[at] > lit[at - 1]]
    assert len(starts) > 2
    assert min(later - earlier for earlier, later in itertools.pairwise(starts)) >= 33


@pytest.mark.parametrize("scale", SCALES[:4])
def test_every_card_can_be_told_by_its_strip_alone_and_without_colour(scale):
    def shape(card):
        runs = card_face(card, scale, False, colours.CARD, True).runs
        return tuple(tuple(colour == colours.CARD for colour in run) for *_, run in runs)

    assert len({shape(card) for card in (*DECK, *JOKERS)}) == 54


def test_four_colours():
    def inks(*flags):
        game = at_table("2C 4H / 3D 5S", *flags, rich=True).press("a k 200 a k")
        return {colour for row in pixels(game) for colour in row} & {16, 160, 27, 28}

    assert (len(inks()), len(inks("--four-color"))) == (2, 4)
    assert "lapis" in str(at_table("2D / 3C", "--four-color").press("a").frame)


def test_painting_only_the_changes_gives_the_same_pixels():
    game, painter, screen = at_table(DOUBLE, rich=True), new_painter(), pyte.Screen(80, 24)
    for keys in [
        "100",
        "a",
        "50",
        "s",
        "200",
        "500",
        "k",
        "300",
        "s",
        "20",
        "l",
        "100",
        "600",
        "100",
        "300",
        "escape",
        "m",
    ]:
        frame = game.press(keys).app.view(game.viewer)
        pyte.Stream(screen).feed(painted(painter, frame))
        fresh = pyte.Screen(80, 24)
        pyte.Stream(fresh).feed(painted(new_painter(), frame))
        assert looks(screen) == looks(fresh)


@pytest.mark.parametrize("size", SIZES[:2])
def test_nothing_is_lost_from_the_words(size):
    Driver("learn", size=size, rich=True).press("enter 900 x").sees("Not X").sees("placed a 3")
    at_table(PLAIN, *EVERY_FLAG, size=size, rich=True).sees("flush").sees("Esc pause")
    Driver(size=size, rich=True).press("x").sees("Sums of ten").sees("Press Y or N")
    game = at_table("5H 2C 9C / 5S 2D 8D", size=size, rich=True).press("a k 2000 a k 300 s 9 l")
    game.sees("Both missed double").sees("Ana takes 4").sees("309 ms")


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
    plain = [_PAPERS[paper][0] for paper in ("on_felt", "on_p1", "on_p2", "on_burn")]
    table = [colours.FELT, *colours.PLAYER.values(), colours.EMBER, colours.CARD]
    for group in (plain, table, [*set(colours.SUIT.values()), colours.CARD]):
        for one, two in itertools.combinations(group, 2):
            assert math.dist(seen_as(one, vision), seen_as(two, vision)) > 25, (one, two)


def patches(picture, colour):
    """The size of each joined patch of a colour."""
    every = itertools.product(range(picture.width), range(picture.height))
    left, sizes = {at for at in every if picture.getpixel(at) == colour}, []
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
    assert patches(picture_of(screen_of(game)), (215, 0, 0)).count(pip) == rank


@pytest.mark.parametrize("rich", [False, True])
def test_top_card_only_shows_nothing_of_the_cards_beneath(rich):
    one, two = (
        at_table(deal, "--top-card-only", rich=rich).press("a k 200 a").frame
        for deal in ("2H 9C 3C / 5S 4D", "8S 9C 3C / 6D 4D")
    )
    assert one == two
