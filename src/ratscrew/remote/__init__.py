"""A seat for a friend over SSH. It needs the extra `remote`, and only hosting loads it."""
