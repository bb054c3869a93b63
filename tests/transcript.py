"""All that is said in the course of a test, kept in tests/snapshots/said. Each line is there once.

`make pictures` rewrites them. Read what changed before you commit it.
"""

import os
import re

from tests.paths import ROOT

FOLDER = ROOT / "tests" / "snapshots" / "said"


class Transcript:
    def __init__(self, name, home):
        self._name = name
        self._home = str(home)
        self._lines = {}

    def add(self, text):
        text = text.replace(self._home, "HOME").replace(repr(self._home)[1:-1], "HOME")
        text = re.sub(r"HOME\S*", lambda path: re.sub(r"\\+", "/", path[0]), text)
        text = re.sub(r'"(--\S+)"', r"\1", text)  # a Windows shell needs more quotes
        text = re.sub(r"\d{8}-\d{6}-\d{6}", "GAME", text)
        for line in text.splitlines():
            self._lines[re.sub(" {2,}", "  ", line.strip())] = None

    def watch(self, game):
        self.add(game.text)
        for sound in game.app.sounds:
            self.add(f"[{type(game.app.screens[-1]).__name__} plays {sound}]")
        game.app.sounds.clear()
        if game.app.session.guest:
            self.add(game.guests_text)

    def check(self):
        path = FOLDER / f"{self._name}.txt"
        said = "".join(f"{line}\n" for line in self._lines if line)
        if os.environ.get("WRITE_SNAPSHOTS"):
            FOLDER.mkdir(exist_ok=True)
            path.write_text(said, encoding="utf-8")
        assert said == path.read_text(encoding="utf-8")
