"""What the releases from 1.2.0 on printed as JSON, from the homes that they stored."""

import json
import shutil

import pytest

from tests.paths import DATA
from tests.release.promises import is_kept, run

SAMPLES = {
    "v3": "third-release.json",
    "v4": "fourth-release.json",
    "v5": "fifth-release.json",
    "v6": "sixth-release.json",
}
PRINTED = {folder: json.loads((DATA / name).read_text()) for folder, name in SAMPLES.items()}


@pytest.mark.parametrize(
    ("folder", "command"), [(folder, command) for folder in PRINTED for command in PRINTED[folder]]
)
def test_json_from_an_old_home(home, folder, command):
    shutil.copytree(DATA / folder, home)
    done = run(*command.split())
    assert done.returncode == 0
    assert done.stderr == ""
    assert is_kept(command, done.stdout, PRINTED[folder][command])
