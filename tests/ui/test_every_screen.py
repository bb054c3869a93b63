"""Rules that hold on every screen, tried on whichever screens seeded wandering comes to."""

import os
import random

import pytest

from ratscrew.text.cells import POLL_INPUT, Size
from ratscrew.ui.draw.look import Viewer
from ratscrew.ui.kit.events import Key, Mouse, Paste
from ratscrew.ui.kit.form import Form
from ratscrew.ui.kit.guest import GUEST, HOST
from ratscrew.ui.kit.rows import Number
from ratscrew.ui.kit.screen import Screen
from tests.driver import text_of
from tests.ui.hosted import FakeServer
from tests.ui.screens import PLACES
from tests.ui.wandering import any_start, screen_of, sources, wander

# More can be tried with, for example, WANDERINGS=500.
SEEDS = [*range(int(os.environ.get("WANDERINGS", "20"))), *PLACES]
STEPS = 60
OPPOSITE = {"left": "right", "right": "left"}


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: None)
    monkeypatch.setattr("ratscrew.remote.server.Server", FakeServer)


def all_that_is_chosen(game):
    return game.app.session.settings, game.app.settings_file.settings


def check_the_arrows(game, form, luck):
    for identity in [row.identity for row in form.rows]:
        form.go_to(identity)
        row = form.row
        game.press(" ".join(luck.choices(list(OPPOSITE), k=luck.choice([0, 0, 1, 3]))))
        if screen_of(game, HOST) is not form or form.row.identity != row.identity:
            return
        before, shown = all_that_is_chosen(game), form.row.shown(80)
        first = luck.choice(list(OPPOSITE))
        game.press(first)
        if isinstance(row, Number) and form.row.shown(80) == shown:
            continue  # the end of its range
        game.press(OPPOSITE[first])
        assert all_that_is_chosen(game) == before, f"{first} on {row.label}"
        assert form.row.identity != row.identity or form.row.shown(80) == shown


@pytest.mark.parametrize("seed", SEEDS)
def test_an_arrow_and_then_its_opposite_change_nothing(seed, home):
    luck = random.Random(seed)
    game = any_start(seed, luck, home)
    checked = set()
    for _ in range(STEPS):
        form = screen_of(game, HOST)
        if isinstance(form, Form) and not form.editing and type(form) not in checked:
            checked.add(type(form))
            check_the_arrows(game, form, luck)
        wander(game, luck)


def on_show(game, source):
    if game.ended:
        return None
    frame = game.app.view(Viewer(game.viewer.size, source))
    lines = [line for line in frame if line is not POLL_INPUT]
    return lines, game.app.disconnecting, game.app.clipboard


@pytest.mark.parametrize("seed", SEEDS)
def test_every_key_in_a_bottom_line_changes_what_is_on_show(seed, home):
    luck = random.Random(seed)
    game = any_start(seed, luck, home)
    for _ in range(STEPS):
        source = luck.choice(sources(game))
        screen = screen_of(game, source)
        shown = game.app.view(Viewer(game.viewer.size, source))
        hints = [one for one in screen.bindings(source) if one.help and one.help in text_of(shown)]
        if hints and luck.random() < 0.5 and not game.app.disconnecting:
            hint = luck.choice(hints)
            game.app.clipboard = game.app.session.notice = screen.complaint = ""
            before = on_show(game, source)
            stand_ins = screen.stand_ins(source)
            # Of a pair, one may be at the end of its range or list.
            for key in hint.keys[: 2 if hint.repeats else hint.named]:
                if on_show(game, source) == before:
                    game.press(f"#{stand_ins.get(key, key)}".replace("#+", "+"), source)
            assert on_show(game, source) != before, f"{hint.help}:\n{text_of(before[0])}"
        if game.ended:
            return
        wander(game, luck)


@pytest.mark.parametrize("seed", SEEDS)
def test_no_input_crashes_any_screen_at_any_size(seed, home):
    luck = random.Random(seed)
    game = any_start(seed, luck, home)
    for _ in range(STEPS):
        size = luck.choice([luck.randint(1, 4), luck.randint(1, 130)]), luck.randint(1, 40)
        game.resize(size, rich=luck.random() < 0.5)
        for source in sources(game):
            game.app.note_viewer(game.viewer._replace(source=source))
            name = luck.choice(["pgdown", "end", "up", "tab", "x", "山", "f1", "backspace"])
            event = luck.choice(
                [
                    Key(
                        name,
                        game.now,
                        luck.choice(["press", "repeat"]),
                        source,
                        name[: len(name) == 1],
                    ),
                    Mouse("wheel-down", 0, 0, game.now),
                    Mouse("click", luck.randrange(size[0]), luck.randrange(size[1]), game.now),
                    Paste("山" * 90, game.now, source),
                ]
            )
            if game.send(event).ended:
                return
            lines = on_show(game, source)[0]
            assert len(lines) == size[1] or (source == GUEST and not lines)
        game.resize((80, 24)).app.note_viewer(Viewer(Size(80, 24), GUEST))
        wander(game, luck)


def test_wandering_comes_to_every_kind_of_screen(home):
    def kinds_of(kind):
        return {kind}.union(*map(kinds_of, kind.__subclasses__()))

    seen = set()
    for seed in SEEDS:
        luck = random.Random(seed)
        game = any_start(seed, luck, home)
        for _ in range(STEPS):
            screens = [*game.app.screens, *(screen_of(game, one) for one in sources(game))]
            seen.update(kind for screen in screens for kind in type(screen).__mro__)
            wander(game, luck)
    missed = {kind.__name__ for kind in kinds_of(Screen) - seen if "ratscrew" in kind.__module__}
    # That one closes as soon as the history has been read.
    assert missed == {"AfterReading"}, "add a way to the new screen to PLACES"
