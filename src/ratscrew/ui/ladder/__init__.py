"""The ladder: ten CPU opponents to beat in turn."""
