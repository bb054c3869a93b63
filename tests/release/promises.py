"""What the tests of each release share."""

import contextlib
import io
import json
from typing import NamedTuple

from ratscrew.cli.run import run as run_command
from tests.paths import DATA


class Done(NamedTuple):
    returncode: int
    stdout: str
    stderr: str


def run(*words):
    """Runs a command in this process. tests/cli and tests/e2e start real ones."""
    out = io.StringIO()
    errors = io.StringIO()
    with (
        contextlib.chdir(DATA / "v1"),
        contextlib.redirect_stdout(out),
        contextlib.redirect_stderr(errors),
    ):
        try:
            status = run_command([str(word) for word in words])
        except SystemExit as leaving:
            status = leaving.code
    return Done(status, out.getvalue(), errors.getvalue())


def holds(now, then):
    """Whether every key of then is still there, with its value and type."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then and isinstance(now, bool) == isinstance(then, bool)


def is_kept(command, printed, then):
    """Whether a command prints what it did then. A simulation keeps its keys, not its results."""
    now = list(map(json.loads, printed.splitlines()))
    return now[0].keys() >= then[0].keys() if command.startswith("simulate") else holds(now, then)


def without_keys(value, *keys):
    """The JSON, less some keys that are no longer stored, at any depth."""
    if isinstance(value, dict):
        return {key: without_keys(one, *keys) for key, one in value.items() if key not in keys}
    return [without_keys(one, *keys) for one in value] if isinstance(value, list) else value
