import json
import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ratscrew import Rules
from ratscrew.engine.cards import format_cards
from ratscrew.storage.files import Missing, Refused
from ratscrew.storage.recorder import Recorder
from ratscrew.storage.recording import read
from tests.paths import DATA
from tests.support import any_rules, cpu_game, record

SAMPLE = (DATA / "v1" / "example.jsonl").read_text()
LINES = SAMPLE.splitlines()


def read_bytes(folder, data):
    path = folder / "game.jsonl"
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    return read(path)


def with_line(number, **changed):
    lines = list(LINES)
    lines[number - 1] = json.dumps(json.loads(lines[number - 1]) | changed)
    return "\n".join(lines) + "\n"


def test_the_version_1_example_opens_whole():
    recording = read(DATA / "v1" / "example.jsonl")
    game, late = recording.game, recording.rulings[5]
    assert recording.setup.names == ("Ana", "Ben")
    assert len(recording.rulings) == 19
    assert format_cards(game.hand(2)) == "3H 5D 2C 5S"
    assert format_cards(game.pile) == "9C"
    assert format_cards(game.burned) == "8D"
    assert late.move == "late"
    assert late.reaction_ms == 435
    assert late.margin_ms == 23


def test_the_version_1_game_with_every_setting_opens_whole():
    recording = read(DATA / "v1" / "house-rules.jsonl")
    setup = recording.setup
    assert setup.names == ("Zoë", "CPU")
    assert setup.keys == ("ж", "space")
    assert setup.cpu == "rival"
    assert setup.seed == 7
    assert setup.pace == 400
    assert setup.handicap == (150, 0)
    assert setup.rival_ms == 512.5
    assert setup.rules == Rules(
        tens=True, red_sevens=True, marriage=True, top_bottom=True, divorce=True, big_mac=True,
        run_of_3=True, run_of_4=True, flush=True, ten_stops=True, slap_in=False,
        penalty="sit-out", piles=6,
    )  # fmt: skip
    assert recording.game.winner == 1
    assert recording.game.piles_taken == 7


@settings(max_examples=25)
@given(st.integers(0, 10**30), any_rules)
def test_a_game_reads_back_as_it_was_played(tmp_path, seed, rules):
    setup, rulings = cpu_game(seed, rules, handicap=(0, 90))
    recording = read(record(setup, rulings[:300], tmp_path / "game.jsonl"))
    assert recording.setup == setup
    assert [r[1:] for r in recording.rulings] == [r[1:] for r in rulings[:300]]
    assert [r.ms for r in recording.rulings] == [round(r.ms, 3) for r in rulings[:300]]


SAVED_AS = {
    "crlf": SAMPLE.replace("\n", "\r\n").encode(),
    "cr": SAMPLE.replace("\n", "\r").encode(),
    "bom": SAMPLE.encode("utf-8-sig"),
    "utf-16": SAMPLE.encode("utf-16"),
    "blank lines": ("\n" + SAMPLE.replace("\n", "\n \n")).encode(),
    "no last newline": SAMPLE.rstrip().encode(),
    "torn": (SAMPLE + '{"ms": 15000.0, "mo').encode(),
    "torn to zeros": SAMPLE.encode() + bytes(40),
}


@pytest.mark.parametrize("saved", SAVED_AS)
def test_how_a_file_was_saved_changes_nothing_and_it_can_be_resumed(tmp_path, saved):
    recording = read_bytes(tmp_path, SAVED_AS[saved])
    assert recording.rulings == read(DATA / "v1" / "example.jsonl").rulings
    recorder, _ = Recorder.reopen(recording.path)
    recorder.write([recording.rulings[-1]._replace(ms=16000, move="place", reaction_ms=None)])
    recorder.close()
    assert format_cards(read(recording.path).game.pile) == "9C 3H"


