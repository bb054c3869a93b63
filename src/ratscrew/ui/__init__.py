"""The interface. It is pure: events go in, and effects and frames come out."""
