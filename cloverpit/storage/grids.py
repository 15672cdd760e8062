"""Grids as they are typed: symbols with `,` between cells and `/` between rows."""

import io
import re
from collections.abc import Iterator, Mapping

from cloverpit.core.symbols import COLUMNS, ROWS, Grid, Symbol
from cloverpit.errors import InputError
from cloverpit.storage.overlay import as_word
from cloverpit.storage.text import did_you_mean, encoding_of, quoted

LONGEST_LINE = 4096

_BETWEEN_CELLS = ",;\t"  # spreadsheets save any of these
_AROUND = " \"'“”‘’\u00a0\u200b\ufeff\n\x1a"


def parse_grid(text: str, symbols: Mapping[str, Symbol]) -> Grid:
    """A cell is a symbol's id or its name, in any letter case."""
    known = {as_word(symbol.name): key for key, symbol in symbols.items()}
    known |= {key: key for key in symbols}
    rows = text.strip(_AROUND + _BETWEEN_CELLS + "/").split("/")
    if len(rows) != ROWS:
        raise InputError(
            f"expected {ROWS} rows with / between them, found {len(rows)} in {quoted(text.strip())}"
        )
    grid = []
    for number, row in enumerate(rows, start=1):
        cells = re.split(f"[{_BETWEEN_CELLS}]", row.strip(_AROUND + _BETWEEN_CELLS))
        if len(cells) != COLUMNS:
            expected = f"expected {COLUMNS} cells with , between them"
            raise InputError(f"row {number}: {expected}, found {len(cells)}")
        words = [as_word(cell.strip(_AROUND)) for cell in cells]
        for at, word in enumerate(words):
            if word not in known:
                unknown = f"unknown symbol {quoted(cells[at])}; {did_you_mean(word, symbols)}"
                raise InputError(f"row {number}, cell {at + 1}: {unknown}")
        grid.append(tuple(known[word] for word in words))
    return tuple(grid)


def read_grids(stream: io.BufferedReader, symbols: Mapping[str, Symbol]) -> Iterator[Grid]:
    """One grid a line, each as soon as it arrives. Blank lines and # comments are passed over."""
    text = io.TextIOWrapper(stream, encoding_of(stream.peek(4)[:4]), errors="replace")
    for number, line in enumerate(iter(lambda: text.readline(LONGEST_LINE + 1), ""), start=1):
        try:
            if len(line) > LONGEST_LINE:
                raise InputError(f"over the limit of {LONGEST_LINE:,} characters")
            written = line.partition("#")[0]
            if written.strip(_AROUND + _BETWEEN_CELLS):
                yield parse_grid(written, symbols)
        except InputError as error:
            raise InputError(f"line {number}: {error}") from None
