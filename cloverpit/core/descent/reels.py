"""The five stopped reels, and what the tricks do to them."""

from bisect import bisect_right
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from cloverpit.core import rng
from cloverpit.core.fixed import ONE, Fixed
from cloverpit.core.symbols import COLUMNS, ROWS, Grid, Reels

WINDOW = ROWS * COLUMNS
RING = 3 * WINDOW  # nine faces to a reel, so that no run of nudges shows one twice
UNMARKED = ""
SHIFTS = range(1, COLUMNS)

# For each symbol, the marks that it can bear, each with its cumulative chance.
Marking: TypeAlias = Mapping[str, Sequence[tuple[str, Fixed]]]


class Face(NamedTuple):
    symbol: str
    mark: str


class StoppedReels(NamedTuple):
    """All the faces, row by row: the window, the row below, the back, and last the row above."""

    symbols: tuple[str, ...]
    marks: tuple[str, ...]

    @property
    def grid(self) -> Grid:
        return _window(self.symbols)

    @property
    def mark_grid(self) -> Grid:
        return _window(self.marks)

    def reel(self, at: int) -> tuple[Face, ...]:
        """What can be seen of one reel, from the face above the window to the one below."""
        places = range(at - COLUMNS, WINDOW + COLUMNS, COLUMNS)
        return tuple(Face(self.symbols[place], self.marks[place]) for place in places)

    def visible(self) -> "StoppedReels":
        """Without the faces at the back."""
        return StoppedReels(*(faces[: WINDOW + COLUMNS] + faces[-COLUMNS:] for faces in self))

    def nudged(self, reel: int, step: int) -> "StoppedReels":
        """A `step` of 1 moves the faces down, and -1 moves them up."""
        return StoppedReels(_turned(self.symbols, reel, step), _turned(self.marks, reel, step))

    def rolled(self, row: int, shift: int) -> "StoppedReels":
        return StoppedReels(_shifted(self.symbols, row, shift), _shifted(self.marks, row, shift))


def _window(faces: tuple[str, ...]) -> Grid:
    return tuple(faces[at : at + COLUMNS] for at in range(0, WINDOW, COLUMNS))


def _turned(faces: tuple[str, ...], reel: int, step: int) -> tuple[str, ...]:
    strip, moved = faces[reel::COLUMNS], list(faces)
    moved[reel::COLUMNS] = strip[-step:] + strip[:-step]
    return tuple(moved)


def _shifted(faces: tuple[str, ...], row: int, shift: int) -> tuple[str, ...]:
    start, stop = row * COLUMNS, (row + 1) * COLUMNS
    return faces[:start] + faces[stop - shift : stop] + faces[start : stop - shift] + faces[stop:]


class Strips(NamedTuple):
    """What the faces are drawn from: Classic's reels, and the chance of each mark."""

    reels: Reels
    marking: Marking

    def spin(self, seed: str, stream: str, place: int) -> StoppedReels:
        words = rng.words(seed, stream, place, 2 * RING)
        symbols: tuple[str, ...] = ()
        for at in range(0, RING, WINDOW):
            symbols = sum(self.reels.draw(words[at : at + WINDOW]), symbols)
        if not self.marking:
            return StoppedReels(symbols, (UNMARKED,) * RING)
        return StoppedReels(symbols, tuple(map(self._mark, symbols, words[RING:])))

    def respin(
        self, drums: StoppedReels, held: Collection[int], words: Sequence[int]
    ) -> StoppedReels:
        """Two words to a face. Luck ties a new symbol to its left neighbour, held or not."""
        reels, symbols, marks = self.reels, list(drums.symbols), list(drums.marks)
        loose = [reel for reel in range(COLUMNS) if reel not in held]
        for row in range(0, len(symbols), COLUMNS):
            for reel in loose:
                at = row + reel
                cuts = reels.first_cuts
                if reel:
                    cuts = reels.cuts_after[reels.symbols.index(symbols[at - 1])]
                symbols[at] = symbol = reels.symbols[bisect_right(cuts, words[2 * at])]
                marks[at] = self._mark(symbol, words[2 * at + 1]) if self.marking else UNMARKED
        return StoppedReels(tuple(symbols), tuple(marks))

    def _mark(self, symbol: str, word: int) -> str:
        draw = rng.below(ONE, word)
        for mark, cut in self.marking.get(symbol, ()):
            if draw < cut:
                return mark
        return UNMARKED
