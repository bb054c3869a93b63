"""Which game comes next: a rematch, a step of the ladder, or the next game of a tournament."""
