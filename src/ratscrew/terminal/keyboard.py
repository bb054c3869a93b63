"""Sieves what a terminal sends down to keys, clicks, short pastes and the reports we asked for.

Junk is dropped whole, however slowly it comes, and never takes a real key with it.
"""

import re
import unicodedata
from itertools import groupby
from typing import Literal, cast

from blessed import Terminal

from ratscrew.match.timing import NEVER
from ratscrew.terminal.key_names import KeyNames
from ratscrew.ui.kit.events import Key, Mouse, MouseAction, Paste

Report = Literal["receipt", "releases", "wide", "focused", "unfocused", "apple"]
Heard = Key | Mouse | Paste | Report

ESCAPE_WAIT = 100  # ms after which a lone Esc is the key
SEQUENCE_WAIT = 25  # ms of silence after which a key may be no part of an unfinished sequence
SLOW_LINK_WAIT = 2000  # ms in which the rest of a sequence is still recognised
PASTE_WAIT = 1000  # ms of silence after which keys count again, if a paste has not ended
LONGEST_PASTE = 200  # characters; a longer one is no name, and is junk
FLOOD = 32  # no hands can type more keys than this in one read
FLOOD_WAIT = 50  # ms of silence that end a flood
LONGEST_REPEAT_GAP = 1200  # ms; a key that has been silent for longer is no longer held
RUN = 8  # this many of one key in one read are a held key's repeats

_PASTE_START = "\x1b[200~"
_PASTE_END = "\x1b[201~"
_TOKEN = re.compile(
    r"""
      \x1b\[M[^\x1b]{3}                         # an old-style mouse report
    | (?P<unfinished_mouse>\x1b\[M[^\x1b]*\Z)
    | \x1b\[\[[A-E]                             # a function key of the Linux console
    | (?P<unfinished>\x1b(?:\[[0-?]*[ -/]*|\[\[|O[0-9;]*|[\]P^_X][^\x07\x1b]*\x1b?)?\Z)
    | \x1b\[[0-?]*[ -/]*[@-~] | \x1bO[0-9;]*[@-~]
    | \x1b[\]P^_X][^\x07\x1b]*(?:\x07|\x1b\\)?  # a terminal's answer to some question
    | \x1b\[[0-?]*[ -/]*                        # a sequence that was broken off
    | \x1b[^\x00-\x1f\x7f\ufffd]                # Alt and a key
    | [^\ufffd]
    """,
    re.VERBOSE,
)
# After a silence, only what terminals really send goes on with a sequence. The rest is a new key.
_GOES_ON = re.compile(
    r"""
      \x1b\0[\[O\]P]
    | \x1b\[M[^\x1b]{0,2}\0
    | \x1b\[\[?[0-?]*[ -/]*\0[0-?A-Z\[~$^@cmnuty]
    | \x1bO[0-9;]*\0[0-9;A-Zj-y]
    | \x1b[\]P^_X][^\0]*\0(?:[^a-z]|..)
    | \x1b\]\d+;(?:r|rg|rgb:[0-9a-f/]*)?\0[0-9a-frg]
    """,
    re.VERBOSE | re.DOTALL,
)
_REPORT = re.compile(
    r"""\x1b\[(?:
      (?P<receipt>0n) | (?P<releases>\?\d+u) | (?P<focused>I) | (?P<unfocused>O)
    | (?P<apple>>1;95;0c)  # how macOS Terminal names itself
    | \d+;(?:(?P<wide>[34])|\d+)R  # the column after one ─ from the left edge
    )""",
    re.VERBOSE,
)


_MOUSE = re.compile(r"\x1b\[<(?P<button>0|64|65);(?P<column>\d{1,4});(?P<row>\d{1,4})M")
_BUTTONS: dict[str, MouseAction] = {"0": "click", "64": "wheel-up", "65": "wheel-down"}


