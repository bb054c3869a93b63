"""Inviting a friend on another machine."""
