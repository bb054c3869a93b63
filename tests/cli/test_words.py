"""What the commands say, word for word."""

import json
import shutil

from ratscrew.cli import main
from ratscrew.cli.arguments import COMMANDS, _parser
from ratscrew.storage.folders import LAST_SETTINGS, settings_file
from tests.paths import DATA
from tests.support import old_drills_file

BAD_USAGE = """
--seed=x --deal=3H --cpu=x --keys=a,, --keys=a,a --keys=abc --names=, --names=A,A --pace=x
--handicap=1 --handicap=1:x --penalty=x --piles=0 --minutes=x --volume=1.5 --port=70000
--bind=here --record= --ten
--wobble dance stat tournament;--names=A,B tournament;--names=A,,B tournament;--names=A,B,a
tournament;--names=A,B,C,D,E,F,G,H,I simulate;--players=easy simulate;--players=a,b replay;--speed=x
drill;--seconds=0 drill;--pattern=x daily;--date=x --names;Ana,;Ben --keys;a;s --minutes=2;--piles=5
"""
HEADER = json.loads((DATA / "v4/games/child.jsonl").read_text().splitlines()[0])
MOVE = {"ms": 5, "move": "place", "player": 1}


def says(said, capsys, *words):
    status = main([str(word) for word in words])
    out, err = capsys.readouterr()
    said.add(f"$ {' '.join(map(str, words))}: {status}\n{out}{err}")


def test_snapshot_of_the_help(said):
    """From the parser, since each Python lays the help out in its own way."""
    for command in ("play", *COMMANDS):
        parser = _parser(command)
        said.add(f"{parser.prog}: {parser.usage}\n{parser.description}\n{parser.epilog}")
        for group in parser._action_groups[1:]:
            flags = [flag for flag in group._group_actions if flag.dest != "help"]
            said.add(f"{command}, {group.title}: {' '.join(flag.dest for flag in flags)}")
            for flag in flags:
                said.add(f"{flag.option_strings} {flag.metavar} {flag.default!r}: {flag.help}")
    said.check()


def test_snapshot_of_bad_usage(said, capsys):
    for words in BAD_USAGE.split():
        says(said, capsys, *words.split(";"))
    for words in ("resume", "replay", "host --resume", "-y", "stats"):
        says(said, capsys, *words.split())
    said.check()


def test_snapshot_of_what_is_printed(said, capsys, home):
    shutil.copytree(DATA / "v3", home)
    for words in ("stats", "rules --minutes 2 --ascii", "simulate --games 6 --seed 1 --piles 3"):
        says(said, capsys, *words.split())
    says(said, capsys, "simulate", "--games=2", "--seed=1", "--minutes=1", "--players=easy,hard")
    says(said, capsys, "simulate", "--games=2", "--seed=1", "--minutes=1", "--json")
    said.check()


def test_snapshot_of_faults_in_a_recording(said, capsys, home):
    def replay(header=(), settings=(), move=(), text=None):
        whole = HEADER | {"settings": HEADER["settings"] | dict(settings)} | dict(header)
        lines = (json.dumps(line) for line in (whole, MOVE, MOVE | {"player": 2} | dict(move)))
        (home / "game").write_text("\n".join(lines) if text is None else text)
        says(said, capsys, "replay", home / "game", "--json")

    home.mkdir()
    for key in ("format", "version", "started", "seed", "hands", "names", "players", "settings"):
        for value in (-1, 99, ["x"]):
            replay(header={key: value})
    for key, value in {
        "keys": ["a", "s"], "cpu": "x", "pace_ms": -1, "handicap_ms": [1, 1], "rival_ms": 5,
        "minutes": 0, "head_start": 3, "hints": 1, "no_burns": ["x"],
    }.items():  # fmt: skip
        replay(settings={key: value})
    for key in ("ms", "move", "player", "reaction_ms", "margin_ms", "from_memory", "winner"):
        for value in (1, "x"):
            replay(move={key: value})
    for text in ("", "no", "[]", "[" * 50_000, "x" * 200_001):
        replay(text=text)
    says(said, capsys, "replay", home, "--json")
    said.check()


def test_snapshot_of_faults_in_the_settings(said, capsys, home):
    home.mkdir()
    for text in (
        "{", "[]", "[" * 50_000, '{"a": 1, "a": 2}', '{"version": 99}', '{"colour": 1, "b": 2}',
        '{"version": 5, "pairs": [{"ids": ["a"]}]}', '{"players": [{"name": " "}]}',
        '{"version": 5, "tournament": {"entrants": []}}', '{"volume": 101}', '{"rules": {"x": 1}}',
        '{"version": 5, "tournament": {"played": [{"players": ["a", "b"], "winner": "c"}]}}',
        '{"players": [{"name": "A", "stars": {"hippo": 4}}]}', '{"players": [' + "0," * 1001 + "]}",
        "," * 150_001,
    ):  # fmt: skip
        settings_file().write_text(text)
        says(said, capsys, "tournament", "--json")
    settings_file().rename(home / LAST_SETTINGS)
    (home / "settings 2.json").touch()
    old_drills_file().write_text("no\n" * 1001)
    says(said, capsys, "stats")
    said.check()
