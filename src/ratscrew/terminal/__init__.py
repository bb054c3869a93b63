"""Terminals: keys in, frames out. Only this package imports blessed."""

from ratscrew.deferred import deferring

# These are a third of the time that blessed takes to load.
with deferring("asyncio", "unittest", "unittest.mock"):
    import blessed  # noqa: F401
