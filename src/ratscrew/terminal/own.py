"""The terminal that the program was started in."""

import os
import sys
from collections.abc import Mapping

from ratscrew.terminal.terminal import Terminal, TerminalOptions


def own_terminal(options: TerminalOptions) -> Terminal:
    if sys.platform == "win32":
        from ratscrew.terminal.windows import WindowsInput, WindowsOutput

        keys = WindowsInput()
        # The console is the same whatever a shell such as Git Bash has put in TERM or LANG.
        environment = {"TERM": "vtwin10", "NO_COLOR": os.environ.get("NO_COLOR", "")}
        # It reports releases itself, and with the kitty protocol on may send some twice.
        options = options._replace(key_releases=False)
        options = options._replace(may_lack_symbols=may_be_classic_console(os.environ))
        return Terminal(keys, WindowsOutput(keys), environment, options)
    from ratscrew.terminal.posix import PosixInput, PosixOutput

    screen = PosixOutput(1, sys.stdout.encoding)
    return Terminal(PosixInput(0, sys.stdin.encoding), screen, os.environ, options)


def may_be_classic_console(environment: Mapping[str, str]) -> bool:
    """VS Code sets the second of these. Windows Terminal sets the first, but not always."""
    return not (environment.get("WT_SESSION") or environment.get("TERM_PROGRAM"))
