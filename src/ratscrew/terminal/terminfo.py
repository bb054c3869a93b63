"""What kind of terminal an environment describes."""

import io
import os
import re
from collections.abc import Mapping

import blessed


def describe(environment: Mapping[str, str]) -> blessed.Terminal:
    """A blessed Terminal on no real stream. It names keys and makes sequences, and never waits."""
    kind = environment.get("TERM", "")
    if kind == "xterm" and ("XTERM_VERSION" in environment or "COLORTERM" in environment):
        kind = "xterm-256color"
    # To blessed, NO_COLOR means no cursor movement either. The palette leaves the colour out.
    # It would also take our own TERM for a kind that it doesn't know.
    hidden = {name: os.environ.pop(name) for name in ("NO_COLOR", "TERM") if name in os.environ}
    try:
        known = kind if re.fullmatch(r"[a-z][\w.+-]{0,40}", kind, re.ASCII) else None
        return blessed.Terminal(known, io.StringIO(), force_styling=True)
    finally:
        os.environ.update(hidden)


def is_macos_terminal(environment: Mapping[str, str]) -> bool:
    """tmux puts its own name in TERM_PROGRAM, but leaves that of the application around it."""
    program = environment.get("TERM_PROGRAM", "tmux")
    is_its_child = environment.get("__CFBundleIdentifier") == "com.apple.Terminal"
    return program == "Apple_Terminal" or (program == "tmux" and is_its_child)
