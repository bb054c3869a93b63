"""Runs a command, loading only the layers that it needs, and turns its failure into a status."""

import errno
import gc
import io
import locale
import sys
from collections.abc import Sequence

from ratscrew.cli.arguments import PRINTING, parse
from ratscrew.cli.output import Failure, discard_output, warn
from ratscrew.storage.files import Refused


def run(argv: Sequence[str] | None) -> int:
    _use_the_locales_encoding()
    try:
        try:
            _run(sys.argv[1:] if argv is None else argv)
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except Failure as failure:
        warn(failure)
        return failure.status
    except Refused as refusal:
        warn(refusal)
        return 1
    except EOFError:  # the terminal was closed
        return 129
    except OSError as error:
        if not _is_a_closed_pipe(error):
            warn(f"{error.filename or 'the output'}: {error.strerror}")
        discard_output()
        return 1
    return 0


def _is_a_closed_pipe(error: OSError) -> bool:
    if sys.platform == "win32" and error.errno == errno.EINVAL:
        return error.filename is None
    return isinstance(error, BrokenPipeError)


def _run(words: Sequence[str]) -> None:
    command, args = parse(words)
    if command == "simulate":
        from ratscrew.cli.simulate import simulate

        gc.enable()
        simulate(args)
    elif command in PRINTING or getattr(args, "json", False):
        from ratscrew.cli import printing

        getattr(printing, command)(args)
    else:
        from ratscrew.cli import interactive

        getattr(interactive, command)(args)


def _use_the_locales_encoding() -> None:
    """Writes in the locale's encoding. From 3.15 on, Python would use UTF-8 regardless."""
    if sys.platform != "win32" and locale.setlocale(locale.LC_CTYPE) not in ("C", "POSIX"):
        for stream in (sys.stdin, sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper) and stream.isatty():
                stream.reconfigure(encoding=locale.getencoding(), errors=stream.errors)
