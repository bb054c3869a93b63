"""Sieves what a terminal sends down to keys, clicks, short pastes and the reports we asked for.

Junk is dropped whole, however slowly it comes, and never takes a real key with it.

Theory of operation
-------------------
`feed` gets the text of one read. It is cut into tokens: a character, an escape sequence or a paste.
Each token becomes a key, a click, a paste or a report, or else is dropped. Three things last from
one read to the next, and each is independent of the others.

An unfinished sequence. A read can end in the middle of a sequence, so that part is kept, and is put
before the next read. If a silence came between, the next read must look like the rest of that
sequence, or the kept part is dropped. A lone Esc is the Esc key once `ESCAPE_WAIT` has passed. Even
then it is kept, so that the rest of a slow sequence is not taken for typing.

A paste, whose states are those of `Pasting`:

    NO --its start--> YES --its end--> NO
                       '--silence--> GIVEN_UP --its end, after all--> NO

Keys count again in GIVEN_UP. If the paste's end does come, the read that holds it is no typing.

A flood: more keys in one read than hands can type. Its keys are dropped, and so are those of each
later read, until `FLOOD_WAIT` of silence. Reports still get through.
"""

import re
import unicodedata
from enum import Enum, auto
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


class Pasting(Enum):
    NO = auto()
    YES = auto()
    GIVEN_UP = auto()  # its end has not come, and we no longer wait for that


class Keyboard:
    def __init__(self, parser: Terminal, source: int = 0):
        self.due = NEVER  # when to be fed again even if nothing comes
        self._key = KeyNames(parser).key
        self._source = source
        self._heard_at = -NEVER  # the time of the latest read
        self._unfinished = ""  # the start of a sequence
        self._pasting = Pasting.NO
        self._pasted = ""  # so far
        self._flooded_at = -NEVER  # the time of a flood's latest read
        self._in_a_flood = False  # whether the latest read came soon after that
        # For telling a key that is held from one that is pressed again.
        self._last_name = ""
        self._down: dict[str, float] = {}  # keys whose release is yet to come, and their last time

    def forget_keys_down(self) -> None:
        self._down.clear()

    def feed(self, text: str, at: float) -> list[Heard]:
        """Takes the text of one read, or empty text when `due` has come."""
        if not text:
            return self._time_out() if at >= self.due else []
        if self._pasting is Pasting.GIVEN_UP and _PASTE_END in text and _PASTE_START not in text:
            self._pasting = Pasting.YES
        if self._pasting is Pasting.YES:
            return self._feed_paste(text, at)
        calm = not self._unfinished and at - self._flooded_at >= FLOOD_WAIT
        if calm and len(text) == 1 and text.isalnum() and (key := self._key(text)):
            # Nearly every read, so it skips the sieve.
            self._heard_at = at
            self._last_name = key.name
            self._in_a_flood = False
            return [Key(key.name, at, "press", self._source, text, key.alternatives)]
        # Alt and a key come in one read, so a key in the next one follows a real Esc.
        two_keys = self.due < NEVER and text[0] not in "[O]P^_X"
        heard = self._take_for_escape() if at >= self.due or two_keys else []
        if two_keys:
            self._unfinished = ""
        silence = at - self._heard_at
        self._heard_at = at
        self._in_a_flood = at - self._flooded_at < FLOOD_WAIT
        if self._unfinished and silence >= SEQUENCE_WAIT:
            goes_on = silence < SLOW_LINK_WAIT and _GOES_ON.match(f"{self._unfinished}\0{text}")
            self._unfinished = self._unfinished if goes_on else ""
        return heard + self._sieve(text, at)

    def _feed_paste(self, text: str, at: float) -> list[Heard]:
        """Only `_time_out` gives up on a paste, so the program's own stall is never a silence."""
        due = self.due
        self._heard_at = at
        heard = self._sieve(text, at)
        if self._pasting is Pasting.YES and len(text) == 1:
            self.due = due  # or typing would keep an unended paste alive
        return heard

    def _sieve(self, text: str, at: float) -> list[Heard]:
        tokens = self._tokens(unicodedata.normalize("NFC", self._unfinished + text))
        self.due = at + ESCAPE_WAIT if self._unfinished == "\x1b" else NEVER
        if self._pasting is Pasting.YES:
            self.due = at + PASTE_WAIT
        return self._without_floods([self._read(token, at) for token in tokens], at)

    def _time_out(self) -> list[Heard]:
        if self._pasting is not Pasting.YES:
            return self._take_for_escape()
        self.due = NEVER
        self._pasting = Pasting.GIVEN_UP
        return []

    def _tokens(self, text: str) -> list[str]:
        self._unfinished = ""
        tokens = list[str]()
        while text:
            if self._pasting is Pasting.YES:
                pasted, end, text = text.partition(_PASTE_END)
                tokens += self._add_to_the_paste(pasted, has_ended=bool(end))
            else:
                typed, start, text = text.partition(_PASTE_START)
                if start:
                    self._pasting = Pasting.YES
                self._pasted = ""
                tokens += self._reports_in(typed) if self._in_a_flood else self._typed(typed)
        return tokens

    def _add_to_the_paste(self, text: str, *, has_ended: bool) -> list[str]:
        """Gives the whole paste as a token, once it has ended."""
        if has_ended:
            self._pasting = Pasting.NO
        else:
            tail = text[text.rfind("\x1b") :]
            self._unfinished = tail if _PASTE_END.startswith(tail) else ""
        self._pasted = (self._pasted + text.removesuffix(self._unfinished))[: LONGEST_PASTE + 1]
        is_usable = has_ended and 0 < len(self._pasted) <= LONGEST_PASTE
        return [_PASTE_START + self._pasted] if is_usable else []

    def _reports_in(self, flood: str) -> list[str]:
        if not flood.startswith("\x1b"):
            self._flooded_at = self._heard_at
        return [report[0] for report in _REPORT.finditer(flood)]

    def _typed(self, text: str) -> list[str]:
        found = list(_TOKEN.finditer(text))
        if found and found[-1].lastgroup:
            start = found.pop()[0]
            self._unfinished = start[:32] + start[32:][-32:]  # its two ends are enough to finish it
        return [token[0] for token in found]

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
        if typed > FLOOD or (typed and self._in_a_flood):
            self._flooded_at = at
            return [item for item in heard if not isinstance(item, Key)]
        return heard

    def _take_for_escape(self) -> list[Heard]:
        """Gives the Esc key. `_unfinished` keeps the Esc, in case a sequence does follow."""
        self.due = NEVER
        return [] if self._in_a_flood else [Key("escape", self._heard_at, "press", self._source)]
