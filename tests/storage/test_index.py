import os
import sqlite3

import pytest

from ratscrew.profile.figures import stats_figures
from ratscrew.profile.settings import Settings
from ratscrew.storage import index
from ratscrew.storage.folders import games_folder, index_file
from ratscrew.storage.search import finish
from tests.support import cpu_game, record


def load():
    """The figures, the refusals, and how many recordings had to be read."""
    steps = []
    history = finish(index.load_history(Settings()), lambda _, total: total and steps.append(total))
    return stats_figures(history), history.refusals, len(steps)


@pytest.fixture
def paths():
    saved = [record(*cpu_game(seed)) for seed in range(3)]
    (games_folder() / "broken.jsonl").write_text("no")
    return saved


def test_a_warm_index_reads_no_recording_and_gives_the_same(paths):
    *cold, read = load()
    assert (read, cold[0]["games"], len(cold[1])) == (4, 3, 1)
    assert load() == (*cold, 0)


def test_it_notices_changed_added_and_removed_recordings(paths):
    load()
    before = paths[0].stat()
    paths[0].write_text(paths[0].read_text().replace("Player 1", "Player 9"))
    os.utime(paths[0], ns=(before.st_atime_ns, before.st_mtime_ns))
    paths[1].unlink()
    record(*cpu_game(7))
    warm, _, read = load()
    index_file().unlink()
    assert (warm, read, "Player 9" in warm["players"]) == (load()[0], 2, True)


def spoil_a_row(path):
    with sqlite3.connect(path) as database:
        database.execute("UPDATE summaries_1 SET summary = '[1]'")
    database.close()


@pytest.mark.parametrize(
    "spoil",
    [lambda p: p.write_bytes(b"junk" * 999), lambda p: p.unlink() or os.mkfifo(p), spoil_a_row],
)
def test_a_damaged_index_changes_nothing(paths, spoil):
    expected = load()[:2]
    spoil(index_file())
    assert load()[:2] == expected


def test_a_build_that_is_cut_short_keeps_its_work(paths):
    steps = index.load_history(Settings())
    assert [next(steps) for _ in range(3)] == [(0, 4), (1, 4), (2, 4)]
    steps.close()
    assert load()[2] == 2
