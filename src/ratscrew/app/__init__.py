"""The only loop, and the carrying out of what screens ask for."""
