"""The log of a bug of ours, for the player to send in."""

import os
import platform
import sys
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from cloverpit import __version__
from cloverpit.storage.log import log_path


def crash_report(error: BaseException) -> str:
    return (
        f"Clover Pit {__version__}, Python {platform.python_version()}, {platform.platform()}\n"
        f"Arguments: {sys.argv[1:]}\n\n{''.join(traceback.format_exception(error))}"
    )


def write_crash_log(error: BaseException, data_dir: Path | None) -> Path | None:
    """In `data_dir`, or else in the temporary folder. None if there is nowhere to write."""
    name = f"crash-{datetime.now():%Y-%m-%d-%H%M%S}-{os.getpid()}.log"
    for folder in (log_path(data_dir).parent, None) if data_dir else (None,):
        with suppress(OSError):
            path = (folder or Path(tempfile.mkdtemp(prefix="cloverpit-"))) / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(crash_report(error), encoding="utf-8", errors="backslashreplace")
            return path.absolute()
    return None
