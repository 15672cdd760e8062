"""Makes it safe for Panda3D and Python to allocate on two threads at once.

Panda3D's Linux wheels carry an allocator of their own. It and the C library's each grow their heap
with `sbrk`, under separate locks, so two threads can be handed the same pages. Where `sbrk` fails,
both use `mmap`, which is safe.
"""

import ctypes
import mmap
import sys
from functools import cache

_FAILED = -1
_NO_ACCESS = 0
_TRIES = 3  # the break can move between reading it and fencing it


@cache
def fence_program_break() -> None:
    """Call this before starting a thread."""
    if sys.platform != "linux":
        return
    libc, word, page = ctypes.CDLL(None), ctypes.c_ssize_t, mmap.PAGESIZE
    libc.sbrk.restype = libc.mmap.restype = word
    for _ in range(_TRIES):
        # Memory at the top that neither owns also stops either from moving the break down.
        if libc.sbrk(word(page + -libc.sbrk(word(0)) % page)) == _FAILED:
            return
        flags = mmap.MAP_PRIVATE | mmap.MAP_ANONYMOUS
        libc.mmap(word(libc.sbrk(word(0))), word(page), _NO_ACCESS, flags, -1, word(0))
