"""Reels that carry strips: a spin draws one stop for each, from the left."""

from bisect import bisect_right
from collections.abc import Collection, Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple

from cloverpit.core import rng
from cloverpit.core.descent.reels import UNMARKED, Chances, Face, StoppedReels, outcome
from cloverpit.core.descent.strips import MAX_FACES, Strip, Strips, windows
from cloverpit.core.fixed import ONE, Fixed
from cloverpit.core.symbols import COLUMNS, ROWS


class StripReels(NamedTuple):
    strips: Strips
    weights: Mapping[str, Fixed]  # of the symbols that have a bonus
    repeat: Fixed  # from luck
    converting: Chances
    marking: Chances
    welded: Mapping[int, int]  # reel: its stop

    @property
    def landing_symbols(self) -> set[str]:
        landing = set[str]()
        for symbol in {face.symbol for strip in self.strips for face in strip}:
            landing.update(result for result, _ in self.converting.get(symbol, [(symbol, ONE)]))
        return landing

    def stop_weights(self, reel: int, left: int | None) -> list[int]:
        """The product of a stop's three faces' weights, given the stop of the reel to the left."""
        shown = windows(self.strips[reel])
        if reel in self.welded:
            return [int(stop == self.welded[reel]) for stop in range(len(shown))]
        weights = [1] * len(shown)
        if self.weights:
            of = self.weights.get
            weights = [of(a, ONE) * of(b, ONE) * of(c, ONE) for a, b, c in shown]
        if left is not None and self.repeat != ONE:
            top, middle, bottom = windows(self.strips[reel - 1])[left]
            lucky = [self.repeat**same * ONE ** (ROWS - same) for same in range(ROWS + 1)]
            weights = [
                weight * lucky[(a == top) + (b == middle) + (c == bottom)]
                for weight, (a, b, c) in zip(weights, shown, strict=True)
            ]
        return weights

    def spin(self, seed: str, stream: str, place: int) -> StoppedReels:
        return self.respin(StoppedReels((), ()), (), seed, stream, place)

    def respin(
        self, drums: StoppedReels, held: Collection[int], seed: str, stream: str, place: int
    ) -> StoppedReels:
        stops, rings = list[int](), list[Strip]()
        for reel, word in enumerate(rng.words(seed, stream, place, COLUMNS)):
            if reel in held:
                stops.append(drums.stops[reel])
                rings.append(drums.ring(reel))
                continue
            cuts = list(accumulate(self.stop_weights(reel, stops[-1] if reel else None)))
            stops.append(bisect_right(cuts, rng.below(cuts[-1], word)))
            ring = _from(self.strips[reel], stops[-1])
            if self.converting or self.marking:
                ring = self._landed(ring, rng.words(seed, f"{stream} {reel}", place, 2 * MAX_FACES))
            rings.append(ring)
        return StoppedReels.of(rings, tuple(stops))

    def _landed(self, ring: Strip, words: Sequence[int]) -> Strip:
        """A face's own mark stays."""
        landed = []
        for (symbol, mark), first, second in zip(ring, words[::2], words[1::2], strict=False):
            lands = outcome(self.converting, symbol, first, symbol)
            landed.append(Face(lands, mark or outcome(self.marking, lands, second, UNMARKED)))
        return tuple(landed)


def at_rest(strips: Strips, stops: Sequence[int]) -> StoppedReels:
    """The strips themselves, with nothing changed by landing."""
    within = tuple(stop % len(strip) for strip, stop in zip(strips, stops, strict=True))
    return StoppedReels.of(list(map(_from, strips, within)), within)


def _from(strip: Strip, stop: int) -> Strip:
    return strip[stop:] + strip[:stop]
