"""Argument types that several commands share."""

import math
import re
from argparse import ArgumentTypeError
from contextlib import suppress
from pathlib import Path

from cloverpit.text.plain import composed

MAX_SEED_LENGTH = 200


def positive_int(text: str) -> int:
    """Also takes 10_000 and 10,000."""
    if re.fullmatch(r"\+?(\d{1,18}|\d{1,3}([,_]\d{3}){1,5})", text.strip()):
        number = int(re.sub("[,_]", "", text))
        if number > 0:
            return number
    raise ArgumentTypeError(f"expected a whole number of 1 or more, not {text[:40]!r}")


def degrees(text: str) -> float:
    with suppress(ValueError):
        if math.isfinite(angle := float(text)):
            return angle
    raise ArgumentTypeError(f"expected a number of degrees, not {text[:40]!r}")


def seed_text(text: str) -> str:
    """Any text is a seed. Letter case and spaces count."""
    if not text.strip():
        raise ArgumentTypeError("expected some text as the seed")
    if len(text) > MAX_SEED_LENGTH:
        raise ArgumentTypeError(f"expected a seed of at most {MAX_SEED_LENGTH} characters")
    try:
        text.encode()
    except UnicodeEncodeError:
        raise ArgumentTypeError("the seed is not text in this terminal's encoding") from None
    return composed(text)


def setup_choice(text: str) -> tuple[str, int | str]:
    """Such as `stake=3`."""
    if not (match := re.fullmatch(r"\s*(\w{1,40})\s*=\s*(\w{1,40})\s*", text.lower(), re.ASCII)):
        raise ArgumentTypeError(f"expected KEY=VALUE, such as stake=3, not {text[:40]!r}")
    return match[1], int(match[2]) if match[2].isdigit() else match[2]


def user_path(text: str) -> Path:
    """Expands `~`, which no shell does after `--config=`, and Windows' shell never does."""
    if not text:
        raise ArgumentTypeError("expected a path, but it is empty")
    try:
        return Path(text).expanduser()
    except RuntimeError:  # a name that only looks like ~user
        return Path(text)
