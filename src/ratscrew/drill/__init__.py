"""A drill in time. Nothing here reads a clock: times are given, in milliseconds."""
