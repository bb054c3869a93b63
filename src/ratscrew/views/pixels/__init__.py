"""The same screens in pixels, two to a cell, for a terminal with 256 colours and room."""
