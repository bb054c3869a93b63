"""Players, their settings and their history, as plain values."""
