"""At any size, with any rules, keys, names and numbers, all that a player needs can be seen."""

from hypothesis import given, settings

from ratscrew.engine.cards import RANKS
from ratscrew.engine.game import other
from ratscrew.engine.patterns import matching
from ratscrew.text import colours
from ratscrew.text.cells import POLL_INPUT, Size, width
from ratscrew.ui.draw.look import Look, Viewer
from ratscrew.ui.table.layout import layout
from ratscrew.ui.table.scene import Scene
from ratscrew.ui.table.table import TableFrame
from ratscrew.ui.table.view import Headline, Remark
from tests.driver import Driver
from tests.support import any_rules, cpu_game, lucks
from tests.ui.looking import colours_of, slots_of

HINTS = (("?", "rules"), ("Esc", "pause"))
KEYS = ["a", "space", "right", "left", "down", "山", "ö", ";"]


def any_viewer(luck):
    wide = luck.choice([luck.randint(40, 77), luck.randint(78, 90), luck.randint(78, 260)])
    tall = luck.choice([luck.randint(12, 20), luck.randint(21, 26), luck.randint(21, 80)])
    return Viewer(Size(wide, tall), rich=luck.random() < 0.5)


def any_name(luck):
    return "X" + "".join(luck.choices("Wé山😀 i", k=luck.choice([2, 8, 60]))).strip()


def drawn(view, viewer):
    lines = [line for line in TableFrame(view, viewer) if line is not POLL_INPUT]
    assert list(map(width, lines)) == [viewer.size.width] * viewer.size.height
    return lines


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
    where = layout(viewer.size, viewer.pixels, view.rules)
    assert "Esc" in words
    assert "Slap" in words or (where.is_compact and (view.banner or view.notice))
    assert view.banner in words
    assert not view.message or view.message.text.split()[-1] in words
    assert not view.clock or shows(clock=view.clock._replace(left="8:88"))
    assert not view.lit or shows(lit=other(view.lit))
    for side in view.players:
        assert side.name[0] in words
        assert all(key in words for key, _ in side.keys)
        assert shows(players=view.with_player(side.player, cards=side.cards ^ 1).players)
        assert all(
            line in words
            for line in (side.badge.note if side.badge and not (side.warning or side.note) else ())
        )
        if side.badge and side.badge.is_a_take and not where.is_compact:
            signed = side.badge._replace(sign="gift" if side.badge.sign == "hand" else "hand")
            assert shows(players=view.with_player(side.player, badge=signed).players)
    if challenge := view.challenge:
        assert (
            slots_of(frame, where.footer, view.look.colour(other(challenge.player)))
            == challenge.left
        )
        assert view.look.colour(challenge.player).bright in colours_of(frame, where.footer)
    assert not view.wrong_hands or colours.WRONG in colours_of(frame, where.middle)
    assert not view.headline or shows(headline=view.headline._replace(text="Other"))


@settings(max_examples=40)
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
        drawn(view._replace(headline=Headline(1, digits, "points")), viewer)
        for digits in (score, f"7{score[1:]}", f"{score[:-1]}7")
    )
    assert "points" in visible(one)
    assert looks(one) not in map(looks, others)
