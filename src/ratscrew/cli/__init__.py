"""The `ratscrew` command. It imports nothing until it can catch a Ctrl-C."""


def main(argv: "list[str] | tuple[str, ...] | None" = None) -> int:
    """Runs a command, and gives its exit status."""
    import gc

    gc.disable()  # start-up makes no garbage, and looking for it takes a tenth of the time
    try:
        from ratscrew.cli.run import run

        return run(argv)
    except (KeyboardInterrupt, RuntimeError) as error:
        # Python 3.11 wraps an interrupt that comes while a class is being made.
        if not isinstance(error.__cause__ or error, KeyboardInterrupt):
            raise
        return 130
    finally:
        gc.freeze()  # or Python would look through it all once more on its way out
        gc.enable()
