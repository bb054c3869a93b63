"""Runs mutmut on a seeded sample of its mutants, and prints the share that the tests kill.

Give the part, `core` or `rest`, then the seed, and then the size of the sample.
"""

import json
import random
import shutil
import subprocess
import sys
from pathlib import Path

PARTS = {
    "core": ["engine/*", "match/*", "series/*", "drill/*", "profile/*"],
    "rest": ["app/*", "storage/*", "cli/*", "ui/*"],
}
PURE_DRAWING = ["ui/draw/*", "ui/*_view.py", "ui/kit/page.py"]
PURE_DRAWING += (
    f"ui/table/{name}.py"
    for name in (
        "compact",
        "cover",
        "challenge",
        "headline",
        "hands",
        "layout",
        "panels",
        "pile",
        "table",
    )
)
PURE_DRAWING += (f"ui/ending/{name}.py" for name in ("charts", "counting", "heaps", "view"))
NEEDS_A_TERMINAL = ["app/signals.py"]
# mutmut can't see into another process, and leaving a test out can only lower the score.
# tests/conftest.py leaves out those that start the program on a pty.
IGNORED = ["e2e", "sound", "terminal", "test_docs.py", "test_setup.py", "test_types.py"]
IGNORED += ["test_habits.py", "ui/test_pixels.py", "ui/test_every_screen.py"]
IN_ANOTHER_PROCESS = "cores sqlite3 at_once import closed_pipe nobody_reads other_code"
SLOW = "flipped every_screen drawing_ahead five_minutes any_moment"
# Tests that are slow, and are about the other part.
IGNORED_FOR = {
    "core": ["ui/test_views.py", "ui/test_reading.py", "app/test_loop.py", "remote"],
    "rest": ["engine", "match"],
}


def set_up(part):
    """A copy of the project with mutmut's settings, so that work can go on beside it."""
    folder = Path("mutants", part)
    shutil.rmtree(folder, ignore_errors=True)
    for name in ("src", "tests"):
        shutil.copytree(name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    ignored = IGNORED + IGNORED_FOR[part]
    left_out = " or ".join(f"{IN_ANOTHER_PROCESS} {SLOW}".split())
    settings = {
        "source_paths": ["src"],
        "only_mutate": [f"src/ratscrew/{path}" for path in PARTS[part]],
        "do_not_mutate": [f"src/ratscrew/{path}" for path in PURE_DRAWING + NEEDS_A_TERMINAL],
        "pytest_add_cli_args_test_selection": [
            *("tests", "-k", f"not ({left_out})"),
            *(f"--ignore=tests/{path}" for path in ignored),
        ],
        "timeout_multiplier": 3,
    }
    lines = (f"{key} = {json.dumps(value)}" for key, value in settings.items())
    project = Path("pyproject.toml").read_text(encoding="utf-8")
    (folder / "pyproject.toml").write_text("\n".join([project, "[tool.mutmut]", *lines]), "utf-8")
    return folder


def main(part="core", seed="1", size="200"):
    def mutmut(*words, check=True):
        command = [sys.executable, "-m", "mutmut", *words]
        done = subprocess.run(command, cwd=folder, check=False, capture_output=True, text=True)
        if check and done.returncode:
            sys.exit(f"mutmut failed:\n{done.stdout[-3000:]}\n{done.stderr[-3000:]}")
        return done.stdout

    def results():
        return dict(
            line.strip().split(": ") for line in mutmut("results", "--all", "true").splitlines()
        )

    folder = set_up(part)
    # mutmut has no command that only makes the mutants. A run of none makes them, and then fails.
    mutmut("run", "none", check=False)
    sample = random.Random(int(seed)).sample(sorted(results()), int(size))
    mutmut("run", *sample)
    outcomes = results()
    survivors = [name for name in sorted(sample) if outcomes[name] not in ("killed", "timeout")]
    print(f"{part}: {len(sample) - len(survivors)} of {size} killed, with seed {seed}", flush=True)
    for name in survivors:
        print(mutmut("show", name), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
