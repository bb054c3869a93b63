import pytest


@pytest.fixture(autouse=True)
def plain_deals(monkeypatch):
    """Arranging a ladder deal takes longer than most of these tests. tests/series checks it."""
    monkeypatch.setattr("ratscrew.series.arranging.TRIES", 1)
