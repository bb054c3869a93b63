"""Runs mutmut on a seeded sample of its mutants, and prints the share that the tests kill."""

import random
import shutil
import subprocess
import sys
from pathlib import Path

SAMPLE = 300


def mutmut(*words, check=True):
    command = [sys.executable, "-m", "mutmut", *words]
    errors = None if check else subprocess.DEVNULL
    done = subprocess.run(command, check=check, stdout=subprocess.PIPE, stderr=errors, text=True)
    return done.stdout


def results():
    lines = mutmut("results", "--all", "true").splitlines()
    return dict(line.strip().split(": ") for line in lines)


def main(seed="1"):
    shutil.rmtree(Path("mutants"), ignore_errors=True)
    # mutmut has no command that only makes the mutants. A run of none makes them, and then fails.
    mutmut("run", "none", check=False)
    sample = random.Random(int(seed)).sample(sorted(results()), SAMPLE)
    mutmut("run", *sample)
    outcomes = results()
    survivors = [name for name in sorted(sample) if outcomes[name] not in ("killed", "timeout")]
    for name in survivors:
        print(mutmut("show", name))
    print(f"{SAMPLE - len(survivors)} of {SAMPLE} killed, with seed {seed}")


if __name__ == "__main__":
    main(*sys.argv[1:])
