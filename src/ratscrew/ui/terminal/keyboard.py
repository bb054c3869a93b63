"""Sieves what a terminal sends down to the keys that hands pressed, each with its time.

Junk is dropped whole, and never takes a real key with it. blessed names the keys that are left.
"""

import re
from functools import lru_cache
from typing import NamedTuple

from blessed import Terminal

from ratscrew.match.keys import ARROWS, fold
from ratscrew.match.timing import NEVER

SEQUENCE_WAIT = 25  # ms for the rest of an escape sequence
PASTE_WAIT = 250  # ms of silence that end a paste whose end never came
FLOOD = 32  # no hands can type more keys than this in one read
FLOOD_WAIT = 50  # ms of silence that end a flood

_PASTE_START, _PASTE_END = "\x1b[200~", "\x1b[201~"
_TOKEN = re.compile(
    r"""
      \x1b\[M[^\x1b]{3}                         # an old-style mouse report
    | (?P<unfinished_mouse>\x1b\[M[^\x1b]*\Z)
    | \x1b\[\[[A-E]                             # a function key of the Linux console
    | \x1b\[[0-?]*[ -/]*[@-~] | \x1bO[0-9;]*[@-~]
    | \x1b[\]P^_X][^\x07\x1b]*(?:\x07|\x1b\\)   # a terminal's answer to some question
    | (?P<unfinished>\x1b(?:\[[0-?]*[ -/]*|\[\[|O[0-9;]*|[\]P^_X][^\x07\x1b]*\x1b?)?\Z)
    | \x1b\[[0-?]+[ -/]*                        # a sequence that was broken off
    | [^\ufffd]
    """,
    re.VERBOSE,
)


class Press(NamedTuple):
    key: str  # as in match.keys, or a name such as "enter"; empty if only time has passed
    at: float


class Keyboard:
    def __init__(self, parser: Terminal):
        self._parser = parser
        self._name = lru_cache(1024)(self._parse)
        self._held = ""  # the start of a sequence
        self._pasting = self._flooding = False
        self._heard_at = -NEVER
        self.due = NEVER  # when to be fed again even if nothing comes

    def feed(self, text: str, at: float) -> list[Press]:
        if not text:
            return self._give_up() if at >= self.due else []
        silence, self._heard_at = at - self._heard_at, at
        self._pasting &= silence < PASTE_WAIT
        self._flooding &= silence < FLOOD_WAIT
        busy = self._held or self._pasting or self._flooding
        if len(text) == 1 and text.isalnum() and not busy:
            return [Press(self._name(text), at)]  # nearly every read, so it skips the sieve
        text, self._held = self._held + text, ""
        tokens: list[str] = []
        while text:
            if self._pasting:
                pasted, end, text = text.partition(_PASTE_END)
                self._pasting = not end
                if not end:
                    tail = pasted[pasted.rfind("\x1b") :]
                    self._held = tail if _PASTE_END.startswith(tail) else ""
            else:
                typed, start, text = text.partition(_PASTE_START)
                self._pasting = bool(start)
                tokens += [] if self._flooding else self._split(typed)
        self.due = at + (PASTE_WAIT if self._pasting else SEQUENCE_WAIT) if self._held else NEVER
        keys = [key for token in tokens if (key := self._name(token))]
        self._flooding |= sum(not key.startswith("ctrl") for key in keys) > FLOOD
        return [] if self._flooding else [Press(key, at) for key in keys]

    def _split(self, text: str) -> list[str]:
        found = list(_TOKEN.finditer(text))
        if found and found[-1].lastgroup:
            start = found.pop()[0]
            self._held = start[:32] + start[32:][-32:]  # its two ends are enough to finish it
        return [token[0] for token in found]

    def _give_up(self) -> list[Press]:
        """The rest never came. So it was Esc, or Esc and a key, or else it was junk."""
        held, self._held, self.due = self._held, "", NEVER
        if self._pasting or self._flooding or len(held) > 2:
            return []
        return [Press(self._name(token), self._heard_at) for token in held]

    def _parse(self, token: str) -> str:
        self._parser.ungetch(token)
        key = self._parser.inkey(0, esc_delay=0)
        if self._parser.flushinp(0):
            return ""  # blessed knows only the start of it
        if not key.name:
            return fold(token) if len(token) == 1 and token.isprintable() else ""
        if not key.name.startswith("KEY_"):
            return ""
        name = key.name.removeprefix("KEY_").lower().replace("_", "-")
        bare = name.removeprefix("shift-")
        return bare if bare in ARROWS else name
