"""The package as others get it. These need the package index: `make test-install`."""

import subprocess
import sys

import pytest

from tests.paths import ROOT

pytestmark = pytest.mark.install


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_install_outside_the_checkout_plays_a_game(table, tmp_path, source):
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "venv"], check=True, timeout=600)
    pip, wanted = tmp_path / "venv/bin/pip", f"git+{ROOT.as_uri()}"
    if source == "wheel":
        subprocess.run(
            [pip, "wheel", "-q", "--no-deps", "-w", tmp_path, ROOT], check=True, timeout=600
        )
        [wanted] = tmp_path.glob("ratscrew-*.whl")
    subprocess.run([pip, "install", "-q", wanted], check=True, timeout=600)
    assert list(tmp_path.glob("venv/lib/*/site-packages/ratscrew/py.typed"))
    game = table("5H / 5S", command=[tmp_path / "venv/bin/ratscrew"], cwd=tmp_path).place("ak")
    game.send("l").wait(r"(?s)Ben wins.*new deal")
    assert game.send("q").exit_status() == 0
