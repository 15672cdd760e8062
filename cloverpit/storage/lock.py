"""A lock that the operating system holds for a process, and so frees when that process dies."""

import errno
import os
import sys
from pathlib import Path

if sys.platform == "win32":
    import msvcrt

    def _take(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _take(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


class BusyError(Exception):
    """Another process holds the lock."""


class Lock:
    def __init__(self, path: Path) -> None:
        self._file = os.fdopen(os.open(path, os.O_RDWR | os.O_CREAT, 0o666), "rb", buffering=0)
        try:
            _take(self._file.fileno())
        except OSError as error:
            # Any other error is a network drive with no locks, where saving still beats not saving.
            if error.errno in (errno.EAGAIN, errno.EACCES):
                self._file.close()
                raise BusyError from None

    def release(self) -> None:
        self._file.close()
