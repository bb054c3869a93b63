"""Drawing that knows nothing of screens: the canvas, cards and pictures."""
