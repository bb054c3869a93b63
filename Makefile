BIN := .venv/bin
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check
# A script names its Python by a whole path, which is wrong once this folder has been moved.
RUN := $(BIN)/python $(BIN)
NEW_ENOUGH := -c 'import sys; sys.exit(sys.version_info < (3, 11))'
# Four workers mostly wait for the game's clock (see tests/conftest.py), and two use the cores.
WORKERS := -n 6 --dist loadgroup

# iCloud hides the file through which an editable install finds the source.
export PYTHONPATH := $(CURDIR)/src

# Set when there is no .venv, when it has no pip, or when its Python has been upgraded away.
SET_UP := $(shell $(BIN)/python -c 'import pip' 2>/dev/null || echo set-up)
# Speaks once, however many steps of setting up follow.
SAY_SETTING_UP = $(if $(SAID),:,$(eval SAID := yes)echo "Setting up ratscrew. This takes a moment." >&2)

.PHONY: set-up compiled play test test-install test-floor check bench pictures mutants

play: .venv/.game compiled
	@$(RUN)/ratscrew $(ARGS)

test: .venv/.tools compiled
	PYTHONDONTWRITEBYTECODE= $(RUN)/pytest $(WORKERS) $(ARGS)

test-install: .venv/.tools
	PYTHONPATH= $(RUN)/pytest -n 2 -m install

test-floor: | $(BIN)/pip
	$(BIN)/python -m venv --clear .venv/floor
	$(BIN)/python -m scripts.floors > .venv/floor/pins.txt
	.venv/floor/bin/python -m pip install --quiet --constraint .venv/floor/pins.txt --editable '.[dev,remote]'
	.venv/floor/bin/pytest $(WORKERS) $(ARGS)

bench: .venv/.tools compiled
	$(BIN)/python -m benchmarks $(ARGS)

pictures: .venv/.tools
	$(BIN)/python -m scripts.picture docs/play.gif
	WRITE_SNAPSHOTS=1 $(RUN)/pytest -q -k test_snapshot

mutants: .venv/.tools
	$(PIP) 'mutmut>=3.10,<4'
	PYTHONPATH= $(BIN)/python -m scripts.mutants $(ARGS)

check: .venv/.tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(RUN)/mypy
	$(RUN)/lint-imports

# As an install would be, also where Python is told to write no bytecode of its own accord.
# After a move, the `ratscrew` script is mended too if that can be done, for the commands it prints.
compiled: | $(BIN)/pip
	@$(BIN)/python -m compileall -q src
	@[ ! -e $(BIN)/ratscrew ] || grep -qF "$$(pwd -P)/" $(BIN)/ratscrew || \
	    $(PIP) --retries 0 --no-deps --editable . >/dev/null 2>&1 || true

# Takes the first Python that is new enough: PYTHON if it is given, and else any on the PATH.
# A .venv that something else made is never deleted.
$(BIN)/pip: $(SET_UP)
	@$(SAY_SETTING_UP)
	@if [ -e .venv/.made-by-make ]; then \
	    echo "The Python in .venv has gone, so .venv is deleted and made again." >&2; rm -rf .venv; \
	elif [ -e .venv ]; then \
	    echo "Adding pip to the .venv that is here." >&2; \
	    $(BIN)/python -m ensurepip --default-pip >/dev/null && exit; \
	    echo "That .venv does not work, and make did not create it. Move or delete it." >&2; exit 1; \
	fi; \
	IFS=:; \
	if [ -n "$(PYTHON)" ]; then set -- "$(PYTHON)"; else \
	    set -- python3 python; \
	    for folder in $$PATH; do set -- "$$@" "$$folder"/python3 "$$folder"/python3.[1-9][0-9]; done; \
	fi; \
	for python in "$$@"; do \
	    "$$python" $(NEW_ENOUGH) 2>/dev/null || continue; \
	    "$$python" -m venv .venv >/dev/null 2>&1 && : > .venv/.made-by-make && exit; \
	    rm -rf .venv; failed="$$python"; \
	done; \
	if [ -n "$$failed" ]; then \
	    echo "$$failed can't make a virtual environment here. On Debian or Ubuntu, run:" \
	        "sudo apt install python3-venv. Or run make PYTHON=/path/to/another" >&2; exit 1; \
	fi; \
	echo "ratscrew needs Python 3.11 or later. Get it from https://www.python.org/downloads/ or" \
	    "your package manager (on a Mac: brew install python), or run make PYTHON=/path/to/it" >&2; \
	exit 1

# Only hosting needs the extra, so a machine that can't install it still plays.
.venv/.game: pyproject.toml $(SET_UP) | $(BIN)/pip
	@$(SAY_SETTING_UP)
	@$(PIP) --editable '.[remote]' || $(PIP) --editable .
	@touch $@

.venv/.tools: pyproject.toml $(SET_UP) | $(BIN)/pip
	@$(SAY_SETTING_UP)
	@$(PIP) --editable '.[dev,remote]'
	@touch $@ .venv/.game
