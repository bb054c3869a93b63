"""State machines: events go in, effects come out. None touches a clock, a file or a terminal."""
