"""Reels with no strips: every face is drawn by weight at each spin, as in Classic."""

from bisect import bisect_right
from collections.abc import Collection
from typing import NamedTuple

from cloverpit.core import rng
from cloverpit.core.descent.reels import UNMARKED, WINDOW, Chances, StoppedReels, outcome
from cloverpit.core.symbols import COLUMNS, Reels

RING = 3 * WINDOW  # nine faces to a reel, so that no run of nudges shows one twice


class LooseReels(NamedTuple):
    reels: Reels
    marking: Chances

    @property
    def landing_symbols(self) -> set[str]:
        weights = zip(self.reels.symbols, self.reels.weights, strict=True)
        return {symbol for symbol, weight in weights if weight}

    def spin(self, seed: str, stream: str, place: int) -> StoppedReels:
        words = rng.words(seed, stream, place, 2 * RING)
        symbols: tuple[str, ...] = ()
        for at in range(0, RING, WINDOW):
            symbols = sum(self.reels.draw(words[at : at + WINDOW]), symbols)
        if not self.marking:
            return StoppedReels(symbols, (UNMARKED,) * RING)
        return StoppedReels(symbols, tuple(map(self._mark, symbols, words[RING:])))

    def respin(
        self, drums: StoppedReels, held: Collection[int], seed: str, stream: str, place: int
    ) -> StoppedReels:
        """Luck ties a new symbol to its left neighbour, held or not."""
        reels, symbols, marks = self.reels, list(drums.symbols), list(drums.marks)
        words = rng.words(seed, stream, place, 2 * len(symbols))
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
        return outcome(self.marking, symbol, word, UNMARKED)
