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
    then = PRINTED[folder][command]
    for name, player in then[0]["players"].items() if command.startswith("stats") else ():
        # From 2.2.0 on, a record under 350 ms needs backing, as the changelog says.
        if (player["records"]["fastest_slap_ms"] or 350) < 350:
            now = json.loads(done.stdout)["players"][name]["records"]["fastest_slap_ms"]
            assert now is None or now >= player["records"]["fastest_slap_ms"]
            player["records"]["fastest_slap_ms"] = now
    assert is_kept(command, done.stdout, then)
