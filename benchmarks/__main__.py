"""Prints the figures of docs/performance.md. Name some parts, or run them all."""

import importlib
import os
import platform
import sys
import tempfile

PARTS = (
    "frames",
    "menus",
    "launch",
    "cpu_slaps",
    "leads",
    "races",
    "remote",
    "pixels",
    "history",
    "players",
    "simulate",
    "opponents",
    "clock",
    "handicap",
    "ladder",
)

print(f"Python {platform.python_version()}, {platform.system()}, {os.cpu_count()} cores")
for part in sys.argv[1:] or PARTS:
    if part not in PARTS:
        sys.exit(f"unknown benchmark {part!r}; choose from {', '.join(PARTS)}")
    print(f"\n{part}", flush=True)
    with tempfile.TemporaryDirectory() as home:
        # Not RATSCREW_HOME, which would spare the program the search for its folders.
        os.environ.pop("RATSCREW_HOME", None)
        os.environ |= dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME"), home)
        importlib.import_module(f"benchmarks.{part}").main()
