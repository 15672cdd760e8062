"""Writing a file so that it is always the whole of its old content, or the whole of its new."""

import os
import threading
from contextlib import suppress
from pathlib import Path


def write_atomically(path: Path, content: bytes, *, durable: bool = False) -> None:
    """Safe against a killed process. `durable` adds a power cut, and waits for the disk."""
    temporary = path.with_name(path.name + ".tmp")
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with temporary.open("wb") as file:
            file.write(content)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        temporary.replace(path)
    except OSError:
        with suppress(OSError):
            temporary.unlink()
        raise


class BackgroundWriter:
    """Writes durably on a thread of its own, as a disk can take many frames to answer."""

    def __init__(self) -> None:
        self._waiting: dict[Path, bytes] = {}  # only the newest content of each file
        self._guard = threading.Lock()
        self._thread: threading.Thread | None = None

    def write(self, path: Path, content: bytes) -> None:
        with self._guard:
            self._waiting[path] = content
            if self._thread is None:
                self._thread = threading.Thread(target=self._drain, name="backups")
                self._thread.start()

    def finish(self) -> None:
        if thread := self._thread:
            thread.join()

    def _drain(self) -> None:
        while True:
            with self._guard:
                if not self._waiting:
                    self._thread = None
                    return
                path = next(iter(self._waiting))
                content = self._waiting.pop(path)
            with suppress(OSError):  # the older copy stays whole
                write_atomically(path, content, durable=True)
