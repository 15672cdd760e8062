"""Figures in columns."""

from collections.abc import Sequence

from cloverpit.cli.console import say


def print_table(rows: Sequence[Sequence[str]]) -> None:
    """The first column is set to the left, and the others to the right."""
    first, *others = (max(map(len, column)) for column in zip(*rows, strict=True))
    for label, *cells in rows:
        say("   ".join([label.ljust(first), *map(str.rjust, cells, others)]).rstrip())
