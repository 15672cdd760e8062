"""Lines and tables for a terminal."""

import json
from collections.abc import Iterator, Sequence

from cloverpit.text.plain import plain


def say(text: str = "") -> None:
    print(plain(text))


def print_table(rows: Sequence[Sequence[str]]) -> None:
    """The first column is aligned to the left, and the others to the right."""
    first, *others = (max(map(len, column)) for column in zip(*rows, strict=True))
    for label, *cells in rows:
        say("   ".join([label.ljust(first), *map(str.rjust, cells, others)]).rstrip())


def section(title: str, rows: Sequence[Sequence[str]]) -> Iterator[str]:
    """A title above indented columns, or nothing if there are no rows."""
    if not rows:
        return
    cells = [[plain(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    yield title
    for row in cells:
        yield "  " + "  ".join(map(str.ljust, row, widths)).rstrip()
    yield ""


def value_text(value: object) -> str:
    """A value from a file of rules, as a modder would write it."""
    if isinstance(value, float):
        return f"{value:.4f}".rstrip("0").rstrip(".")
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
