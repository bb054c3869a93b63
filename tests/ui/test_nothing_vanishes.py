"""At any size, with any rules, keys, names and numbers, all that a player needs can be seen."""

import random
import re
from unittest import mock

import pytest
from hypothesis import given, settings

from ratscrew.engine.cards import RANKS
from ratscrew.engine.game import other
from ratscrew.engine.patterns import matching
from ratscrew.engine.rules import Rules
from ratscrew.text import colours
from ratscrew.text.cells import POLL_INPUT, Size, text_of, width
from ratscrew.text.styles import UNSEEN
from ratscrew.ui.draw.canvas import Canvas
from ratscrew.ui.draw.look import Look, Viewer
from ratscrew.ui.table.layout import layout, layout_of
from ratscrew.ui.table.scene import Scene
from ratscrew.ui.table.table import TableFrame
from ratscrew.ui.table.view import Headline, Remark
from tests.driver import Driver, at_table, with_a_child
from tests.support import PLAIN, any_rules, cpu_game, lucks
from tests.ui.hosted import Hosted
from tests.ui.looking import colours_of, slots_of, strip_of
from tests.ui.screens import SCREENS

HINTS = (("?", "rules"), ("Esc", "pause"))
ON_THE_CARDS = r"first card|burned|\d+|([\dAJQK]|10|Jo)?[♣♦♥♠*]? ?(red)?"
KEYS = ["a", "space", "right", "left", "down", "山", "ö", ";"]


def any_viewer(luck):
    wide = luck.randint(*luck.choice([(40, 59), (60, 64), (60, 90), (78, 130), (78, 260)]))
    tall = luck.randint(*luck.choice([(12, 14), (14, 17), (14, 20), (21, 26), (21, 80)]))
    return Viewer(Size(wide, tall), rich=luck.random() < 0.5)


def any_name(luck):
    return "X" + "".join(luck.choices("Wé山😀 i", k=luck.choice([2, 8, 60]))).strip()


def drawn(view, viewer):
    lines = [line for line in TableFrame(view, viewer) if line is not POLL_INPUT]
    assert list(map(width, lines)) == [viewer.size.width] * viewer.size.height
    return lines


def spoilt_words(view, viewer):
    """The words that were written, and then were cut short or drawn over."""
    written = []

    def noting(canvas, line, x, row, write=Canvas.write):
        if seen := [span for span in line if span[1].ink != UNSEEN.ink]:
            written.append((text_of(seen).strip(), row))
        write(canvas, line, x, row)

    with mock.patch.object(Canvas, "write", noting):
        lines = drawn(view, viewer)
    # A name may be cut. A label on a card, or under it, may lie under a hand or a message.
    cut = [words for words, _ in written if "…" in re.sub(r"X[Wé山😀 i…2]*", "", words)]
    covered = [
        words
        for words, row in written
        if words not in text_of(lines[row]) and not re.fullmatch(ON_THE_CARDS, words)
    ]
    return cut + covered


def visible(lines):
    spans = (span for line in lines for span in line)
    return " ".join(text for text, style in spans if style.ink != style.paper)


def looks(lines):
    """The frame without the words that are only for a braille display."""
    return [
        [
            span
            for span in line
            if span[1].ink != span[1].paper and (span[0].strip() or span[1].paper != colours.NIGHT)
        ]
        for line in lines
    ]


def check(view, viewer):
    def shows(**other_values):
        """Whether the frame would look different with these values."""
        return looks(drawn(view._replace(**other_values), viewer)) != looks(frame)

    frame = drawn(view, viewer)
    words = visible(frame)
    where = layout_of(view, viewer)
    assert spoilt_words(view, viewer) == []
    assert "Esc" in words
    assert "Slap" in words or view.banner or view.notice
    assert view.banner.split()[-1] in words if view.banner and not view.message else True
    assert not view.message or view.message.text.split()[-1] in words or view.message.briefly
    clock = view.clock
    assert not clock or clock.state == "up" or shows(clock=clock._replace(left="8:88"))
    assert not view.lit or shows(lit=other(view.lit))
    for side in view.players:
        assert side.name[0] in words
        for key, use in side.keys[side.ready :]:
            assert f"{key}  {use}" in words
        if side.cards is not None:
            assert shows(players=view.with_player(side.player, cards=side.cards ^ 1).players)
        if side.badge and not (side.warning or side.note):
            assert all(line in words for line in side.badge.note)
    if len(view.players) == 2 and viewer.size.height > 12:
        check_the_strip(view, strip_of(frame, where))
    if view.challenge and not view.cover:
        assert slots_of(frame, where, view) == view.challenge.left
    assert not view.wrong_hands or {colours.WRONG, colours.GOLD} & colours_of(frame, where.middle)
    if view.headline and view.headline.figure and not view.cover:
        assert shows(headline=view.headline._replace(figure="+77"))
        assert not view.headline.title or shows(headline=view.headline._replace(title="Other"))


