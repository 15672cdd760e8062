"""What a grid pays."""

from collections.abc import Mapping
from functools import cache
from operator import itemgetter
from typing import Annotated, NamedTuple, TypeAlias

from pydantic import Field

from cloverpit.core.fixed import ONE, Fixed, divide_half_up
from cloverpit.core.schema import Name, Ratio, Rule
from cloverpit.core.symbols import COLUMNS, ROWS, Grid, Symbol

SHORTEST_RUN = 3
RUN_LENGTHS = range(SHORTEST_RUN, COLUMNS + 1)
COLUMN = "column"  # the `line` of a group that is a column

Cell: TypeAlias = tuple[int, int]  # row, column
Upgrades: TypeAlias = tuple[Fixed, ...]  # the extra share paid for each of RUN_LENGTHS
Row = Annotated[int, Field(ge=0, lt=ROWS)]


class Line(Rule):
    name: Name
    rows: tuple[Row, Row, Row, Row, Row]
    multiplier: Annotated[Fixed, Ratio(0.5, 1000)]


class Group(NamedTuple):
    line: str
    symbol: str
    cells: tuple[Cell, ...]
    pay: int


class PayTable:
    def __init__(
        self, symbols: Mapping[str, Symbol], lines: Mapping[str, Line], upgrades: Upgrades
    ) -> None:
        self._symbols = symbols
        self.lines = lines
        self._upgrades = upgrades
        self._readers = [
            (line_id, itemgetter(*(row * COLUMNS + at for at, row in enumerate(line.rows))))
            for line_id, line in lines.items()
        ]
        self.column_pays = {symbol: self.pay(symbol, ROWS) for symbol in symbols}
        self._line_group = cache(self._best_run)
        self._column_group = cache(self._whole_column)

    def pay(self, symbol: str, length: int, multiplier: Fixed = ONE) -> int:
        index = length - SHORTEST_RUN
        listed = self._symbols[symbol].pays[index]
        return divide_half_up(listed * multiplier * (ONE + self._upgrades[index]), ONE * ONE)

    def groups(self, grid: Grid) -> list[Group]:
        """The winning lines in the order of the rules, then the winning columns."""
        top, middle, bottom = grid
        cells = top + middle + bottom
        found = []
        for line_id, read in self._readers:
            # Every run of three in five cells passes through the middle one.
            first, second, symbol, fourth, fifth = read(cells)
            if second == symbol or fourth == symbol:
                start = 2 if second != symbol else 1 if first != symbol else 0
                stop = 3 if fourth != symbol else 4 if fifth != symbol else 5
                if stop - start >= SHORTEST_RUN:
                    found.append(self._line_group(line_id, symbol, start, stop))
        for at, symbol in enumerate(top):
            if symbol == middle[at] == bottom[at]:
                found.append(self._column_group(symbol, at))
        return found

    def _whole_column(self, symbol: str, at: int) -> Group:
        cells = tuple((row, at) for row in range(ROWS))
        return Group(COLUMN, symbol, cells, self.column_pays[symbol])

    def _best_run(self, line_id: str, symbol: str, start: int, stop: int) -> Group:
        """A line pays once. Upgrades can make a shorter run the best; the longer wins a tie."""
        line = self.lines[line_id]
        pay, length = max(
            (self.pay(symbol, length, line.multiplier), length)
            for length in range(SHORTEST_RUN, stop - start + 1)
        )
        cells = tuple((line.rows[at], at) for at in range(start, start + length))
        return Group(line_id, symbol, cells, pay)
