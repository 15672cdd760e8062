"""The board, its ten arrows, and how gems move on it."""

from collections.abc import Container, Iterator
from enum import StrEnum
from typing import TypeAlias

SIDE = 5
SHIFTS = range(1, SIDE)  # never a whole turn, which would leave the line as it was


class Gem(StrEnum):
    RUBY = "ruby"
    EMERALD = "emerald"
    AMETHYST = "amethyst"
    SAPPHIRE = "sapphire"
    TOPAZ = "topaz"


GEMS = tuple(Gem)

Cell: TypeAlias = tuple[int, int]  # row and column, from the top left
Board: TypeAlias = tuple[tuple[Gem, ...], ...]  # rows, top first

EVERY_CELL = frozenset((row, column) for row in range(SIDE) for column in range(SIDE))


class Arrow(StrEnum):
    """A row rolls to the right, and a column rolls down."""

    ROW_1 = "row_1"
    ROW_2 = "row_2"
    ROW_3 = "row_3"
    ROW_4 = "row_4"
    ROW_5 = "row_5"
    COLUMN_1 = "column_1"
    COLUMN_2 = "column_2"
    COLUMN_3 = "column_3"
    COLUMN_4 = "column_4"
    COLUMN_5 = "column_5"

    def __init__(self, name: str) -> None:
        axis, number = name.split("_")
        self.is_row = axis == "row"
        self.line = int(number) - 1  # the row or column, from 0
        # In the direction of the roll.
        self.cells = tuple(
            (self.line, at) if self.is_row else (at, self.line) for at in range(SIDE)
        )


ARROWS = tuple(Arrow)

# Shown before the first pull. No gem touches another of its colour.
OPENING_BOARD: Board = tuple(
    tuple(GEMS[(2 * row + column) % len(GEMS)] for column in range(SIDE)) for row in range(SIDE)
)


def rolled(board: Board, arrow: Arrow, shift: int) -> Board:
    """The board with one line moved along by `shift` cells, wrapping round."""
    lines = list(board if arrow.is_row else _transposed(board))
    line = lines[arrow.line]
    lines[arrow.line] = line[-shift:] + line[:-shift]
    return tuple(lines) if arrow.is_row else _transposed(tuple(lines))


def refilled(board: Board, gone: Container[Cell], supply: Iterator[Gem]) -> Board:
    """The gems that are left fall, and `supply` tops up each column, left to right."""
    columns = []
    for column, gems in enumerate(zip(*board, strict=True)):
        kept = [gem for row, gem in enumerate(gems) if (row, column) not in gone]
        columns.append((*(next(supply) for _ in range(SIDE - len(kept))), *kept))
    return _transposed(tuple(columns))


def _transposed(board: Board) -> Board:
    return tuple(zip(*board, strict=True))