def test_resuming_after_a_torn_line_leaves_json_on_every_line(tmp_path):
    recording = read_bytes(tmp_path, SAMPLE[:-9])
    recorder, _ = Recorder.reopen(recording.path)
    recorder.write([read(DATA / "v1" / "example.jsonl").rulings[-1]])
    recorder.close()
    assert recording.path.read_text() == SAMPLE


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("", "line 1: the file is empty"),
        ("Dear diary\n", "line 1: this is not a ratscrew recording"),
        ('{"a": 1}\n', "line 1: this is not a ratscrew recording"),
        (with_line(1, version=99), "line 1: it is in a newer format"),
        (with_line(1, version=True), 'line 1: "version" must be a whole number'),
        (with_line(1, seed=-1), 'line 1: "seed" must be'),
        (with_line(1, names="Ana"), 'line 1: "names" must be a list of 2'),
        (with_line(1, hands=["3H", "3H"]), "line 1: 3H is dealt twice"),
        (with_line(1, rules={"wild": True}), "line 1: unknown rule 'wild'"),
        (with_line(1, rules={"tens": 1}), "line 1: tens is true or false"),
        (with_line(1, rules={"w" * 9000: True}), "line 1: unknown rule 'wwwwwwwwwwww...w"),
        (with_line(1, rules={"penalty": "w" * 9000}), "line 1: unknown penalty 'wwwwwwwwwwww...w"),
        (with_line(3, move="delay"), "line 3: impossible move"),
        (with_line(3, player=1), "line 3: impossible move: it is not Player 1's turn"),
        (SAMPLE.replace('700.000, "move": "place"', '700.000, "move": "collect"'), "line 3: imp"),
        (SAMPLE.replace("1400.000", "1.000"), 'line 4: "ms" is earlier'),
        (with_line(3, move="collect"), "line 3: impossible move"),
        (with_line(3, player=True), 'line 3: "player" must be'),
        (with_line(3, player=2.0), 'line 3: "player" must be'),
        (with_line(3, move="dance"), 'line 3: "move" must be'),
        (with_line(3, ms="soon"), 'line 3: "ms" must be'),
        (with_line(3, ms=float("nan")), 'line 3: "ms" must be'),
        (with_line(4, ms=1), 'line 4: "ms" is earlier'),
        (with_line(6, reaction_ms=[]), 'line 6: "reaction_ms" must be'),
        (with_line(6, winner=1), 'line 6: "winner" must be'),
        (SAMPLE.replace(LINES[4], LINES[4][:12]), "line 5: it is not valid JSON"),
        (LINES[0] + "\n" + "[" * 15_000, "line 2: it is n"),
        (LINES[0] + "\n" + "1" * 5_000_000, "line 2: the line is far too long"),
    ],
    ids=len,
)
def test_a_bad_file_is_refused_with_its_name_line_and_cause(tmp_path, text, told):
    with pytest.raises(Refused) as refusal:
        read_bytes(tmp_path, text)
    assert f"game.jsonl, {told}" in str(refusal.value)


def test_a_huge_file_is_refused_in_little_memory(tmp_path):
    path = tmp_path / "huge.jsonl"
    with path.open("wb") as file:
        file.truncate(17_000_000)
    tracemalloc.start()
    with pytest.raises(Refused, match="over 16 MB"):
        read(path)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 1_000_000


def test_a_folder_or_a_missing_file_is_refused(tmp_path):
    with pytest.raises(Refused, match="not a file"):
        read(tmp_path)
    with pytest.raises(Missing, match="gone: "):
        read(tmp_path / "gone")


def test_names_from_a_file_stay_text(tmp_path):
    recording = read_bytes(tmp_path, with_line(1, names=["\x1b[2JA\u202ena\ud800", "\x07"]))
    assert recording.setup.names == ("[2JAna", "Player 2")


def opens_whole_or_is_refused(folder, data):
    try:
        game = read_bytes(folder, data).game
    except Refused as refusal:
        return "game.jsonl, line " in str(refusal)
    cards = game.hand(1) + game.hand(2) + game.pile + game.burned
    return len(cards) == len(set(cards)) >= 2


@given(st.integers(0, len(SAMPLE)), st.integers(0, 30), st.binary(max_size=12))
def test_damage_anywhere(tmp_path, at, cut, junk):
    data = SAMPLE.encode()
    assert opens_whole_or_is_refused(tmp_path, data[:at] + junk + data[at + cut :])


any_json = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=5), inner),
    max_leaves=5,
)


@settings(max_examples=150)
@given(st.sampled_from([1, 1, 2, 6, 7]), st.data(), any_json)
def test_any_value_in_any_field(tmp_path, number, data, value):
    line = json.loads(LINES[number - 1])
    holder = data.draw(st.sampled_from([line, line.get("settings", line)]))
    holder[data.draw(st.sampled_from(sorted(holder)))] = value
    assert opens_whole_or_is_refused(tmp_path, with_line(number, **line))
