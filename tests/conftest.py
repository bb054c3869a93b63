import pytest
from hypothesis import HealthCheck, settings

# Seeded, so that a failure repeats; no deadline, so that a busy machine is not a failure.
settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real settings or saved games."""
    monkeypatch.setenv("RATSCREW_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
