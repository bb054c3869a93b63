"""Styled cells, their widths, and wording."""
