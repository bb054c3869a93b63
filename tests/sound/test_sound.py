import os
import queue
import threading
import time
from collections import deque
from pathlib import Path
from typing import get_args

import miniaudio
import pytest

from ratscrew.sound import player
from ratscrew.sound.synth import LOUDEST, RATE, sounds
from ratscrew.ui.kit.sounds import Sound
from tests.driver import at_table
from tests.e2e.program import PATIENCE
from tests.support import PLAIN


def test_every_sound_is_made_and_ends_before_the_device_stops():
    made = sounds()
    assert set(made) == set(get_args(Sound))
    for wave in made.values():
        assert LOUDEST / 3 < max(map(abs, wave)) <= LOUDEST
        assert len(wave) / RATE < player.QUIET_AFTER


def test_each_moment_has_its_sound():
    game = at_table("5H 2C JC / 8D 5S 3D 4D").press("a l 800 k s 9 l 1000 a 300 k a k 1200 1000")
    assert " ".join(game.app.sounds).startswith("deal card burn card slap tap card card")
    assert at_table("JH / 2S").press("a k 3000").app.sounds[1:] == [
        "challenge",
        "card",
        "take",
        "win",
    ]


def test_sounds_are_mixed_and_silence_follows():
    stream = player.mixed(deque([iter([1, 2, 3]), iter([10])]))
    next(stream)
    assert [list(stream.send(2)) for _ in range(3)] == [[11, 2], [3, 0], [0, 0]]


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_the_real_library_plays_and_a_device_that_failed_is_opened_again(monkeypatch):
    def open_device(real=player.open_device):
        devices.append(real() if devices else None)
        if not devices[-1]:
            raise miniaudio.MiniaudioError("the sound server is restarting")
        return devices[-1]

    wave, devices, requests = iter(range(2000)), [], queue.SimpleQueue()
    monkeypatch.setenv("RATSCREW_AUDIO_BACKEND", "null")
    monkeypatch.setattr(player, "sounds", lambda: {"card": wave})
    monkeypatch.setattr(player, "open_device", open_device)
    thread = threading.Thread(target=player.serve, args=[requests], daemon=True)
    thread.start()
    for count in (1, 2):
        requests.put("card 100")
        wait_until(lambda count=count: len(devices) == count)
    wait_until(lambda: devices[1].running)
    wait_until(lambda: not devices[1].running)
    requests.put("")
    thread.join(PATIENCE)
    assert list(wave) == []
    assert not thread.is_alive()


@pytest.mark.parametrize(
    ("volume", "samples"), [(100, [800, -400]), (50, [200, -100]), (0, [0, 0])]
)
def test_the_volume(volume, samples):
    assert list(player.at_volume([800, -400], volume)) == samples


def children(game):
    return Path(f"/proc/{game.process.pid}/task/{game.process.pid}/children").read_text().split()


@pytest.mark.skipif(not os.path.exists("/proc/self/task"), reason="reads /proc")  # noqa: PTH110
@pytest.mark.parametrize(
    ("flags", "ssh", "heard"),
    [((), "", True), (("--no-sound",), "", False), ((), "x", False), (("--sound",), "x", True)],
)
def test_the_player_runs_only_if_wanted_and_ends_with_the_game(table, flags, ssh, heard):
    env = {"RATSCREW_AUDIO_BACKEND": "null", "SSH_TTY": ssh, "SSH_CONNECTION": ssh}
    game = table(PLAIN, *flags, env=env).place("ak")
    players = children(game)
    assert len(players) == heard
    assert game.quit() == 0
    assert not any(Path("/proc", pid).exists() for pid in players)


def test_with_no_library_the_game_is_silent_and_says_nothing(table, tmp_path):
    (tmp_path / "miniaudio.py").write_text(
        f"open({str(tmp_path / 'tried')!r}, 'w').close()\nraise ImportError('no library')"
    )
    game = table(PLAIN, "--sound", env={"PYTHONPATH": str(tmp_path)})
    game.until((tmp_path / "tried").exists).place("akak")
    assert game.quit() == 0
    assert b"no library" not in game.raw
    assert len(game.shell_lines) == 1
