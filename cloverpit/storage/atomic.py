"""Writing a file so that it is always the whole of its old content, or the whole of its new."""

import logging
import os
import sys
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

_log = logging.getLogger(__name__)

_MAX_HELD_OPEN = 16


def write_atomically(path: Path, content: bytes, *, durable: bool = False) -> None:
    """Safe against a killed process. `durable` adds a power cut, and waits for the disk."""
    temporary = path.with_name(path.name + ".tmp")
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with temporary.open("wb") as file:
            if sys.platform == "linux" and not durable:
                with suppress(OSError):  # unless its space is reserved, ext4 flushes on the rename
                    os.posix_fallocate(file.fileno(), 0, len(content))
            file.write(content)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        temporary.replace(path)
    except OSError:
        with suppress(OSError):
            temporary.unlink()
        raise


class FrameWriter:
    """Does in the frame only what a kill could undo. All that waits for the disk is on a thread."""

    def __init__(self) -> None:
        self._unsynced: dict[Path, tuple[bytes, Path | None]] = {}  # the newest of each file
        self._failing: set[Path] = set()
        self._replaced: deque[int] = deque()
        self._worker = ThreadPoolExecutor(max_workers=1, thread_name_prefix="saves")
        self._worker.submit(self._free_replaced)  # starts the thread now, not in the first save

    def write(self, path: Path, content: bytes, backup: Path | None) -> None:
        # A replaced file's space is freed when it is last closed, which is the slowest step of a
        # save. So it is held open for the thread to close. Windows cannot replace an open file.
        old = None
        if os.name == "posix" and len(self._replaced) < _MAX_HELD_OPEN:
            with suppress(OSError):
                old = os.open(path, os.O_RDONLY)
        try:
            write_atomically(path, content)
        except PermissionError:
            # On Windows another program may have it open. The backup then holds it against a kill.
            self._sync_later(path, content, backup)
            raise
        finally:
            if old is not None:
                self._replaced.append(old)
        self._sync_later(path, content, backup)

    def wait(self) -> None:
        """Until every write so far is on the disk, with its backup."""
        self._worker.submit(self._free_replaced).result()

    def close(self) -> None:
        self._worker.shutdown()
        self._free_replaced()

    def _sync_later(self, path: Path, content: bytes, backup: Path | None) -> None:
        self._unsynced[path] = content, backup
        self._worker.submit(self._sync, path)

    def _sync(self, path: Path) -> None:
        self._free_replaced()
        if (waiting := self._unsynced.pop(path, None)) is None:
            return
        content, backup = waiting
        try:
            if backup:
                write_atomically(backup, content, durable=True)
            if os.name == "posix":
                with path.open("rb") as file:
                    os.fsync(file.fileno())
            self._failing.discard(path)
        except OSError as error:  # the older backup stays whole, and the next start renews it
            if path not in self._failing:
                self._failing.add(path)
                _log.warning("%s could not be backed up: %s", path, error)

    def _free_replaced(self) -> None:
        while self._replaced:
            os.close(self._replaced.popleft())
