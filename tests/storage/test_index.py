"""The index only ever saves time: with it, without it or with it damaged, figures are the same."""

import contextlib
import os
import random
import sqlite3
import subprocess
import sys
from unittest import mock

import pytest

from ratscrew.profile.figures import stats_figures
from ratscrew.profile.identity import merging
from ratscrew.profile.settings import Settings
from ratscrew.storage import history
from ratscrew.storage.folders import games_folder, index_file
from ratscrew.storage.steps import finish
from tests.paths import DATA
from tests.support import cpu_game, old_drills_file, record
from tests.systems import needs_posix


def load(settings=Settings()):  # noqa: B008
    """The figures, the faults, and how many recordings had to be read."""
    with mock.patch.object(history, "parse_recording", wraps=history.parse_recording) as read:
        loaded = finish(history.load_history(settings))
    return stats_figures(loaded), loaded.faults, read.call_count


def rebuilt(settings=Settings()):  # noqa: B008
    index_file().unlink()
    return load(settings)[:2]


@pytest.fixture
def paths():
    saved = [record(*cpu_game(seed, minutes=0.5, names=("Ana", "Ben"))) for seed in range(8)]
    (games_folder() / "broken.jsonl").write_text("no")
    return saved


def test_a_warm_index_reads_no_recording_and_gives_the_same(paths):
    *cold, read = load()
    assert read == 9
    assert cold[0]["games"] == 8
    assert len(cold[1]) == 1
    assert load() == (*cold, 0)


def edit_in_secret(path):
    before = path.stat()
    path.write_text(path.read_text().replace("Ana", "Eve"))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


@pytest.mark.parametrize("which", [0, -1])
@pytest.mark.parametrize(
    "change",
    [
        edit_in_secret,
        os.unlink,
        lambda path: path.write_text("no"),
        lambda path: record(*cpu_game(9)),
    ],
)
def test_it_notices_changed_added_and_removed_recordings(paths, which, change):
    before = load()[0]
    change(paths[which])
    *after, read = load()
    assert after[0] != before
    assert read <= 1
    assert tuple(after) == rebuilt()


def test_it_notices_a_merge(paths):
    load()
    merged = merging(
        Settings(), Settings().players.named("Ana"), into=Settings().players.named("Cy")
    )
    assert list(load(merged)[0]["players"]) == ["Ben", "Cy"]


def test_a_copy_of_a_game_counts_once(paths):
    before = load()[0]
    (games_folder() / "copy.jsonl").write_bytes(paths[0].read_bytes())
    assert load()[0] == load()[0] == before


@pytest.mark.parametrize(
    "spoil",
    [
        lambda p: p.write_bytes(b"junk" * 999),
        pytest.param(lambda p: p.unlink() or os.mkfifo(p), marks=needs_posix),
    ],
)
def test_a_damaged_index_changes_nothing(paths, spoil):
    expected = load()[:2]
    spoil(index_file())
    assert load()[:2] == expected


def test_flipped_bits_are_noticed(paths):
    expected, whole, luck = load()[:2], index_file().read_bytes(), random.Random(1)
    used = [at for at, byte in enumerate(whole) if byte]
    for _ in range(60):
        data = bytearray(whole)
        for at in luck.sample(used, 3):
            data[at] ^= 1 << luck.randrange(8)
        index_file().write_bytes(data)
        assert load()[:2] == expected


def test_a_build_that_is_cut_short_keeps_its_work(paths):
    steps = history.load_history(Settings())
    with mock.patch.object(history, "parse_recording", wraps=history.parse_recording) as read:
        for _ in steps:
            if read.call_count == 5:
                break
    steps.close()
    assert load()[2] == 4


def tables():
    with contextlib.closing(sqlite3.connect(index_file())) as database:
        names = [
            name
            for [name] in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        ]
        return {name: len(database.execute(f"SELECT * FROM {name}").fetchall()) for name in names}


def test_the_rows_of_deleted_files_go(paths):
    load()
    paths[0].unlink()
    load()
    assert tables() == {"summaries": 8}


@pytest.mark.parametrize("words", ["stats", "rules", "simulate --games 2"])
def test_a_python_without_sqlite3(paths, words):
    code = "import sys; sys.modules['sqlite3'] = None; import ratscrew.__main__"
    command = [sys.executable, "-c", code, *words.split()]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert done.returncode == 0
    assert "Traceback" not in done.stderr
    assert not index_file().exists()
    assert ("Ana: 8 games" in done.stdout) == (words == "stats")


@pytest.mark.parametrize(
    "change",
    [
        lambda text: text.replace("Ben", "Eve"),
        lambda text: text + text.splitlines()[-1].replace("Ben", "Cy") + "\n",
        lambda text: text + '{"version": 2, "id": "1798182100.0 Ben", "deleted": true}\n',
        lambda text: "",
    ],
    ids=["edited", "added", "deleted", "emptied"],
)
def test_it_notices_a_change_to_the_drills(paths, change):
    text = (DATA / "v2" / "drills.jsonl").read_text()
    old_drills_file().write_text(text)
    before = load()[0]
    old_drills_file().write_text(change(text))
    after = load()[:2]
    assert after[0] != before
    assert load()[:2] == after
    assert rebuilt() == after
