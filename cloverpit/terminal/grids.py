"""Grids as they are typed: symbols with `,` between cells and `/` between rows."""

import io
import re
from collections.abc import Iterator, Mapping
from json import detect_encoding
from typing import NamedTuple

from cloverpit.core.symbols import Grid
from cloverpit.errors import InputError
from cloverpit.mods.overlay import as_word
from cloverpit.text.plain import did_you_mean, quoted

MAX_LINE_LENGTH = 4096

_BETWEEN_CELLS = ",;\t"  # spreadsheets save any of these
_AROUND = " \"'“”‘’\u00a0\u200b\ufeff\n\x1a"


class GridForm(NamedTuple):
    rows: int
    columns: int
    names: Mapping[str, str]  # by symbol id


def parse_grid(text: str, form: GridForm) -> Grid:
    """A cell is a symbol's id or its name, in any letter case."""
    known = {as_word(name): key for key, name in form.names.items()}
    known |= {key: key for key in form.names}
    rows = text.strip(_AROUND + _BETWEEN_CELLS + "/").split("/")
    if len(rows) != form.rows:
        expected = f"expected {form.rows} rows with / between them"
        raise InputError(f"{expected}, found {len(rows)} in {quoted(text.strip())}")
    grid = []
    for number, row in enumerate(rows, start=1):
        cells = re.split(f"[{_BETWEEN_CELLS}]", row.strip(_AROUND + _BETWEEN_CELLS))
        if len(cells) != form.columns:
            expected = f"expected {form.columns} cells with , between them"
            raise InputError(f"row {number}: {expected}, found {len(cells)}")
        words = [as_word(cell.strip(_AROUND)) for cell in cells]
        for at, word in enumerate(words):
            if word not in known:
                unknown = f"unknown symbol {quoted(cells[at])}; {did_you_mean(word, form.names)}"
                raise InputError(f"row {number}, cell {at + 1}: {unknown}")
        grid.append(tuple(known[word] for word in words))
    return tuple(grid)


def read_grids(stream: io.BufferedReader, form: GridForm) -> Iterator[Grid]:
    """One grid a line, each as soon as it arrives. Blank lines and # comments are skipped."""
    text = io.TextIOWrapper(stream, detect_encoding(stream.peek(4)[:4]), errors="replace")
    for number, line in enumerate(iter(lambda: text.readline(MAX_LINE_LENGTH + 1), ""), start=1):
        try:
            if len(line) > MAX_LINE_LENGTH:
                raise InputError(f"over the limit of {MAX_LINE_LENGTH:,} characters")
            written = line.partition("#")[0]
            if written.strip(_AROUND + _BETWEEN_CELLS):
                yield parse_grid(written, form)
        except InputError as error:
            raise InputError(f"line {number}: {error}") from None