class Keyboard:
    def __init__(self, parser: Terminal, source: int = 0):
        self.due = NEVER  # when to be fed again even if nothing comes
        self._key = KeyNames(parser).key
        self._source = source
        self._held = ""  # the start of a sequence
        self._pasted = ""
        self._pasting = self._flooding = False
        self._paste_is_unended = False  # whether we have given up waiting for its end
        self._heard_at = self._flooded_at = -NEVER
        self._last_name = ""
        self._down: dict[str, float] = {}  # keys whose release is yet to come, and their last time

    def forget_keys_down(self) -> None:
        self._down.clear()

    def feed(self, text: str, at: float) -> list[Heard]:
        """Takes the text of one read, or empty text when `due` has come."""
        if not text:
            return self._time_out() if at >= self.due else []
        if self._paste_is_unended and _PASTE_END in text and _PASTE_START not in text:
            self._pasting = True
        if self._pasting:
            return self._feed_paste(text, at)
        calm = not self._held and at - self._flooded_at >= FLOOD_WAIT
        if calm and len(text) == 1 and text.isalnum() and (key := self._key(text)):
            # Nearly every read, so it skips the sieve.
            self._heard_at = at
            self._last_name = key.name
            self._flooding = False
            return [Key(key.name, at, "press", self._source, text, key.alternatives)]
        # Alt and a key come in one read, so a key in the next one follows a real Esc.
        two_keys = self.due < NEVER and text[0] not in "[O]P^_X"
        heard = self._take_for_escape() if at >= self.due or two_keys else []
        if two_keys:
            self._held = ""
        silence = at - self._heard_at
        self._heard_at = at
        self._flooding = at - self._flooded_at < FLOOD_WAIT
        if self._held and silence >= SEQUENCE_WAIT:
            goes_on = silence < SLOW_LINK_WAIT and _GOES_ON.match(f"{self._held}\0{text}")
            self._held = self._held if goes_on else ""
        return heard + self._sieve(text, at)

    def _feed_paste(self, text: str, at: float) -> list[Heard]:
        """Only `_time_out` gives up on a paste, so the program's own stall is never a silence."""
        due = self.due
        self._heard_at = at
        heard = self._sieve(text, at)
        if self._pasting and len(text) == 1:  # or typing would keep an unended paste alive
            self.due = due
        return heard

    def _sieve(self, text: str, at: float) -> list[Heard]:
        tokens = self._tokens(unicodedata.normalize("NFC", self._held + text))
        self.due = at + ESCAPE_WAIT if self._held == "\x1b" else NEVER
        if self._pasting:
            self.due = at + PASTE_WAIT
        return self._without_floods([self._read(token, at) for token in tokens], at)

    def _time_out(self) -> list[Heard]:
        if not self._pasting:
            return self._take_for_escape()
        self.due = NEVER
        self._pasting = False
        self._paste_is_unended = True
        return []

    def _tokens(self, text: str) -> list[str]:
        self._held = ""
        tokens = list[str]()
        while text:
            if self._pasting:
                pasted, end, text = text.partition(_PASTE_END)
                self._pasting = not end
                self._paste_is_unended = False
                if not end:
                    tail = pasted[pasted.rfind("\x1b") :]
                    self._held = tail if _PASTE_END.startswith(tail) else ""
                self._pasted = (self._pasted + pasted.removesuffix(self._held))[: LONGEST_PASTE + 1]
                if end and 0 < len(self._pasted) <= LONGEST_PASTE:
                    tokens.append(_PASTE_START + self._pasted)
            else:
                typed, start, text = text.partition(_PASTE_START)
                self._pasting = bool(start)
                self._pasted = ""
                if self._flooding:
                    self._flooded_at = self._heard_at if typed[:1] != "\x1b" else self._flooded_at
                    tokens += (report[0] for report in _REPORT.finditer(typed))
                    continue
                found = list(_TOKEN.finditer(typed))
                if found and found[-1].lastgroup:
                    held = found.pop()[0]
                    self._held = held[:32] + held[32:][-32:]  # its two ends are enough to finish it
                tokens += (token[0] for token in found)
        return tokens

    def _read(self, token: str, at: float) -> Heard | None:
        if token.startswith(_PASTE_START):
            return Paste(token.removeprefix(_PASTE_START), at, self._source)
        if len(token) > 1 and (report := _REPORT.fullmatch(token)):
            return cast(Report | None, report.lastgroup)
        if mouse := _MOUSE.fullmatch(token):
            return Mouse(
                _BUTTONS[mouse["button"]], int(mouse["column"]) - 1, int(mouse["row"]) - 1, at
            )
        if (key := self._key(token)) is None:
            return None
        kind = key.kind
        if kind == "release":
            self._down.pop(key.name, None)
        elif token.startswith("\x1b[") and token.endswith("u") and key.text:
            # iTerm2 reports a held key as one press after another.
            if at - self._down.get(key.name, -NEVER) < LONGEST_REPEAT_GAP:
                kind = "repeat"
            self._down[key.name] = at
        return Key(key.name, at, kind, self._source, key.text, key.alternatives)

    def _without_floods(self, read: list[Heard | None], at: float) -> list[Heard]:
        heard: list[Heard] = []
        typed = 0
        for item, same in groupby(filter(None, read)):
            run = list(same)
            if isinstance(item, Key) and item.kind != "release":
                if len(run) >= RUN:
                    first = [item] if item.name != self._last_name else []
                    run = [*first, item._replace(kind="repeat")]
                if not item.name.startswith("ctrl"):
                    typed += len(run)
                self._last_name = item.name
            heard += run
        if typed > FLOOD or (typed and self._flooding):
            self._flooded_at = at
            return [item for item in heard if not isinstance(item, Key)]
        return heard

    def _take_for_escape(self) -> list[Heard]:
        """Gives the Esc key. It stays held too: if a sequence does follow, that is not keys."""
        self.due = NEVER
        return [] if self._flooding else [Key("escape", self._heard_at, "press", self._source)]
