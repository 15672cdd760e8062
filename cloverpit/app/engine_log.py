"""Passes what Panda3D and the drivers print on to the log.

They write from native code and from several threads, so they are given a temporary file, which is
read from here. A pipe could fill and block them, and Panda3D's `LineStream` has no lock.
"""

import logging
import os
import re
import tempfile
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from direct.directnotify.Notifier import Notifier
from panda3d.core import Filename, MultiplexStream, Notify, StreamWriter

if TYPE_CHECKING:
    from direct.task.Task import Task, TaskManager

_log = logging.getLogger(__name__)

_ERROR = re.compile(r"^:\S+\((error|fatal)\)|^Assertion failed")
_MAX_SPOOL_BYTES = 2**20
_MAX_COUNTED_LINES = 1000


class EngineLog:
    def __init__(self) -> None:
        self._path: Path | None = None
        try:
            descriptor, name = tempfile.mkstemp(prefix="cloverpit-", suffix=".log")
            os.close(descriptor)
            self._path = Path(name)
        except OSError as error:
            _log.warning("Panda3D's messages cannot be logged: %s", error)
        spool = self._path or Path(os.devnull)
        self._appender = spool.open("ab", buffering=0)
        self._reader = spool.open("rb", buffering=0)
        self._unfinished = b""
        self._counts: Counter[str] = Counter()

        stream = MultiplexStream()
        if self._path:
            stream.add_file(Filename.from_os_specific(str(self._path)))
        self._before = Notify.out(), Notifier.streamWriter
        Notify.ptr().set_ostream_ptr(stream, True)  # it deletes this one when given another
        Notifier.streamWriter = StreamWriter(stream, False)  # for Panda3D's Python half
        self._remove_spool()  # now, so that a kill leaves nothing; Windows refuses until `close`

    @contextmanager
    def capturing_stderr(self) -> Iterator[None]:
        """ALSA, OpenAL and Mesa print dozens of lines about what they tried, straight to stderr."""
        try:
            saved = os.dup(2)
        except OSError:  # started with no console
            saved = None
        else:
            os.dup2(self._appender.fileno(), 2)
        try:
            yield
        finally:
            if saved is not None:
                os.dup2(saved, 2)
                os.close(saved)
            self.flush()

    def flush_each_frame(self, tasks: "TaskManager") -> None:
        def flush(task: "Task") -> int:
            self.flush()
            return task.DS_cont

        tasks.add(flush, "engine log", sort=100)  # after drawing

    def flush(self) -> None:
        """Logs the lines that have been printed since the last call."""
        if not (printed := self._reader.read()):
            return
        if self._reader.tell() > _MAX_SPOOL_BYTES:
            self._appender.truncate(0)
            self._reader.seek(0)
        *lines, self._unfinished = (self._unfinished + printed).split(b"\n")
        for line in lines:
            if text := line.decode(errors="backslashreplace").rstrip():
                self._log_line(text)

    def close(self) -> None:
        stream, Notifier.streamWriter = self._before
        Notify.ptr().set_ostream_ptr(stream, False)
        with suppress(OSError):
            self._appender.write(b"\n")  # ends an unfinished line
        self.flush()
        self._appender.close()
        self._reader.close()
        self._remove_spool()

    def _log_line(self, line: str) -> None:
        """An error that comes with every frame must not push all else out of the log."""
        if len(self._counts) > _MAX_COUNTED_LINES:
            self._counts.clear()
        self._counts[line] += 1
        count = self._counts[line]
        level = logging.ERROR if _ERROR.match(line) else logging.WARNING
        if count == 1:
            _log.log(level, "%s", line)
        elif str(count).rstrip("0") == "1":  # a power of ten
            _log.log(level, "%s (%d times)", line, count)

    def _remove_spool(self) -> None:
        if self._path:
            with suppress(OSError):
                self._path.unlink()
                self._path = None
