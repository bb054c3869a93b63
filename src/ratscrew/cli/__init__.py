"""The `ratscrew` command. It loads a layer only when the command needs it."""

import sys
from collections.abc import Sequence


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command, and give its exit status."""
    try:
        return _run(sys.argv[1:] if argv is None else argv)
    except KeyboardInterrupt:
        return 130


def _run(argv: Sequence[str]) -> int:
    from ratscrew.cli.arguments import parse
    from ratscrew.cli.output import Failure, discard_output, warn

    try:
        command, args = parse(argv)
        if command in ("play", "learn", "resume") or (command == "replay" and not args.json):
            from ratscrew.cli import interactive

            getattr(interactive, command)(args)
        else:
            from ratscrew.cli import printing

            getattr(printing, command)(args)
    except Failure as failure:
        warn(str(failure))
        return failure.status
    except EOFError:  # the terminal was closed
        return 129
    except OSError as error:
        if not isinstance(error, BrokenPipeError):
            warn(f"{error.filename or 'the output'}: {error.strerror}")
        discard_output()
        return 1
    return 0
