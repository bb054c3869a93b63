"""What the tests of each release share."""

import subprocess

from tests.e2e.program import NEW_PYTHON
from tests.paths import DATA


def run(*words):
    command = [*NEW_PYTHON, *map(str, words)]
    return subprocess.run(command, capture_output=True, text=True, timeout=60, cwd=DATA / "v1")


def holds(now, then):
    """Whether every key of then is still there, with its value and type."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then and isinstance(now, bool) == isinstance(then, bool)
