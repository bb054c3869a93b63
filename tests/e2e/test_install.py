"""The package as others get it. These need the package index: `make test-install`."""

import subprocess
import sys

import pytest

from tests.e2e.hosting import HOST_FLAGS
from tests.paths import ROOT

pytestmark = pytest.mark.install


@pytest.mark.parametrize("extras", ["", "[remote]"])
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_install_outside_the_checkout_plays_a_game(launch, table, tmp_path, source, extras):
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "venv"], check=True, timeout=600)
    pip = tmp_path / "venv/bin/pip"
    # The pip that comes with Python 3.11 refuses a git URL that names no host.
    url = ROOT.as_uri().replace("file://", "git+file://localhost")
    wanted = f"ratscrew{extras} @ {url}"
    if source == "wheel":
        subprocess.run(
            [pip, "wheel", "-q", "--no-deps", "-w", tmp_path, ROOT], check=True, timeout=600
        )
        wanted = f"{next(tmp_path.glob('ratscrew-*.whl'))}{extras}"
    subprocess.run([pip, "install", "-q", wanted], check=True, timeout=600)
    assert list(tmp_path.glob("venv/lib/*/site-packages/ratscrew/py.typed"))
    game = table("5H / 5S", command=[tmp_path / "venv/bin/ratscrew"], cwd=tmp_path).place("ak")
    game.send("l").wait(r"(?s)Ben wins.*Tab more")
    assert game.send("q").exit_status() == 0
    host = launch(*HOST_FLAGS, command=[tmp_path / "venv/bin/ratscrew"], cwd=tmp_path)
    host.wait("SHA256" if extras else "hosting needs more libraries")
