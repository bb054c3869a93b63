"""All that a player sees and presses."""
