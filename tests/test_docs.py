"""The examples in the README and the docs, held against the product."""

import doctest
import re

import pytest

from ratscrew import Game
from ratscrew.cli.arguments import parse
from ratscrew.engine.cards import CHANCES, parse_cards
from ratscrew.engine.patterns import PATTERNS, find
from ratscrew.match.levels import CPU_NAMES, LEVELS
from ratscrew.profile.pairs import Pair
from ratscrew.profile.players import Help, Player
from ratscrew.profile.settings import Settings
from ratscrew.storage.folders import settings_file
from ratscrew.storage.recording import read
from ratscrew.storage.settings import SettingsFile
from ratscrew.storage.settings_format import stored
from ratscrew.storage.typed import plain
from ratscrew.ui.kit.guest import Address, Invitation
from tests.driver import Driver
from tests.paths import ROOT
from tests.support import EXAMPLE

PAGES = {path.stem: path for path in (*ROOT.glob("*.md"), *(ROOT / "docs").glob("*.md"))}


def page(name):
    return PAGES[name].read_text(encoding="utf-8")


def rows(name, first_cell):
    lines = (line for line in page(name).splitlines() if re.match(rf"\| {first_cell}", line))
    return [[cell.strip(" `") for cell in line.split("|")[1:-1]] for line in lines]


def test_the_python_example():
    [code] = re.findall(r"```pycon\n(.*?)```", page("commands"), re.DOTALL)
    example = doctest.DocTestParser().get_doctest(code, {}, "commands", "commands.md", 0)
    failed, tried = doctest.DocTestRunner().run(example)
    assert failed == 0
    assert tried > 3


def test_the_example_of_a_test():
    [code] = re.findall(r"```python\n(.*?)```", page("CONTRIBUTING"), re.DOTALL)
    exec(code, names := {"Driver": Driver})
    assert names["game"].moves == "place1 place2 slap1 late2"


@pytest.mark.parametrize("name", PATTERNS)
def test_each_patterns_examples(name):
    assert rows("rules", f"`{name}`"), "add a row for it to the table in docs/rules.md"
    [(_, _, slap, dont)] = rows("rules", f"`{name}`")
    assert find((PATTERNS[name],), parse_cards(slap)) == (name,)
    assert find((PATTERNS[name],), parse_cards(dont)) == ()


def test_the_chances():
    assert rows("rules", "Chances") == [["Chances", *map(str, CHANCES.values())]]


def test_the_example_game():
    deal = re.search(r'--deal "(.*?)"', page("rules"))[1]
    assert deal == EXAMPLE
    game = Game.from_deal(deal)
    for placed, story, taker in rows("rules", r"\w. \(\d\)"):
        for card, player in re.findall(r"(\S+) \((\d)\)", placed):
            game, [event] = game.place(int(player))
            assert (event.card,) == parse_cards(card)
        assert bool(game.matches) == ("slaps" in story)
        assert all(name in story for name in game.matches)
        game, [take] = game.slap(int(taker[-1])) if game.matches else game.collect()
        assert f"Player {take.player}" == taker
    assert game.piles_taken == 3


@pytest.mark.parametrize("name", LEVELS)
def test_the_levels(name):
    level = LEVELS[name]
    figures = [str(level.slap_ms), f"{100 * level.misses:g}%", f"{level.flinches:.1%}"]
    [row] = rows("decisions", f"`{name}`")
    assert row[1:6] == [CPU_NAMES[name], *figures, str(level.place_ms)]


def test_the_sample_files(home):
    recording, settings = re.findall(r"```json\n(.*?)```", page("files"), re.DOTALL)
    home.mkdir()
    (home / "game").write_text(recording)
    settings_file().write_text(settings)
    assert read(home / "game").game.winner == 2
    assert SettingsFile().settings.rules.tens


def test_every_key_that_the_settings_hold_is_in_the_manual():
    keys = [*stored(Settings()), *plain(Player("id", "Ana")), *Help._fields, *plain(Pair(()))]
    assert [key for key in keys if f"`{key}`" not in page("files")] == []


def test_the_readmes_commands_parse():
    commands = re.findall(r"^ratscrew (.*?) +#", page("README"), re.MULTILINE)
    assert {parse(command.split())[0] for command in commands} >= {"play", "learn", "stats"}


@pytest.mark.parametrize("name", PAGES)
def test_links_lead_somewhere(name):
    for target, heading in re.findall(r"\]\((?!https:)([^)#]+)#?([^)]*)\)", page(name)):
        data = (PAGES[name].parent / target).read_bytes()
        assert not heading or f"# {heading.replace('-', ' ')}\n".encode() in data.lower()


def test_the_ssh_line():
    invitation = Invitation("1234-5678-9012-3456", [Address("192.0.2.7")], 2222, "v8SXqm7c")
    assert invitation.line(0) in page("hosting")
