"""What a grid pays."""

from collections.abc import Mapping
from functools import lru_cache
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
        self._lines = lines
        self._upgrades = upgrades
        self._readers = [
            (line_id, itemgetter(*(row * COLUMNS + at for at, row in enumerate(line.rows))))
            for line_id, line in lines.items()
        ]
        self._column_pays = {symbol: self.pay(symbol, ROWS) for symbol in symbols}
        self.best_run = lru_cache(maxsize=1 << 13)(self._best_run)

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
            along = read(cells)
            # Every run of three in five cells passes through the middle one.
            if along[2] in (along[1], along[3]) and (group := self.best_run(line_id, along)):
                found.append(group)
        for at, symbol in enumerate(top):
            if symbol == middle[at] == bottom[at]:
                column = ((0, at), (1, at), (2, at))
                found.append(Group(COLUMN, symbol, column, self._column_pays[symbol]))
        return found

    def _best_run(self, line_id: str, along: tuple[str, ...]) -> Group | None:
        """A line pays once. Upgrades can make a shorter run the best; the longer wins a tie."""
        line = self._lines[line_id]
        best = None
        for length in reversed(RUN_LENGTHS):
            for start in range(COLUMNS - length + 1):
                symbol = along[start]
                if along[start : start + length].count(symbol) < length:
                    continue
                pay = self.pay(symbol, length, line.multiplier)
                if best is None or pay > best.pay:
                    cells = tuple((line.rows[at], at) for at in range(start, start + length))
                    best = Group(line_id, symbol, cells, pay)
        return best
