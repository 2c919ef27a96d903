"""A disk that misbehaves on demand."""

import errno
import os
from contextlib import contextmanager
from unittest.mock import patch


@contextmanager
def failing(owner, name, code=errno.EACCES, times=None, only=""):
    """Make a function raise OSError: ``times`` times or throughout, for a path that holds ``only``."""
    real, left = getattr(owner, name), [times]

    def fail(*args, **kwargs):
        if only in str(args[0]) and left[0] != 0:
            left[0] = left[0] and left[0] - 1
            raise OSError(code, os.strerror(code))
        return real(*args, **kwargs)

    with patch.object(owner, name, fail):
        yield


def full_disk():
    return failing(os, "fsync", errno.ENOSPC)
