"""What outlasts a run: settings, recordings, and the statistics derived from them."""
