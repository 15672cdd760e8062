"""The standard streams, and how a failure reaches the user with or without a terminal."""

import io
import os
import sys
from contextlib import suppress
from pathlib import Path

from cloverpit.text.plain import plain

_TITLE = "Clover Pit"


def prepare_streams() -> None:
    """A name in a config must not crash a terminal that cannot show it."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # started with no console
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            # ASCII means that no locale is set, and such a terminal is UTF-8 in practice.
            encoding = "utf-8" if stream.encoding == "ascii" else None
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


def drop_output() -> None:
    """Call it after a failed write, or Python fails again as it flushes at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def report_failure(message: str) -> None:
    text = "\n".join(plain(line) for line in message.split("\n"))
    print(f"cloverpit: {text}", file=sys.stderr)
    if _was_double_clicked():
        _show_dialog(text[:1].upper() + text[1:])


def _was_double_clicked() -> bool:
    has_terminal = sys.__stderr__ is not None and sys.__stderr__.isatty()
    return getattr(sys, "frozen", False) and len(sys.argv) == 1 and not has_terminal


def _show_dialog(text: str) -> None:
    """Uses the system's own dialog, as the failure may be that Panda3D cannot open a window."""
    if sys.platform == "win32":
        import ctypes

        error_icon = 0x10
        ctypes.windll.user32.MessageBoxW(None, text, _TITLE, error_icon)
        return
    import subprocess

    alert = f'on run argv\ndisplay alert "{_TITLE}" message (item 1 of argv)\nend run'
    for command in (
        ["osascript", "-e", alert, text],
        ["zenity", "--error", "--no-markup", f"--title={_TITLE}", f"--text={text}"],
        ["kdialog", "--title", _TITLE, "--error", text],
    ):
        with suppress(OSError):
            subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
            return
