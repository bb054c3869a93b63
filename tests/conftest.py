import gc
import os

import pytest
from hypothesis import HealthCheck, Phase, settings

from tests.e2e.hosting import Party
from tests.e2e.program import Program
from tests.support import DOUBLE

MUTATING = "MUTANT_UNDER_TEST" in os.environ

# Seeded, so that a failure repeats; no deadline, so that a busy machine is not a failure.
settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)
# A mutant needs only to fail, and the search for its smallest failure is slow.
settings.register_profile("mutants", settings.get_profile("seeded"), phases=[Phase.generate])
settings.load_profile("mutants" if MUTATING else "seeded")


def pytest_configure():
    gc.set_threshold(50_000)


def pytest_collection_finish():
    """Spares the garbage collector from going through the modules and tests again and again."""
    gc.freeze()


def pytest_sessionfinish():
    gc.freeze()


def pytest_collection_modifyitems(items):
    """Tests that wait for a real clock start first, so that the run does not end by waiting."""
    items.sort(key=lambda item: item.path.parent.name != "e2e")
    if MUTATING:  # mutmut can't see into another process
        items[:] = [item for item in items if "launch" not in item.fixturenames]


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real settings or saved games."""
    monkeypatch.setenv("RATSCREW_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("SSH_TTY", "none")  # so that a test is silent unless it asks for sound
    monkeypatch.delenv("TERM_PROGRAM", raising=False)
    return tmp_path / "home"


@pytest.fixture
def launch():
    programs = []

    def start(*args, **options):
        programs.append(Program(*args, **options))
        return programs[-1]

    yield start
    for program in programs:
        program.close()


@pytest.fixture
def table(launch):
    """Ana and Ben at the table, about to place the first card of this deal."""

    def sit(deal, *args, **options):
        flags = ("-y", "--deal", deal, "--names", "Ana,Ben", "--pace", 0)
        program = launch(*flags, *args, **options)
        program.wait("Ana starts")
        return program

    return sit


@pytest.fixture
def party(launch):
    """Ana, hosting a game with this deal."""

    def host(deal=DOUBLE, **options):
        return Party(launch, "--deal", deal, "--names", "Ana", "--pace", 0, **options)

    return host
