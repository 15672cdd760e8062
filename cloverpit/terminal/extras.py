"""Optional parts of the install."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from cloverpit.errors import RunError


@contextmanager
def needs_extra(extra: str, purpose: str) -> Iterator[None]:
    """Wrap the imports that need the extra, to say how to install it when they fail."""
    try:
        yield
    except ImportError as error:
        remedy = f'In a copy of the source, run: pip install ".[{extra}]"'
        if getattr(sys, "frozen", False):
            remedy = f"This app leaves it out. {remedy}"
        message = f"{purpose} needs the optional extra cloverpit[{extra}] ({error}).\n{remedy}"
        raise RunError(message) from None
