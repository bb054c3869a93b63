"""The table's drawing, which games, drills, the lesson and replays share."""
