"""The first screen, the options and the players."""
