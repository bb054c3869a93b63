"""Prints every dependency pinned to the oldest version that pyproject.toml allows."""

import tomllib
from pathlib import Path

project = tomllib.loads(Path("pyproject.toml").read_text())["project"]
for group in (project["dependencies"], *project["optional-dependencies"].values()):
    for requirement in group:
        wanted, _, marker = requirement.partition(";")
        if ">=" in wanted:
            print(wanted.split(",")[0].replace(">=", "==") + (marker and f";{marker}"))
