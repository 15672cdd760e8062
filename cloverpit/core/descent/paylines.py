"""Where a group can win: Classic's lines, and patterns that pay wherever they fit."""

from collections.abc import Mapping
from typing import Annotated, NamedTuple, Self

from pydantic import Field, model_validator

from cloverpit.core import paylines as classic
from cloverpit.core.descent.counts import Shape
from cloverpit.core.fixed import Fixed
from cloverpit.core.paylines import SHORTEST_RUN, Cell, Row
from cloverpit.core.schema import Name, Ratio, Rule, RuleError
from cloverpit.core.symbols import COLUMNS, ROWS, Symbol

Column = Annotated[int, Field(ge=0, lt=COLUMNS)]


class Payline(NamedTuple):
    line: str  # the id of its line or pattern
    shape: Shape
    cells: tuple[Cell, ...]
    multiplier: Fixed
    shortest: int


class Line(classic.Line):
    shape: Shape

    def paylines(self, line_id: str) -> list[Payline]:
        cells = tuple((row, at) for at, row in enumerate(self.rows))
        return [Payline(line_id, self.shape, cells, self.multiplier, SHORTEST_RUN)]


class Pattern(Rule):
    """Pays only when all of its cells match, as a run of that many."""

    name: Name
    shape: Shape
    cells: Annotated[
        tuple[tuple[Row, Column], ...], Field(min_length=SHORTEST_RUN, max_length=COLUMNS)
    ]
    multiplier: Annotated[Fixed, Ratio(0.5, 1000)]

    @model_validator(mode="after")
    def _cells_differ(self) -> Self:
        if len(set(self.cells)) < len(self.cells):
            raise RuleError(("cells",), "expected each cell once")
        return self

    def paylines(self, line_id: str) -> list[Payline]:
        rows, columns = zip(*self.cells, strict=True)
        return [
            Payline(line_id, self.shape, self._moved(down, right), self.multiplier, len(self.cells))
            for right in range(-min(columns), COLUMNS - max(columns))
            for down in range(-min(rows), ROWS - max(rows))
        ]

    def _moved(self, down: int, right: int) -> tuple[Cell, ...]:
        return tuple((row + down, column + right) for row, column in self.cells)


class Run(NamedTuple):
    symbol: str
    start: int
    length: int
    wilds: int


class Runs(dict[tuple[str, ...], Run | None]):
    """The run in each sequence of symbols, worked out when it is first looked up.

    A wild stands for any symbol that pays. The longest run counts, then the better paid symbol,
    then the one further left.
    """

    def __init__(self, symbols: Mapping[str, Symbol], wild: str, unpaid: str | None) -> None:
        self._symbols, self._wild, self._unpaid = symbols, wild, unpaid

    def __missing__(self, cells: tuple[str, ...]) -> Run | None:
        best = None
        for length in range(len(cells), SHORTEST_RUN - 1, -1):
            starts = range(len(cells) - length + 1)
            if runs := [run for start in starts if (run := self._run(cells, start, length))]:
                best = max(runs, key=self._listed_pay)
                break
        self[cells] = best
        return best

    def _run(self, cells: tuple[str, ...], start: int, length: int) -> Run | None:
        stretch = cells[start : start + length]
        plain = set(stretch) - {self._wild}
        if len(plain) > 1 or self._unpaid in plain:
            return None
        return Run(plain.pop() if plain else self._wild, start, length, stretch.count(self._wild))

    def _listed_pay(self, run: Run) -> int:
        return self._symbols[run.symbol].pays[run.length - SHORTEST_RUN]
