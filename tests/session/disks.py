"""What can go wrong under a session: the disk, its files, and the process."""

import errno
import os
import re
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from cloverpit.storage.atomic import FrameWriter


class Killed(BaseException):
    """Nothing in the game catches it, so nothing after it is written."""


@contextmanager
def _no_writes(code):
    real_open = Path.open

    def fail_to_write(path, mode="r", *args, **options):
        if "w" in mode:
            raise OSError(code, os.strerror(code))
        return real_open(path, mode, *args, **options)

    with patch.object(Path, "open", fail_to_write):
        yield


def full_disk():
    return _no_writes(errno.ENOSPC)


@contextmanager
def read_only():
    """Tests may run as root, whom permissions do not stop."""
    refusal = OSError(errno.EROFS, "Read-only file system")
    with _no_writes(errno.EROFS), patch("filelock.FileLock.acquire", side_effect=refusal):
        yield


@contextmanager
def killed_after(changes):
    """Raises `Killed` in place of the next write or move, once this many have been made."""
    left, real_write, real_rename = [changes], FrameWriter.write, Path.rename

    def counted(real):
        def change(*arguments):
            if not left[0]:
                raise Killed
            left[0] -= 1
            return real(*arguments)

        return change

    with (
        patch.object(FrameWriter, "write", counted(real_write)),
        patch.object(Path, "rename", counted(real_rename)),
    ):
        yield


def kill(session):
    kill_folder(session._folder)


def kill_folder(folder):
    """Frees the lock, as the system would, and drops whatever was waiting to be written."""
    folder._forget_waiting()
    folder.close()


def settle(session):
    """Until the backups, which a thread writes, have caught up."""
    session._folder._writer.wait()


def change_digit(raw, at):
    """`at` counts the file's digits, and wraps round."""
    digits = [found.start() for found in re.finditer(rb"\d", raw)]
    if not digits:
        return raw
    place = digits[at % len(digits)]
    return raw[:place] + b"%d" % ((int(raw[place : place + 1]) + 1) % 10) + raw[place + 1 :]


def damage(path, kind, at=0):
    raw = path.read_bytes()
    path.unlink()
    if kind != "missing":
        path.write_bytes({"empty": b"", "cut short": raw[: len(raw) // 2]}.get(kind, raw))
    if kind == "digit":
        path.write_bytes(change_digit(raw, at))


DAMAGE = ("missing", "empty", "cut short", "digit")
