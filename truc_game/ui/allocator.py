"""Has glibc give freed pictures back to the system. By default it keeps them, in a pool for each thread."""

import ctypes
import sys
from functools import cache

_MMAP_THRESHOLD, _ARENA_MAX = -3, -8  # from malloc.h


@cache
def _glibc() -> ctypes.CDLL | None:
    library = ctypes.CDLL(None) if sys.platform == "linux" else None
    return library if hasattr(library, "malloc_trim") else None


def be_frugal() -> None:
    if glibc := _glibc():
        glibc.mallopt(_MMAP_THRESHOLD, 128 * 1024)
        glibc.mallopt(_ARENA_MAX, 1)


def give_back() -> None:
    if glibc := _glibc():
        glibc.malloc_trim(0)
