PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: compiled play test test-install test-floor check bench pictures

play: .venv/.game $(if $(filter host,$(ARGS)),.venv/.remote) compiled
	@$(BIN)/ratscrew $(ARGS)

# The end-to-end tests mostly wait for the game's clock, so more workers than cores pay off.
test: .venv/.tools compiled
	$(BIN)/pytest -n 6 --dist worksteal $(ARGS)

test-install: .venv/.tools
	$(BIN)/pytest -n 2 -m install

test-floor: | $(BIN)/pip
	$(PYTHON) -m venv --clear .venv/floor
	$(PYTHON) -m scripts.floors > .venv/floor/pins.txt
	.venv/floor/bin/python -m pip install --quiet --constraint .venv/floor/pins.txt --editable '.[dev,remote]'
	.venv/floor/bin/pytest -n 6 --dist worksteal $(ARGS)

bench: .venv/.tools compiled
	$(BIN)/python -m benchmarks $(ARGS)

pictures: .venv/.tools
	$(BIN)/python -m scripts.picture docs/play.gif
	WRITE_SNAPSHOTS=1 $(BIN)/pytest -q -k test_snapshot

check: .venv/.tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# As an install would be, also where Python is told to write no bytecode of its own accord.
compiled: | $(BIN)/pip
	@$(BIN)/python -m compileall -q src

$(BIN)/pip:
	$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "ratscrew needs Python 3.11 or later: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.game: pyproject.toml | $(BIN)/pip
	$(PIP) --editable .
	@touch $@

.venv/.remote: pyproject.toml | $(BIN)/pip
	$(PIP) --editable '.[remote]'
	@touch $@

.venv/.tools: pyproject.toml | $(BIN)/pip
	$(PIP) --editable '.[dev,remote]'
	@touch $@ .venv/.game .venv/.remote
