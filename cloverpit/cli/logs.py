"""Where a command's log goes, and the log of a bug."""

import logging
from argparse import Namespace
from contextlib import AbstractContextManager
from pathlib import Path

from cloverpit.errors import InputError
from cloverpit.storage import default_data_dir
from cloverpit.storage.log import log_path, logging_to
from cloverpit.text.plain import reason

_log = logging.getLogger(__name__)

_NEVER_WRITE_TO_DATA_DIR = ("screenshot", "gallery", "bench")


def command_log(args: Namespace) -> AbstractContextManager[None]:
    if chosen := getattr(args, "log", None):
        try:
            chosen.open("ab").close()
        except OSError as error:
            raise InputError(f"{chosen}: cannot write the log: {reason(error)}") from None
        return logging_to(chosen)
    data_dir = _own_data_dir(args)
    return logging_to(log_path(data_dir) if data_dir else None)


def log_bug(error: Exception, args: Namespace) -> str:
    """Returns what to tell the user."""
    from cloverpit.storage.crash_log import crash_report, write_crash_log

    _log.error("A bug stopped the program", exc_info=error)
    log = write_crash_log(error, _own_data_dir(args))
    details = f"The details are in {log}" if log else crash_report(error)
    return (
        f"a bug of ours stopped the program ({type(error).__name__}). Saves are whole.\n{details}"
    )


def _own_data_dir(args: Namespace) -> Path | None:
    if getattr(args, "command", None) in _NEVER_WRITE_TO_DATA_DIR:
        return None
    return getattr(args, "data_dir", None) or default_data_dir()
