"""What the players have chosen and done, as plain values."""
