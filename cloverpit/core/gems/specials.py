"""Special gems. Each is an ordinary gem in a setting, which goes wherever the gem goes."""

from collections.abc import Container
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from cloverpit.core.gems.board import SIDE, Arrow, Cell


class Setting(StrEnum):
    FLARE = "flare"  # when it is matched, it clears its row and column
    HALO = "halo"  # its match lights both lamps of its colour


class Special(NamedTuple):
    cell: Cell
    setting: Setting


Specials: TypeAlias = tuple[Special, ...]


def after_roll(specials: Specials, arrow: Arrow, shift: int) -> Specials:
    cells = arrow.cells
    return tuple(
        Special(cells[(cells.index(cell) + shift) % SIDE] if cell in cells else cell, setting)
        for cell, setting in specials
    )


def after_fall(specials: Specials, gone: Container[Cell]) -> Specials:
    """Each falls by the number of gems that have gone from under it."""
    return tuple(
        Special((row + sum((under, column) in gone for under in range(row, SIDE)), column), setting)
        for (row, column), setting in specials
    )


def cross_through(cell: Cell) -> list[Cell]:
    """The cell's row, and then its column."""
    row, column = cell
    return [*((row, at) for at in range(SIDE)), *((at, column) for at in range(SIDE))]
