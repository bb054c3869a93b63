"""Saved games, replays and statistics."""
