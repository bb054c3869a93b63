"""A game being played: its table, its pause and its end screen."""
