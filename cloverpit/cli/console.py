"""The terminal, or the lack of one."""

import io
import os
import sys
from pathlib import Path

from cloverpit.storage.text import plain


def prepare_streams() -> None:
    """A name in a config must not crash a terminal that cannot show it."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # started with no console
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def say(text: str = "") -> None:
    print(plain(text))


def tell_failure(message: str) -> None:
    text = "\n".join(plain(line) for line in message.split("\n"))
    print(f"cloverpit: {text}", file=sys.stderr)
