"""What a test needs that not every system has."""

import os
import sys

import pytest

ON_WINDOWS = sys.platform == "win32"
needs_posix = pytest.mark.skipif(ON_WINDOWS, reason="it needs sh, a symbolic link or a named pipe")
removes_an_open_file = pytest.mark.skipif(ON_WINDOWS, reason="Windows does not allow that")


def make_folder_or_skip(parent, name: bytes):
    """A Mac and Windows refuse a name that is not UTF-8, and Windows refuses a line break."""
    try:
        folder = parent / os.fsdecode(name)
        folder.mkdir(parents=True)
    except (OSError, UnicodeError):
        pytest.skip("this disk refuses such a name")
    return folder
