"""The five stopped reels, and what the tricks do to them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeAlias

from cloverpit.core import rng
from cloverpit.core.fixed import ONE, Fixed
from cloverpit.core.symbols import COLUMNS, ROWS, Grid

WINDOW = ROWS * COLUMNS
UNMARKED = ""
SHIFTS = range(1, COLUMNS)
_NO_FACE = ""  # pads a reel that is shorter than the longest

# For each symbol, what it can get or become as it lands, each with its cumulative chance.
Chances: TypeAlias = Mapping[str, Sequence[tuple[str, Fixed]]]


class Face(NamedTuple):
    symbol: str
    mark: str = UNMARKED


class Place(NamedTuple):
    """A face of a strip, or a row of the window. Both count from 0."""

    reel: int
    at: int


class StoppedReels(NamedTuple):
    """All the faces, row by row: the window, the rows below it, and round to the row above."""

    symbols: tuple[str, ...]
    marks: tuple[str, ...]
    stops: tuple[int, ...] = ()  # each strip's face in the top row; loose reels have none

    @classmethod
    def of(cls, rings: Sequence[Sequence[Face]], stops: tuple[int, ...]) -> "StoppedReels":
        size, blank = max(map(len, rings)), Face(_NO_FACE)
        padded = [(*ring, *[blank] * (size - len(ring))) for ring in rings]
        faces = [face for row in zip(*padded, strict=True) for face in row]
        symbols, marks = zip(*faces, strict=True)
        return cls(symbols, marks, stops)

    @property
    def grid(self) -> Grid:
        return _window(self.symbols)

    @property
    def mark_grid(self) -> Grid:
        return _window(self.marks)

    def size(self, reel: int) -> int:
        symbols = self.symbols[reel::COLUMNS]
        return len(symbols) - symbols.count(_NO_FACE)

    def ring(self, reel: int) -> tuple[Face, ...]:
        """Every face of one reel, from the window's top row downward."""
        places = slice(reel, COLUMNS * self.size(reel), COLUMNS)
        return tuple(map(Face, self.symbols[places], self.marks[places]))

    def reel(self, at: int) -> tuple[Face, ...]:
        """What can be seen of one reel, from the face above the window to the one below."""
        ring = self.ring(at)
        return ring[-1], *ring[: ROWS + 1]

    def visible(self) -> "StoppedReels":
        """Without the faces at the back of loose reels. Strips can be read all round."""
        if self.stops:
            return self
        return StoppedReels.of([(*faces[1:], faces[0]) for faces in map(self.reel, _REELS)], ())

    def nudged(self, reel: int, step: int) -> "StoppedReels":
        """A positive `step` moves the faces down, and a negative one moves them up."""
        size, stops = self.size(reel), self.stops
        if stops:
            stops = (*stops[:reel], (stops[reel] - step) % size, *stops[reel + 1 :])
        symbols, marks = (_turned(faces, reel, step, size) for faces in (self.symbols, self.marks))
        return StoppedReels(symbols, marks, stops)

    def rolled(self, row: int, shift: int) -> "StoppedReels":
        symbols, marks = _shifted(self.symbols, row, shift), _shifted(self.marks, row, shift)
        return StoppedReels(symbols, marks, self.stops)

    def face(self, cell: Place) -> Face:
        at = cell.at * COLUMNS + cell.reel
        return Face(self.symbols[at], self.marks[at])

    def painted(self, faces: Mapping[Place, Face]) -> "StoppedReels":
        symbols, marks = list(self.symbols), list(self.marks)
        for (reel, row), face in faces.items():
            symbols[row * COLUMNS + reel], marks[row * COLUMNS + reel] = face
        return StoppedReels(tuple(symbols), tuple(marks), self.stops)


_REELS = range(COLUMNS)


def outcome(chances: Chances, symbol: str, word: int, otherwise: str) -> str:
    draw = rng.below(ONE, word)
    for result, cut in chances.get(symbol, ()):
        if draw < cut:
            return result
    return otherwise


def _window(faces: tuple[str, ...]) -> Grid:
    return tuple(faces[at : at + COLUMNS] for at in range(0, WINDOW, COLUMNS))


def _turned(faces: tuple[str, ...], reel: int, step: int, size: int) -> tuple[str, ...]:
    places, moved = slice(reel, COLUMNS * size, COLUMNS), list(faces)
    ring, cut = faces[places], -step % size
    moved[places] = ring[cut:] + ring[:cut]
    return tuple(moved)


def _shifted(faces: tuple[str, ...], row: int, shift: int) -> tuple[str, ...]:
    start, stop = row * COLUMNS, (row + 1) * COLUMNS
    return faces[:start] + faces[stop - shift : stop] + faces[start : stop - shift] + faces[stop:]
