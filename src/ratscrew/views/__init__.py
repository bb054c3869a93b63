"""Pure functions from what is visible and a size to styled lines."""