def check_the_strip(view, parts):
    left, right = view.players
    pile = view.look.colour(view.taker).pale if view.taker else colours.PILE
    amounts = {
        view.look.colour(left.player).bright: left.cards,
        pile: view.at_stake,
        view.look.colour(right.player).bright: right.cards,
    }
    if view.taker:
        amounts[view.look.colour(view.taker).bright] -= view.at_stake
    assert [colour for colour, _ in parts] == [colour for colour in amounts if amounts[colour]]
    per_card = sum(cells for _, cells in parts) / sum(amounts.values())
    assert all(abs(cells - per_card * amounts[colour]) < 2 for colour, cells in parts)


@pytest.mark.parametrize(("least", "rich"), [(Size(60, 14), True), (Size(60, 17), False)])
def test_ranks_are_large_and_the_table_fills_its_window_from_this_size_up(least, rich):
    for wide in [*range(least.width, 135), 200, 260]:
        for tall in [*range(least.height, 34), 50, 80]:
            for is_timed, extra_words in ((False, 0), (True, 56), (False, 72)):
                where = layout(Size(wide, tall), rich, Rules(), is_timed, extra_words)
                assert not where.is_compact
                assert len(where.scale.grid("ranks", "K")) >= 6
                assert where.footer.bottom == tall
                assert where.strip.bottom <= where.card_row
                assert where.top_card.bottom < where.felt.bottom


OTHER_TABLES = {
    **{
        name: SCREENS[name]
        for name in ("drill", "lesson", "childs hint", "time is up", "paused", "countdown")
    },
    "daily": lambda: SCREENS["daily"]().press("s 1500 s"),
    "paused daily": lambda: SCREENS["daily"]().press("s 1500 s escape"),
    "replay": lambda: SCREENS["saved games"]().choose("watch").press("+ 100 space"),
    "finishing": lambda: at_table(PLAIN).press("a escape f"),
    "stray key": lambda: at_table(PLAIN, "--keys=left,right,space,down").press("ф"),
    "head start": lambda: with_a_child(PLAIN).press("900"),
    "guest": lambda: Hosted(PLAIN, "--minutes", 1, "--handicap", "1:90").start().press("900"),
}


@pytest.mark.parametrize("name", OTHER_TABLES)
def test_the_same_holds_at_every_other_table(name):
    game = OTHER_TABLES[name]()
    luck = random.Random(name)
    for _ in range(25):
        viewer = any_viewer(luck)
        view = game.app.view(viewer).view
        if view.cover and layout_of(view, viewer).is_compact:  # it hides the panels too
            assert all(line in visible(drawn(view, viewer)) for line in view.cover.lines)
        else:
            check(view, viewer)


@settings(max_examples=60)
@given(lucks, any_rules)
def test_all_that_a_player_needs_at_the_table_can_be_seen(luck, rules):
    setup, rulings = cpu_game(
        luck.randrange(1000),
        rules,
        ("gambler", "hard"),
        names=(any_name(luck), any_name(luck) + "2"),
        keys=tuple(luck.sample(KEYS, 4)),
        handicap=(luck.choice([0, 150, 60_000]), 0),
        minutes=luck.choice([0.2, 0.5] if rules.piles is None else [None]),
        cpu=luck.choice([None, "pharaoh"]),
    )
    scene = Scene(setup, Look())
    looked_at = luck.sample(range(len(rulings)), min(6, len(rulings)))
    for at, ruling in enumerate(rulings):
        scene.follow(ruling)
        if at in looked_at:
            check(scene.view(ruling.ms + 200, HINTS), any_viewer(luck))


@settings(max_examples=40)
@given(lucks, any_rules)
def test_every_card_of_a_pattern_can_be_seen(luck, rules):
    setup, rulings = cpu_game(luck.randrange(9), rules, ("hard", "hard"), minutes=0.5)
    for at in [at for at, one in enumerate(rulings) if one.move == "place" and one.after.matches][
        :2
    ]:
        game = rulings[at].after
        view = Scene(setup, Look(), rulings[: at + 1]).view(rulings[at].ms, HINTS)
        viewer = any_viewer(luck)
        for place in matching(game.matches[0], game.pile)[-1 if rules.top_card_only else 0 :]:
            card = game.pile[place]
            another = type(card)(card.rank % len(RANKS) + 1, "S")
            changed = view._replace(pile=(*game.pile[:place], another, *game.pile[place + 1 :]))
            assert looks(drawn(changed, viewer)) != looks(drawn(view, viewer))


@settings(max_examples=60)
@given(lucks)
def test_a_drills_score_is_shown_at_any_value(luck):
    view = Driver("drill").press("s 1500").table._replace(message=Remark("Missed"))
    viewer = any_viewer(luck)
    score = str(luck.choice([0, 99, 100, 1234, 99_998]))
    one, *others = (
        drawn(view._replace(headline=Headline(1, figure=digits, label="points")), viewer)
        for digits in (score, f"7{score[1:]}", f"{score[:-1]}7")
    )
    assert "points" in visible(one)
    assert looks(one) not in map(looks, others)
