"""One loop for each screen: show a view, wait for a key, act on it."""
