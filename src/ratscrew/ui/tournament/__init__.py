"""A tournament: three to eight people, two at a time."""
