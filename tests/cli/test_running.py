"""How a command starts and ends, with a stand-in for the terminal."""

import errno
import sys
from unittest import mock

import pytest

from ratscrew.cli import interactive, main
from ratscrew.cli.reports import progress
from ratscrew.terminal.terminal import TerminalOptions
from tests.driver import at_table
from tests.paths import DATA
from tests.support import PLAIN


@pytest.fixture
def parts(monkeypatch, capsys):
    """Notes what is asked of the terminal and the loop, in order."""
    parts = mock.MagicMock()
    for name in ("own_terminal", "Loop", "Signals", "Speaker", "gc"):
        monkeypatch.setattr(interactive, name, getattr(parts, name))
    parts.Signals().__exit__.return_value = False
    monkeypatch.setattr(interactive, "say_if_heard", parts.say)
    monkeypatch.setattr(interactive, "_require_terminal", mock.Mock())
    monkeypatch.setattr("ratscrew.cli.run.discard_output", parts.discard_output)
    monkeypatch.delenv("RATSCREW_NO_KEY_RELEASES", raising=False)
    return parts


@pytest.mark.parametrize(
    "words", ["-y", "resume", "ladder", "learn", "tournament", "drill", "daily", "replay"]
)
def test_every_command_gives_the_terminal_its_flags(parts, words):
    at_table(PLAIN).press("a").app.close()
    assert main([words]) == main([words, "--ascii", "--no-color", "--no-key-releases"]) == 0
    assert [call.args for call in parts.own_terminal.call_args_list] == [
        (TerminalOptions(ascii_only=False, colour=True, key_releases=True),),
        (TerminalOptions(ascii_only=True, colour=False, key_releases=False),),
    ]
    app, terminals, signals, speaker = parts.Loop.call_args.args
    assert app.screens
    assert terminals == [parts.own_terminal()]
    assert (signals, speaker) == (parts.Signals().__enter__(), parts.Speaker())


def test_the_environment_can_turn_key_releases_off(parts, monkeypatch):
    monkeypatch.setenv("RATSCREW_NO_KEY_RELEASES", "1")
    main([])
    assert not parts.own_terminal.call_args.args[0].key_releases


@pytest.mark.parametrize(
    ("failure", "status", "told"),
    [
        (EOFError(), 129, ""),
        (KeyboardInterrupt(), 130, ""),
        (BrokenPipeError(), 1, ""),
        (OSError(errno.EIO, "It broke"), 1, "ratscrew: the output: It broke\n"),
        (OSError(errno.EINVAL, "It broke", "a file"), 1, "ratscrew: a file: It broke\n"),
    ],
)
def test_however_it_ends_the_terminal_is_put_back_before_the_last_line(
    parts, capsys, failure, status, told
):
    parts.Loop().run.side_effect = failure
    assert main(["-y", "--names", "Zoë,Ben", "--seed", "7"]) == status
    order = [name for name, _, _ in parts.mock_calls]
    assert order.index("own_terminal().leave") < order.index("say")
    assert parts.say.call_args.args[0].startswith("No card was placed. Same deal: ")
    assert capsys.readouterr().err == told


@pytest.mark.parametrize(("platform", "is_told"), [("win32", False), ("linux", True)])
def test_windows_has_its_own_error_for_a_closed_pipe(parts, capsys, monkeypatch, platform, is_told):
    def close_the_pipe(_):
        monkeypatch.setattr(sys, "platform", platform)
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr("ratscrew.cli.run._run", close_the_pipe)
    assert main([]) == 1
    assert bool(capsys.readouterr().err) == is_told


def test_with_no_words_it_takes_the_command_line(monkeypatch, capsys):
    sample = DATA / "v1" / "example.jsonl"
    monkeypatch.setattr(sys, "argv", ["ratscrew", "replay", str(sample), "--json"])
    assert main() == 0
    assert len(capsys.readouterr().out.splitlines()) > 10


def test_a_dumb_terminal_is_refused_with_a_cure(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", mock.Mock())
    monkeypatch.setattr(sys, "stdout", mock.Mock())
    monkeypatch.setenv("TERM", "dumb")
    assert main([]) == 1
    assert capsys.readouterr().err == (
        "ratscrew: TERM=dumb can't move the cursor; use another terminal, or set TERM=xterm\n"
    )


def test_slow_work_is_counted_for_somebody_who_watches_and_then_wiped(monkeypatch, capsys):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setattr(progress, "time", clock := mock.Mock())
    clock.monotonic.return_value = 0
    with progress.progress("Read") as report:
        for done, seconds in enumerate((0.1, 0.2, 0.25, 0.31), 1000):
            clock.monotonic.return_value = seconds
            report(done, 2000)
    shown = "\rRead 1,001 of 2,000 games\rRead 1,003 of 2,000 games"
    assert capsys.readouterr().err == f"{shown}\r{' ' * 27}\r"
