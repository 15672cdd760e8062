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

_MIDDLE = ROWS // 2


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
        """A stop is weighted as a loose reel would weight its face in the middle row.

        `left` is the stop of the reel to the left, whose middle symbol luck favours.
        """
        middles = [shown[_MIDDLE] for shown in windows(self.strips[reel])]
        if reel in self.welded:
            return [int(stop == self.welded[reel]) for stop in range(len(middles))]
        lucky = None if left is None else windows(self.strips[reel - 1])[left][_MIDDLE]
        return [
            self.weights.get(symbol, ONE) * (self.repeat if symbol == lucky else ONE)
            for symbol in middles
        ]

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
