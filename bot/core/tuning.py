"""Interpreter and allocator settings that keep the process quick and small."""

import ctypes
import gc
import platform
import sys
from collections.abc import Callable
from typing import TypeVar

Value = TypeVar("Value")

_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8  # from malloc.h
_glibc = (
    ctypes.CDLL(None)
    if sys.platform == "linux" and platform.libc_ver()[0] == "glibc"
    else None
)


def apply() -> None:
    # The loop must win the GIL back from a busy lane after every socket call. The
    # default wait is 5 ms.
    sys.setswitchinterval(0.001)
    gc.freeze()  # the imported modules need never be scanned again
    # Else glibc keeps a heap for each thread, and holds on to file-sized blocks.
    if _glibc:
        _glibc.mallopt(_M_ARENA_MAX, 1)
        _glibc.mallopt(_M_MMAP_THRESHOLD, 2**19)


def after_tidying(work: Callable[[], Value]) -> Value:
    """So that heavy work's peak does not stand on what earlier work left behind."""
    gc.collect()
    if _glibc:
        _glibc.malloc_trim(0)
    return work()
