"""The log: what is logged under `cloverpit`, and Python's warnings, in a file of bounded size."""

import logging
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path

MAX_BYTES = 256 * 1024  # for the log, and again for the one older part that is kept
_FORMAT = "%(asctime)s [%(process)d] %(levelname)s %(name)s: %(message).20000s"


def log_path(data_dir: Path) -> Path:
    return data_dir / "logs" / "cloverpit.log"


@contextmanager
def logging_to(path: Path | None) -> Iterator[None]:
    """The file and its folder are made by the first record. With no path, nothing is kept."""
    handler = _SharedLog(path) if path else logging.NullHandler()
    loggers = [logging.getLogger(name) for name in ("cloverpit", "py.warnings")]
    for logger in loggers:
        logger.addHandler(handler)
        logger.setLevel(logging.INFO)
    logging.captureWarnings(True)
    try:
        yield
    finally:
        logging.captureWarnings(False)
        for logger in loggers:
            logger.removeHandler(handler)
            logger.setLevel(logging.NOTSET)
        handler.close()


class _SharedLog(RotatingFileHandler):
    """Open only while a record is written, so that two copies of the game can share it."""

    def __init__(self, path: Path) -> None:
        super().__init__(
            path,
            maxBytes=MAX_BYTES,
            backupCount=1,
            encoding="utf-8",
            errors="backslashreplace",
            delay=True,
        )
        self.setFormatter(logging.Formatter(_FORMAT))

    def emit(self, record: logging.LogRecord) -> None:
        with suppress(OSError):  # then the file cannot be opened either
            Path(self.baseFilename).parent.mkdir(parents=True, exist_ok=True)
        super().emit(record)
        stream, self.stream = self.stream, None
        if stream:
            with suppress(OSError):  # on a full disk, closing tries the write again
                stream.close()

    def rotate(self, source: str, dest: str) -> None:
        try:
            super().rotate(source, dest)
        except PermissionError:  # Windows cannot rename a file that any program has open
            shutil.copyfile(source, dest)
            os.truncate(source, 0)

    def handleError(self, record: logging.LogRecord) -> None:  # noqa: N802
        """The record is dropped. The default would print a traceback to the terminal."""
