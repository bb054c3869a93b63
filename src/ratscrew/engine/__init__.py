"""The rules, as pure values: no clock, file or terminal."""
