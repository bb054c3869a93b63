"""A command that the game prints runs, and gives back the very text or leaves it out."""

import os
import shutil
import subprocess
import sys

import pytest

from ratscrew.cli.output import command_line
from tests.systems import needs_posix

AWKWARD = ["Ke$ha", "a`b", "100%PATH%", "Hi!", 'say "hi"', "“Al”", "back\\"]


@pytest.fixture
def on_windows(monkeypatch):
    monkeypatch.setattr("shutil.which", lambda _: None)
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(sys, "argv", ["ratscrew"])
    monkeypatch.delenv("PROMPT", raising=False)


def test_commands_are_printed_for_powershell_and_cmd(on_windows, monkeypatch):
    monkeypatch.setattr(sys, "argv", ["my games/ratscrew"])
    program = f'"my games{os.sep}ratscrew"'
    words = "resume", r"C:\games\a.jsonl"
    assert command_line(*words) == rf"& {program} resume C:\games\a.jsonl"
    monkeypatch.setenv("PROMPT", "$P$G")
    assert command_line(*words).startswith(program)


@pytest.mark.parametrize("name", AWKWARD)
def test_what_a_windows_shell_would_change_is_left_out(on_windows, name):
    assert command_line("-y", f"--names=Ben,{name}", "--seed", 7).endswith("ratscrew -y --seed 7")
    assert command_line("--names=O'Hara & Ben").endswith(' "--names=O\'Hara & Ben"')


@needs_posix
@pytest.mark.parametrize("shell", ["sh", "bash", "zsh", "fish"])
def test_a_posix_shell_gives_back_the_very_text(shell, monkeypatch):
    if not shutil.which(shell):
        pytest.skip(f"{shell} is not installed")
    monkeypatch.setattr("ratscrew.cli.output._is_on_the_path", lambda _: True)
    words = [*AWKWARD, "O'Hara", "two\\\\", "\\'"]
    line = command_line(*words).replace("ratscrew", r"printf '%s\n'")
    echoed = subprocess.check_output([shell, "-c", line], encoding="utf-8", timeout=60)
    assert echoed.splitlines() == words


@pytest.fixture
def script(tmp_path, monkeypatch):
    """Our script, in a virtual environment that is not the current folder."""
    script = tmp_path / "venv" / "bin" / "ratscrew"
    script.parent.mkdir(parents=True)
    script.touch()
    monkeypatch.setattr(sys, "prefix", str(tmp_path / "venv"))
    monkeypatch.setattr(sys, "argv", [str(script)])
    return script


def test_a_path_that_uvx_lent_is_not_relied_on(script, monkeypatch):
    monkeypatch.setattr("shutil.which", lambda _: str(script))
    assert str(script) in command_line("resume")


def test_another_install_on_the_path_is_not_taken_for_this_one(script, tmp_path, monkeypatch):
    monkeypatch.setattr("shutil.which", lambda _: str(tmp_path / "older" / "ratscrew"))
    assert str(script) in command_line("resume")


@needs_posix
def test_the_link_that_pipx_made_is_enough(script, tmp_path, monkeypatch):
    (tmp_path / "ratscrew").symlink_to(script)
    monkeypatch.setattr("shutil.which", lambda _: str(tmp_path / "ratscrew"))
    assert command_line("resume") == "ratscrew resume"
