"""Sets up Linux's allocators, so that Panda3D and Python can allocate on two threads at once.

Panda3D's Linux wheels carry an allocator of their own. It and the C library's each grow their heap
with `sbrk`, under separate locks, so two threads can be handed the same pages. Where `sbrk` fails,
both use `mmap`, which is safe.
"""

import ctypes
import gc
import mmap
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

_FAILED = -1
_NO_ACCESS = 0
_TRIES = 3  # the break can move between reading it and fencing it
_M_MMAP_THRESHOLD = -3
_LARGE_BLOCK = 2**20


@cache
def prepare_heap() -> None:
    """Call this before starting a thread."""
    if sys.platform == "linux":
        libc = ctypes.CDLL(None)
        _fence_program_break(libc)
        # Else glibc keeps the space of freed pictures, about 60 MB.
        libc.mallopt(_M_MMAP_THRESHOLD, _LARGE_BLOCK)


def release_freed_memory() -> None:
    """glibc keeps the gaps that dropped models and screens leave in its heap, about 17 MB."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


def _fence_program_break(libc: ctypes.CDLL) -> None:
    word, page = ctypes.c_ssize_t, mmap.PAGESIZE
    libc.sbrk.restype = libc.mmap.restype = word
    for _ in range(_TRIES):
        # Memory at the top that neither owns also stops either from moving the break down.
        if libc.sbrk(word(page + -libc.sbrk(word(0)) % page)) == _FAILED:
            return
        flags = mmap.MAP_PRIVATE | mmap.MAP_ANONYMOUS
        libc.mmap(word(libc.sbrk(word(0))), word(page), _NO_ACCESS, flags, -1, word(0))


@contextmanager
def without_collections() -> Iterator[None]:
    """Keeps what is loaded out of garbage collection, which would slow the start and frames."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def collect_frozen() -> None:
    gc.unfreeze()
    gc.collect()
    gc.freeze()
