"""Finding matches, on a board that is packed into one integer.

Each cell has a bit for each colour, in reading order, and each row ends in an empty cell. So
`bits & bits >> _RIGHT` keeps the gems whose right-hand neighbour is the same, in all colours at
once, and the lowest bit of any result is its top-most, then left-most, gem.
"""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from cloverpit.core.gems.board import GEMS, SHIFTS, SIDE, Arrow, Board, Cell, Gem

MIN_MATCH_SIZE = 3  # gems

_RIGHT = len(GEMS)
_DOWN = (SIDE + 1) * _RIGHT
_WHOLE_CELL = (1 << _RIGHT) - 1


class Match(NamedTuple):
    """A filled rectangle of one colour."""

    gem: Gem
    top: int
    left: int
    height: int
    width: int

    @property
    def size(self) -> int:
        return self.height * self.width

    @property
    def shape(self) -> str:
        """Such as "2x3", whichever way it lies."""
        return f"{min(self.height, self.width)}x{max(self.height, self.width)}"

    @property
    def foot(self) -> Cell:
        """The middle of its lowest row, where it leaves a special gem."""
        return self.top + self.height - 1, self.left + (self.width - 1) // 2

    @property
    def cells(self) -> list[Cell]:
        columns = range(self.left, self.left + self.width)
        return [(row, at) for row in range(self.top, self.top + self.height) for at in columns]


def find_matches(board: Board) -> list[Match]:
    """In the order that they score: the largest first, then the largest of the gems left."""
    return _matches_in(_packed(board))


def outcomes(board: Board, arrow: Arrow) -> list[list[Match]]:
    """The matches that each shift of `arrow` would make at once."""
    bits = _packed(board)
    return [_matches_in(_rolled(bits, arrow, shift)) for shift in SHIFTS]


def chance(board: Board, arrow: Arrow) -> int:
    """How many of the arrow's four shifts would make a match."""
    bits = _packed(board)
    return sum(_holds_match(_rolled(bits, arrow, shift)) for shift in SHIFTS)


def likeliest(board: Board, arrows: Iterable[Arrow]) -> Arrow:
    """The arrow with the best chance. A tie goes to the first."""
    return max(arrows, key=lambda arrow: chance(board, arrow))


def _matches_in(bits: int) -> list[Match]:
    matches = []
    while _holds_match(bits):
        match = _largest(bits)
        matches.append(match)
        bits &= ~_block(match.top, match.left, match.height, match.width)
    return matches


def _holds_match(bits: int) -> bool:
    """Every match contains three in a row, three in a column, or two by two."""
    across, down = bits & bits >> _RIGHT, bits & bits >> _DOWN
    return bool(across & across >> _RIGHT or down & down >> _DOWN or across & across >> _DOWN)


def _largest(bits: int) -> Match:
    """A tie goes to the top-most, then the left-most, then the wider."""
    best = (0, 0, 0, 0)
    width, strips = 1, bits
    while strips:
        height, corners = 1, strips  # the top left corners of all rectangles of this size
        while corners:
            first = (corners & -corners).bit_length() - 1
            best = max(best, (height * width, -first, width, height))
            height, corners = height + 1, corners & corners >> _DOWN
        width, strips = width + 1, strips & strips >> _RIGHT
    _, minus_first, width, height = best
    top, along = divmod(-minus_first, _DOWN)
    left, colour = divmod(along, _RIGHT)
    return Match(GEMS[colour], top, left, height, width)


def _rolled(bits: int, arrow: Arrow, shift: int) -> int:
    if arrow.is_row:
        step, mask = _RIGHT, _block(arrow.line, 0, 1, SIDE)
    else:
        step, mask = _DOWN, _block(0, arrow.line, SIDE, 1)
    line = bits & mask
    return bits ^ line | (line << shift * step | line >> (SIDE - shift) * step) & mask


def _packed(board: Board) -> int:
    bits = 0
    for row in reversed(board):
        bits = bits << _DOWN | _packed_row(row)
    return bits


@cache
def _packed_row(row: tuple[Gem, ...]) -> int:
    return sum(1 << column * _RIGHT + GEMS.index(gem) for column, gem in enumerate(row))


@cache
def _block(top: int, left: int, height: int, width: int) -> int:
    rows, columns = range(top, top + height), range(left, left + width)
    return sum(_WHOLE_CELL << row * _DOWN + at * _RIGHT for row in rows for at in columns)
