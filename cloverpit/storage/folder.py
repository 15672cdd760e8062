"""The player's data folder: who may write to it, and what the player must be told about it."""

import os
import shutil
from itertools import count
from pathlib import Path

from cloverpit.storage.atomic import FrameWriter, write_atomically
from cloverpit.storage.lock import BusyError, Lock
from cloverpit.storage.text import reason


class DataFolder:
    """Files are named by their path inside the folder. With no root, nothing is kept."""

    def __init__(self, root: Path | None) -> None:
        self.root = root
        self.is_in_use_elsewhere = False
        self._lock: Lock | None = None
        self._writer: FrameWriter | None = None
        self._notices: dict[str, str | None] = {}  # by topic; None once it has been taken
        if root is None:
            return
        try:
            root.mkdir(parents=True, exist_ok=True)
            self._lock = Lock(root / "lock")
            self._writer = FrameWriter()
        except BusyError:
            self.is_in_use_elsewhere = True
            self.tell("Another copy of Clover Pit is open, so this one will not save.")
        except OSError as error:
            self._cannot_save(error)

    @property
    def can_write(self) -> bool:
        return self._lock is not None

    def tell(self, notice: str, topic: str | None = None) -> None:
        """Each topic is told once."""
        self._notices.setdefault(topic or notice, notice)

    def take_notices(self) -> list[str]:
        untold = [notice for notice in self._notices.values() if notice]
        self._notices = dict.fromkeys(self._notices)
        return untold

    def names(self, pattern: str) -> list[str]:
        if self.root is None:
            return []
        try:
            return sorted(
                path.relative_to(self.root).as_posix() for path in self.root.glob(pattern)
            )
        except OSError:
            return []

    def newest(self, pattern: str) -> str | None:
        """The name of the matching file that was written last."""
        if (root := self.root) is None:
            return None
        try:
            return max(self.names(pattern), key=lambda name: (root / name).stat().st_mtime_ns)
        except (OSError, ValueError):
            return None

    def read(self, name: str, most_bytes: int) -> bytes | None:
        """None if there is no such file. Other failures are raised: the file may be a good one."""
        if self.root is None:
            return None
        try:
            with (self.root / name).open("rb") as file:
                return file.read(min(most_bytes, os.fstat(file.fileno()).st_size))
        except (FileNotFoundError, NotADirectoryError):
            return None

    def write(self, name: str, content: bytes, *, backup: bool = True) -> bool:
        """Returns once a kill can no longer undo the write. The backup follows on its own."""
        if self.root is None or self._writer is None:
            return False
        try:
            copy = self.root / backup_name(name) if backup else None
            self._writer.write(self.root / name, content, copy)
        except OSError as error:
            self._cannot_save(error)
            return False
        return True

    def set_aside(self, name: str, replacement: bytes | None) -> str | None:
        """Keep a damaged file under a name of its own. None if that could not be done."""
        if self.root is None or self._lock is None:
            return None
        path = self.root / name
        try:
            names = (f"damaged/{name.replace('/', '-')}.{number}" for number in count(1))
            aside = next(free for free in names if not (self.root / free).exists())
            (self.root / aside).parent.mkdir(exist_ok=True)
            if replacement is None:
                path.rename(self.root / aside)
            else:
                # Not a rename: a kill just after one would look as if the player deleted the file.
                shutil.copyfile(path, self.root / aside)
                write_atomically(path, replacement)
        except OSError as error:
            self._cannot_save(error)
            return None
        return aside

    def close(self) -> None:
        if self._writer and self._lock:
            self._writer.close()
            self._lock.release()
        self._writer = self._lock = None

    def _cannot_save(self, error: OSError) -> None:
        why = "it is a file" if isinstance(error, FileExistsError) else reason(error)
        self.tell(f"Cannot save in {self.root}: {why}. You can play on.", topic="cannot save")


def backup_name(name: str) -> str:
    return f"backup/{name}"
