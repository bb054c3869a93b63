import gc
import itertools
import os
import sys

import pytest
from hypothesis import HealthCheck, Phase, settings

from ratscrew.storage.drills import day_of
from tests.support import DOUBLE
from tests.systems import ON_WINDOWS

MUTATING = "MUTANT_UNDER_TEST" in os.environ
WAITING_WORKERS = 4  # of those that the Makefile starts

if ON_WINDOWS:  # these need a pty, or make
    collect_ignore = ["e2e", "sound", "app/test_loop.py", "test_setup.py"]

gc.set_threshold(50_000)  # the tests make many objects, and little garbage that needs looking for

# Seeded, so that a failure repeats; no deadline, so that a busy machine is not a failure.
settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)
# A mutant needs only to fail, and the search for its smallest failure is slow.
settings.register_profile("mutants", settings.get_profile("seeded"), phases=[Phase.generate])
settings.load_profile("mutants" if MUTATING else "seeded")


def pytest_collection_finish():
    """Spares the garbage collector from going through the modules and tests again and again."""
    gc.freeze()
    if MUTATING:  # mutmut forks a process in which the unbroken code has filled the caches
        modules = [module for name, module in sys.modules.items() if name.startswith("ratscrew")]
        for value in [value for module in modules for value in vars(module).values()]:
            if hasattr(value, "cache_clear"):
                value.cache_clear()


def pytest_sessionfinish():
    gc.freeze()


@pytest.hookimpl(tryfirst=True)  # before xdist reads the groups
def pytest_collection_modifyitems(items):
    """Gives the tests that wait for a real clock to a few workers, while the rest use the cores."""
    seconds = [0] * WAITING_WORKERS
    for item in items:
        if "launch" in item.fixturenames:
            worker = seconds.index(min(seconds))
            long_wait = item.get_closest_marker("waits")
            seconds[worker] += long_wait.kwargs["seconds"] if long_wait else 1
            item.add_marker(pytest.mark.xdist_group(f"waiting-{worker}"))
    if MUTATING:  # mutmut can't see into another process
        items[:] = [item for item in items if "launch" not in item.fixturenames]
        items.sort(key=lambda item: "said" not in item.fixturenames)  # they notice the most


@pytest.fixture(scope="session")
def homes(tmp_path_factory):
    """Names for folders that do not exist yet. Most tests never need theirs."""
    folder = tmp_path_factory.mktemp("homes")
    return (folder / f"home-{number}" for number in itertools.count())


@pytest.fixture(autouse=True)
def home(homes, monkeypatch):
    """No test touches the real settings or saved games."""
    home = next(homes)
    monkeypatch.setenv("RATSCREW_HOME", str(home))
    monkeypatch.setenv("SSH_TTY", "none")  # so that a test is silent unless it asks for sound
    monkeypatch.setattr("ratscrew.app.world.new_seed", itertools.count(1).__next__)  # no luck
    ids = (f"{number:016x}" for number in itertools.count(0xA0))
    monkeypatch.setattr("ratscrew.app.world._new_id", ids.__next__)
    monkeypatch.delenv("TERM_PROGRAM", raising=False)
    monkeypatch.delenv("__CFBundleIdentifier", raising=False)
    return home


@pytest.fixture
def launch():
    if ON_WINDOWS:
        pytest.skip("it needs a pty")
    from tests.e2e.program import Program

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
    from tests.e2e.hosting import Party  # asyncssh is slow to load, and the workers wait for this

    def host(deal=DOUBLE, **options):
        return Party(launch, "--deal", deal, "--names", "Ana", "--pace", 0, **options)

    return host


@pytest.fixture
def said(request, home, monkeypatch):
    """Notes every frame's words, in a world where no seed, date or path varies."""
    from tests.driver import Driver
    from tests.transcript import Transcript

    name = request.node.name.removeprefix("test_snapshot_of_").replace("_", "-")
    transcript = Transcript(name, home)
    monkeypatch.setattr(Driver, "watcher", transcript.watch)
    monkeypatch.setattr("ratscrew.app.world._local_time", lambda _: "2026-12-25 09:30")
    monkeypatch.setattr("ratscrew.storage.drills.today", lambda: day_of("2026-12-25"))
    monkeypatch.setattr("ratscrew.cli.output._is_on_the_path", lambda _: True)
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    return transcript
