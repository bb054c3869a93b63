"""Sound, made and played in a process of its own, where it can never hold up a key."""
