"""The player's data folder: who may write to it, and what the player must be told about it."""

import os
import posixpath
from contextlib import suppress
from fnmatch import fnmatchcase
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout

from cloverpit.core.messages import Joined, Message, msg
from cloverpit.storage import fresh_start
from cloverpit.storage.atomic import FrameWriter
from cloverpit.storage.formats import MAX_BYTES
from cloverpit.storage.outbox import Move, Outbox, Write
from cloverpit.text.messages import render, tr
from cloverpit.text.plain import reason

_ANOTHER_COPY = msg("Another copy of Clover Pit is open. This one will take over when it closes.")
_CANNOT_SAVE = "cannot save"


class DataFolder:
    """Files are named by their path inside the folder. With no root, nothing is kept.

    A change that cannot be made yet waits for `catch_up`, and reads see it meanwhile.
    """

    def __init__(self, root: Path | None) -> None:
        self.root = root
        self.is_in_use_elsewhere = False
        self.has_unlisted_replays = False  # of runs that ended while nothing could be saved
        self._outbox = Outbox(root or Path())
        self._lock: FileLock | None = None
        self._writer: FrameWriter | None = None
        self._error: OSError | None = None
        self._never_saved = ""
        # By topic. A notice is None once it has been taken.
        self._notices: dict[object, Message | Joined | None] = {}
        self._is_closed = root is None
        self._take_lock()

    @property
    def unsaved(self) -> str:
        """Why something is not on disk. Empty if everything is."""
        if self.is_in_use_elsewhere:
            return ""
        return _why(self._error) if self._error and self._outbox else self._never_saved

    def tell(self, message: Message | Joined, topic: str | None = None) -> None:
        """Each topic is told once. What a waiting copy finds is for the other copy to mend."""
        if not self.is_in_use_elsewhere:
            self._notices.setdefault(topic or message, message)

    def withdraw(self, message: Message) -> None:
        """If it has not been told yet."""
        if self._notices.get(message):
            del self._notices[message]

    def take_notices(self) -> list[str]:
        """Only now are they translated, as the first come before the language is known."""
        untold = [render(notice) for notice in self._notices.values() if notice]
        self._notices = dict.fromkeys(self._notices)
        return untold

    def names(self, pattern: str) -> list[str]:
        """Only the last part of `pattern` may have wildcards."""
        directory, found = pattern.rpartition("/")[0], set(self._outbox.writes)
        with suppress(OSError):
            listed = os.listdir(self.root / directory) if self.root else []  # noqa: PTH208
            found.update(posixpath.join(directory, name) for name in listed)
        return sorted(name for name in found if fnmatchcase(name, pattern))

    def newest(self, pattern: str) -> str | None:
        """The name of the matching file that was written last."""
        if (root := self.root) is None:
            return None
        try:
            return max(self.names(pattern), key=lambda name: (root / name).stat().st_mtime_ns)
        except (OSError, ValueError):
            return None

    def has(self, name: str) -> bool:
        return self.root is not None and os.path.lexists(self.root / name)

    def read(self, name: str) -> bytes | None:
        """None if there is no such file. Other failures are raised: the file may be a good one."""
        if waiting := self._outbox.writes.get(name):
            return waiting.content
        if self.root is None or name in self._outbox.moves:
            return None
        try:
            with (self.root / name).open("rb") as file:
                return file.read(min(MAX_BYTES + 1, os.fstat(file.fileno()).st_size))
        except (FileNotFoundError, NotADirectoryError):
            return None

    def write(
        self, name: str, content: bytes, *, backup: bool = True, after: tuple[str, ...] = ()
    ) -> None:
        """Unless `unsaved` says why not, a kill can no longer undo it. The backup follows."""
        if self.root is not None:
            copy = backup_name(name) if backup else None
            self._outbox.writes[name] = Write(name, content, copy, after)
            self._flush()

    def forgo_write(self, why: str) -> None:
        """For a file that must not be written over."""
        self._never_saved = why

    def set_aside(self, name: str, into: str = "damaged", after: tuple[str, ...] = ()) -> str:
        """Keeps a file under a name of its own, which it gives."""
        target = self._free_name(into, name)
        self._outbox.moves[name] = Move(name, target, after)
        self._flush()
        return target

    def keep_copy(self, name: str, content: bytes) -> str:
        """As `set_aside`, for a file that must stay in its place."""
        self.write(target := self._free_name("damaged", name), content, backup=False)
        return target

    def catch_up(self) -> bool:
        """Tries again what failed. Whether another copy has just let go, so all must be reread."""
        was_waiting = self.is_in_use_elsewhere
        self._take_lock()
        if has_taken_over := was_waiting and not self.is_in_use_elsewhere:
            # All else was built on files that the other copy may have changed.
            replays = {
                name: write
                for name, write in self._outbox.writes.items()
                if name.startswith("replays/")
            }
            self._forget_waiting()
            self._outbox.writes.update(replays)
            self.has_unlisted_replays = bool(replays)
        self._flush()
        return has_taken_over

    def start_afresh(self) -> bool:
        """Whether all progress was set aside. The player is told either way."""
        if self.root is None:
            return True
        self._flush()
        if self._writer is None or self._outbox:
            return self._keep_progress(self.unsaved or tr("another copy has the folder"))
        self._writer.wait()
        return self._set_progress_aside(self.root)

    def close(self) -> None:
        """A waiting copy leaves without writing."""
        if not self.is_in_use_elsewhere:
            self.catch_up()
        if self._writer and self._lock:
            self._writer.close()
            self._lock.release()
        self._writer, self._lock, self._is_closed = None, None, True

    def _free_name(self, directory: str, name: str) -> str:
        names = (f"{directory}/{name.replace('/', '-')}.{number}" for number in count(1))
        return next(free for free in names if not self.has(free))

    def _take_lock(self) -> None:
        if self.root is None or self._lock or self._is_closed:
            return
        lock = FileLock(self.root / "lock", blocking=False, thread_local=False)
        try:
            self.root.mkdir(parents=True, exist_ok=True)
            lock.acquire()
        except Timeout:
            self.tell(_ANOTHER_COPY)
            self.is_in_use_elsewhere = True
        except OSError as error:
            self.is_in_use_elsewhere = False
            self._note(error)
        else:
            self._lock, self._writer, self.is_in_use_elsewhere = lock, FrameWriter(), False
            with suppress(OSError):
                if fresh_start.was_cut_short(self.root):
                    self._set_progress_aside(self.root)

    def _flush(self) -> None:
        if self._writer and (self._outbox or self._error):
            self._note(self._outbox.flush(self._writer))

    def _note(self, error: OSError | None) -> None:
        # On Windows this is usually a virus scanner, which has let go by the next try.
        may_pass = isinstance(error, PermissionError) and self._writer and not self._error
        self._error = error
        if error is None:
            self._notices.pop(_CANNOT_SAVE, None)
        elif not may_pass:
            notice = msg(
                "Cannot save in {folder}: {why}. You can play on. Saving catches up once it can.",
                folder=str(self.root),
                why=_why(error),
            )
            self.tell(notice, _CANNOT_SAVE)

    def _set_progress_aside(self, root: Path) -> bool:
        try:
            name = fresh_start.set_progress_aside(root)
        except OSError as error:
            return self._keep_progress(reason(error))
        self._forget_waiting()
        self.tell(
            msg(
                "You are starting afresh. Your old progress is kept in {folder}.",
                folder=str(root / name),
            )
        )
        return True

    def _keep_progress(self, why: str) -> bool:
        self._notices.pop("afresh", None)
        self.tell(
            msg("Your progress could not be set aside ({why}), so it stays.", why=why), "afresh"
        )
        return False

    def _forget_waiting(self) -> None:
        self._outbox.writes.clear()
        self._outbox.moves.clear()
        self._notices = {topic: notice for topic, notice in self._notices.items() if notice}
        self._never_saved = ""


def backup_name(name: str) -> str:
    return f"backup/{name}"


def _why(error: OSError) -> str:
    return tr("it is a file") if isinstance(error, FileExistsError) else reason(error)
