"""The drill and the daily."""
