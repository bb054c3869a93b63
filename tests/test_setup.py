"""The Makefile on machines whose Python is old, renamed or gone. The Pythons here are stand-ins."""

import shutil
import subprocess
import sys
import tomllib

import pytest
from packaging.requirements import Requirement

from tests.paths import ROOT

OLD = "#!/bin/sh\nexit 1\n"
NEW = '#!/bin/sh\n[ "$1" = -m ] && mkdir -p .venv/bin && echo "$0" > .venv/bin/pip\nexit 0\n'


@pytest.fixture(autouse=True)
def no_outer_make(monkeypatch):
    """Or the flags of the make that runs the tests, such as -C, would reach the make under test."""
    for name in ("MAKEFLAGS", "MFLAGS", "MAKELEVEL"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def make(tmp_path):
    tools = tmp_path / "my tools"
    tools.mkdir()
    for tool in ("make", "mkdir", "rm", "echo", "cp", "touch"):
        (tools / tool).symlink_to(shutil.which(tool))

    def run(*flags, target=".venv/bin/pip", **pythons):
        for name, script in pythons.items():
            (tools / name.replace("_", ".")).write_text(script)
            (tools / name.replace("_", ".")).chmod(0o755)
        command = ["make", *flags, "-f", ROOT / "Makefile", target]
        options = {"capture_output": True, "text": True, "timeout": 60}
        return subprocess.run(command, cwd=tmp_path, env={"PATH": str(tools)}, **options)

    return run


def test_a_newer_python_under_another_name_is_found(make, tmp_path):
    assert make(python3=OLD, python3_10=OLD, python3_19=NEW).returncode == 0
    assert (tmp_path / ".venv/bin/pip").read_text().endswith("python3.19\n")


def test_with_no_python_new_enough_it_says_how_to_get_one(make):
    done = make(python3=OLD)
    assert done.returncode == 2
    assert "python.org/downloads" in done.stderr


@pytest.fixture
def broken_venv(tmp_path):
    (tmp_path / ".venv/bin").mkdir(parents=True)
    (tmp_path / ".venv/bin/pip").write_text("stale")
    (tmp_path / ".venv/bin/python").symlink_to(tmp_path / "gone")
    return tmp_path / ".venv"


def test_our_environment_whose_python_has_gone_is_made_again(make, broken_venv):
    (broken_venv / ".made-by-make").touch()
    assert "is deleted and made again" in make(python3=NEW).stderr
    assert (broken_venv / "bin/pip").read_text().endswith("python3\n")


def test_a_dry_run_deletes_nothing(make, broken_venv):
    (broken_venv / ".made-by-make").touch()
    make("-n", python3=NEW)
    assert (broken_venv / "bin/pip").read_text() == "stale"


def test_an_environment_that_something_else_made_is_never_deleted(make, broken_venv):
    assert "Move or delete it" in make(python3=NEW).stderr
    assert (broken_venv / "bin/pip").read_text() == "stale"


def test_the_source_is_found_without_the_editable_install(tmp_path):
    (tmp_path / "show.mk").write_text("show:\n\t@echo $$PYTHONPATH\n")
    command = ["make", "-s", "-f", ROOT / "Makefile", "-f", "show.mk", "show"]
    shown = subprocess.check_output(command, cwd=tmp_path, text=True, timeout=60)
    assert shown.strip() == str(tmp_path.resolve() / "src")


@pytest.mark.parametrize(("machine", "held_back"), [("x86_64", True), ("arm64", False)])
def test_cryptography_is_held_back_only_on_an_intel_mac(machine, held_back):
    extras = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"][
        "optional-dependencies"
    ]
    [wanted] = [Requirement(line) for line in extras["remote"] if line.startswith("cryptography")]
    assert "49.0" not in wanted.specifier
    assert (
        wanted.marker.evaluate({"sys_platform": "darwin", "platform_machine": machine}) == held_back
    )


NO_VENV = '#!/bin/sh\n[ "$1" = -m ] && mkdir -p .venv/bin && exit 1\nexit 0\n'


def test_a_python_that_cannot_make_an_environment_gets_the_same_advice_each_time(make, tmp_path):
    first, second = make(python3=NO_VENV), make()
    assert "apt install python3-venv" in first.stderr
    assert second.stderr == first.stderr
    assert make(python3_19=NEW).returncode == 0
    assert (tmp_path / ".venv/bin/pip").read_text().endswith("python3.19\n")


def test_it_plays_after_the_folder_has_been_moved(tmp_path):
    scripts = tmp_path / ".venv/bin"
    scripts.mkdir(parents=True)
    (tmp_path / "src").mkdir()
    (scripts / "python").write_text(
        f'#!/bin/sh\n[ "$2" = pip ] && exit 1\nexec "{sys.executable}" "$@"\n'
    )
    (scripts / "ratscrew").write_text("#!/where/it/was/python\nprint('playing')\n")
    for script in scripts.iterdir():
        script.chmod(0o755)
    (scripts / "pip").touch()
    command = ["make", "-s", "-f", ROOT / "Makefile", "-o", ".venv/.game", "SET_UP=", "play"]
    assert subprocess.check_output(command, cwd=tmp_path, text=True, timeout=60) == "playing\n"


# As python3 it makes a .venv that holds a copy of itself. As that copy, it stands in for pip.
INSTALLS = """#!/bin/sh
case "$2" in
venv) mkdir -p .venv/bin && cp "$0" .venv/bin/python && : > .venv/bin/pip ;;
pip) [ ! -e offline ] || { echo "No matching distribution" >&2; exit 1; } ;;
esac
"""


def test_setting_up_is_said_in_one_line_and_later_launches_say_nothing(make, tmp_path):
    (tmp_path / "pyproject.toml").touch()
    first = make(target="play", python3=INSTALLS)
    assert first.stdout + first.stderr == "Setting up ratscrew. This takes a moment.\n"
    later = make(target="play")
    assert (later.returncode, later.stdout, later.stderr) == (0, "", "")


def test_a_failure_to_set_up_shows_the_words_of_pip(make, tmp_path):
    (tmp_path / "pyproject.toml").touch()
    (tmp_path / "offline").touch()
    done = make(target="play", python3=INSTALLS)
    assert done.returncode == 2
    assert "No matching distribution" in done.stderr
