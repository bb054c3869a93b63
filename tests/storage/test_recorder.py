import errno
import os
from pathlib import Path
from unittest import mock

import pytest

from ratscrew.storage.files import Refused
from ratscrew.storage.folders import saved_games
from ratscrew.storage.recorder import Recorder
from ratscrew.storage.recording import read
from tests.support import cpu_game, record

SETUP, RULINGS = cpu_game(3)


def test_there_is_no_file_until_the_first_move_and_then_each_is_on_disk():
    recorder = Recorder(SETUP)
    assert saved_games() == []
    for count, ruling in enumerate(RULINGS[:3], 1):
        recorder.write([ruling])
        assert len(read(recorder.path).rulings) == count
    recorder.close()


def test_two_games_never_share_a_file(tmp_path):
    paths = [record(SETUP, RULINGS[:moves], tmp_path / "game.jsonl") for moves in (2, 3)]
    assert [path.name for path in paths] == ["game.jsonl", "game-2.jsonl"]
    assert [len(read(path).rulings) for path in paths] == [2, 3]


def test_a_game_in_progress_or_finished_cannot_be_resumed():
    recorder = Recorder(SETUP)
    recorder.write([RULINGS[0]])
    with pytest.raises(Refused, match="another window"):
        Recorder.reopen(recorder.path)
    recorder.close()
    Recorder.reopen(recorder.path)[0].close()
    with pytest.raises(Refused, match="finished"):
        Recorder.reopen(record(SETUP, RULINGS))


def test_a_disk_that_fills_and_is_freed_leaves_no_gap(monkeypatch):
    recorder, real_write, room = Recorder(SETUP), os.write, [9]

    def filling(descriptor, data):
        if not room:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        return real_write(descriptor, data[: room.pop()])

    recorder.write([RULINGS[0]])
    with monkeypatch.context() as patch:
        patch.setattr(os, "write", filling)
        recorder.write([RULINGS[1]])
        recorder.write([RULINGS[2]])
    assert recorder.fault == "No space left on device"
    assert len(read(recorder.path).rulings) == 1
    recorder.write([RULINGS[3]])
    recorder.close()
    assert recorder.fault is None
    assert len(read(recorder.path).rulings) == 4


def test_a_folder_that_cannot_be_made_is_a_fault_and_no_exception(home):
    home.write_text("in the way")
    recorder = Recorder(SETUP)
    recorder.write([RULINGS[0]])
    recorder.close()
    assert recorder.fault in map(os.strerror, (errno.ENOTDIR, errno.ENOENT))


def test_a_locked_game_is_read_through_the_descriptor_that_holds_the_lock(monkeypatch):
    path = record(SETUP, RULINGS[:3])
    monkeypatch.setattr(
        Path, "open", opened := mock.create_autospec(Path.open, side_effect=Path.open)
    )
    Recorder.reopen(path)[0].close()
    assert opened.call_count == 1
