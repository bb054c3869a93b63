"""The real terminal: keys in, frames out. Only this package imports blessed."""

import os

# Read by blessed as it is imported. Its own 10 s is long to wait for a terminal that never answers.
os.environ.setdefault("BLESSED_QUERY_TIMEOUT_SECONDS", "0.2")
