"""What is shown is what the next game gets, and a flag lasts one launch."""

import random
import shlex

import pytest

from ratscrew.cli.exit_summary import exit_summary
from ratscrew.engine.rules import SWITCHES
from ratscrew.profile.players import Help
from ratscrew.storage.folders import settings_file
from ratscrew.storage.settings import SettingsFile
from ratscrew.ui.home.player_page import PlayerPage
from ratscrew.ui.kit.house_rules import HouseRules
from tests.driver import Driver, seat_players, with_a_child
from tests.support import PLAIN

FLAGS = [
    ("--tens", "--no-sandwich"),
    ("--penalty burn-3",),
    ("--minutes 2", "--no-minutes", "--piles 5", "--no-piles"),
    ("--pace 90",),
    ("--volume 30", "--no-motion"),
    ("--cpu hard", "--two-player"),
    ("--names Di", "--names Ben,Ana", "--names Di,Ed"),
    ("--keys z,x", "--keys z,x,n,m"),
    ("--hints", "--no-hints"),
    ("--auto-place 1", "--no-auto-place"),
    ("--handicap 1:90", "--handicap 2:0"),
]


def rows_of(form):
    return {row.label.strip(): row for row in form.rows}


def check_the_rows(game):
    """Holds every row of the rules and of each player's page against the game that is dealt."""
    session = game.app.session
    rules = rows_of(HouseRules(session))
    pages = [rows_of(PlayerPage(session, player)) for player in session.settings.playing]
    setup = game.deal()
    for rule, switch in SWITCHES.items():
        assert rules[switch.title[0].upper() + switch.title[1:]].on == getattr(setup.rules, rule)
    assert rules["A wrong slap"].value == setup.rules.penalty
    assert rules["Length"].value == setup.length
    assert rules["Card stays for"].value == setup.pace
    assert getattr(rules["Handicap"], "value", 0) == setup.handicap[1] - setup.handicap[0]
    assert any(page["Hints"].on for page in pages) == setup.hints
    head_starts = [seat for seat, page in enumerate(pages, 1) if page["Head start"].on]
    assert setup.head_start == (head_starts[0] if len(head_starts) == 1 else None)
    for seat, page in enumerate(pages, 1):
        assert page["Keys"].keys == setup.keys_of(seat)
        assert page["Place their cards"].on == (seat in setup.auto_place)
        assert page["No burns"].on == (seat in setup.no_burns)
        assert page["Young player"].on == (seat in setup.young)


def change_a_row(game, luck):
    """Steps one row on, and checks that no flag has undone that."""
    if luck.random() < 0.5:
        game.visit("House rules").go_to(
            luck.choice(["Sum of ten", "Length", "Card stays", "A wrong"])
        )
    else:
        name = luck.choice(game.app.session.settings.playing).name
        game.visit("Players").choose(name).go_to(luck.choice(["Young", "Hints", "Place", "Head"]))
    before = game._form.row.shown(0)
    assert game.press("right")._form.row.shown(0) != before


@pytest.mark.parametrize("seed", range(30))
def test_every_row_shows_what_the_next_game_gets_and_flags_alone_save_nothing(seed):
    luck = random.Random(seed)
    seat_players("Ana", "Ben")
    change_a_row(Driver(), luck)
    before = settings_file().read_bytes()
    words = " ".join(luck.choice(group) for group in FLAGS if luck.random() < 0.5).split()
    game = Driver(*words)
    check_the_rows(game)
    game.app.close()
    assert settings_file().read_bytes() == before
    game = Driver(*words)
    for _ in range(3):
        change_a_row(game, luck)
        check_the_rows(game)


def test_the_line_for_the_same_deal_changes_no_setting():
    game = with_a_child(PLAIN).press("a")
    game.app.close()
    before = SettingsFile().settings
    line = exit_summary(game.app).partition("Same deal: ")[2]
    words = shlex.split(line[line.index(" -y") :])
    assert Driver(*words).game.setup.minutes == 3
    assert SettingsFile().settings == before


def test_keys_that_are_chosen_for_somebody_whom_a_flag_named_are_theirs():
    Driver("--names", "Ana,Ben").go_to("Player 1").press("tab q w")
    assert Driver().deal().keys == tuple("askl")
    assert Driver("--names", "Cy,Ana").deal().keys == tuple("asqw")


def test_a_flag_for_whoever_plays_goes_on_holding_when_somebody_else_sits_down():
    setup = Driver("--hints", "--keys", "z,x").go_to("Player 1").enter_text("Jo").deal()
    assert (setup.hints, setup.keys_of(1)) == (True, ("z", "x"))
    assert SettingsFile().settings.players.named("Jo")[2:5] == ((), None, Help())
