"""What release 48c8ed0 promised, used only as its users can: nothing here imports its insides.

tests/data/first-release.json holds what that release printed. Later ones may add to it.
"""

import json
import pickle
import shutil
import signal

import pytest

import ratscrew
from ratscrew import Card, Event, Game, IllegalMove, Rules
from tests.paths import DATA
from tests.release.promises import is_kept, run

PRINTED = json.loads((DATA / "first-release.json").read_text())
SWITCHES = {
    "tens": False, "red_sevens": False, "marriage": False, "top_bottom": False, "divorce": False,
    "big_mac": False, "run_of_3": False, "run_of_4": False, "flush": False, "sandwich": True,
    "ten_stops": False, "slap_in": True,
}  # fmt: skip


@pytest.fixture
def old_files(home):
    shutil.copytree(DATA / "v1", home / "games")
    (home / "games" / "settings.json").rename(home / "settings.json")


def test_the_exports():
    assert {"Card", "Event", "Game", "IllegalMove", "Rules"} <= set(ratscrew.__all__)
    assert issubclass(IllegalMove, ValueError)


def test_rules():
    assert {name: getattr(Rules(), name) for name in SWITCHES} == SWITCHES
    for name, default in SWITCHES.items():
        assert getattr(Rules(**{name: not default}), name) is not default
    for penalty in ("burn", "burn-2", "burn-3", "sit-out", "forfeit", "none"):
        assert f"{Rules(penalty=penalty).penalty}" == penalty
    rules = Rules(tens=True, penalty="burn-2", piles=10)
    assert repr(rules) == "Rules(tens=True, penalty='burn-2', piles=10)"
    assert {rules} == {pickle.loads(pickle.dumps(rules))}
    for arguments, error in (({"piles": 0}, ValueError), ({"ten": True}, TypeError)):
        with pytest.raises(error):
            Rules(**arguments)


def test_a_game():
    game = Game.from_deal(deal="AH 2C / 9D 3C 4C", rules=Rules(tens=True))
    game, events = game.place(player=1)
    assert events == (Event(kind="place", player=1, card=Card(rank=1, suit="H")),)
    assert game.placer == 2
    assert game.owner is None
    assert game.chances == 4
    assert game.barred == ()
    game, [burn] = game.slap(player=1)
    assert burn.kind == "burn"
    assert str(burn.card) == "2C"
    assert game.burned == (Card(2, "C"),)
    game, _ = game.place(2)
    assert repr(game.matches) == "('tens',)"
    assert len(game.pile) == 2
    game, (take, win) = game.slap(2)
    assert repr(take) == (
        "Event(kind='take', player=2, card=None, cards=3, by='slap', patterns=('tens',))"
    )
    assert win.kind == "win"
    assert game.winner == 2
    assert game.piles_taken == 1
    assert game.rules.tens
    assert [str(card) for card in game.hand(player=2)] == ["3C", "4C", "2C", "AH", "9D"]
    with pytest.raises(IllegalMove):
        game.collect()


def test_a_seed_keeps_its_deal():
    for seed, hands in PRINTED["deals"].items():
        game = Game.from_seed(seed=int(seed), rules=None)
        assert [" ".join(map(str, game.hand(player))) for player in (1, 2)] == hands


@pytest.mark.parametrize("command", PRINTED["json"])
def test_json_from_its_files(old_files, command):
    done = run(*command.split())
    assert done.returncode == 0
    assert done.stderr == ""
    assert is_kept(command, done.stdout, PRINTED["json"][command])


@pytest.mark.parametrize("command", PRINTED["flags"])
def test_each_command_keeps_its_flags(command):
    done = run(*command.split(), "--help")
    assert done.returncode == 0
    assert set(PRINTED["flags"][command]) <= set(done.stdout.replace(",", " ").split())


@pytest.mark.parametrize(
    ("words", "status"),
    [("--version", 0), ("--tens rules", 0), ("resume", 1), ("-y", 1), ("--ten", 2), ("dance", 2)],
)
def test_exit_statuses(words, status):
    done = run(*words.split())
    assert done.returncode == status
    assert done.stderr.count("\n") == int(status > 0)


def test_its_settings_are_in_force(old_files, launch):
    assert "after 10 piles" in run("rules").stdout
    game = launch("-y")
    game.wait(r"(?s)(?=.*Ö +place)(?=.*Space\b)(?=.*Rival)(?=.*double.*sum of ten)")
    assert game.send("\x03").exit_status() == 128 + signal.SIGINT


def test_its_unfinished_game_goes_on(old_files, launch):
    game = launch("resume")
    game.wait("Resume")
    game.send("\r").wait("1 in the pile")
    assert game.place("k", 1).quit() == 0
    assert json.loads(run("replay", "--json").stdout.splitlines()[-1])["card"] == "3H"


def test_every_flag_of_a_game_at_once(launch, tmp_path):
    path = tmp_path / "game.jsonl"
    game = launch(
        "--yes", "--two-player", "--keys", "z,x,n,m", "--names", "Ana,Ben", "--deal", "5S / 5H",
        "--swap", "--pace", 0, "--handicap", "2:50", "--record", path, "--ascii", "--no-color",
    )  # fmt: skip
    game.wait("Ana starts")
    game.place("zn").send("m").wait(r"(?s)Ben wins.*Tab more")
    assert game.send("q").exit_status() == 0
    events = [json.loads(line) for line in run("replay", path, "--json").stdout.splitlines()]
    assert [(event["event"], event["player"]) for event in events] == [
        ("place", 1), ("place", 2), ("take", 2), ("win", 2),
    ]  # fmt: skip
    assert events[0]["card"] == "5H"
