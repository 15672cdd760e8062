"""The strips that the reels carry: dealing them, and what can be counted on them."""

from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from typing import TypeAlias

from cloverpit.core import rng
from cloverpit.core.descent.reels import Face
from cloverpit.core.symbols import COLUMNS, ROWS

MAX_FACES = 24  # on one strip, whatever the rules allow
_SHUFFLES = 20

Strip: TypeAlias = tuple[Face, ...]  # a ring, read downward
Strips: TypeAlias = tuple[Strip, ...]


def deal(weights: Mapping[str, int], faces: int, seed: str) -> Strips:
    """Each symbol gets its share of all the faces, and at least one, spread over the reels."""
    total, symbols = faces * COLUMNS, sorted(symbol for symbol in weights if weights[symbol])
    counts, whole = dict.fromkeys(symbols, 1), sum(weights.values())
    for _ in range(total - len(symbols)):
        counts[max(symbols, key=lambda one: weights[one] * total - counts[one] * whole)] += 1
    order = rng.pick(symbols, rng.words(seed, "deal", 0, len(symbols)))
    pack = tuple(Face(symbol) for symbol in order for _ in range(counts[symbol]))
    return tuple(_unstacked(pack[reel::COLUMNS], seed, reel) for reel in range(COLUMNS))


def _unstacked(strip: Strip, seed: str, reel: int) -> Strip:
    """Making stacks is the player's job, so a deal avoids them where it can."""
    for attempt in range(_SHUFFLES):
        strip = tuple(rng.pick(strip, rng.words(seed, f"deal {reel}", attempt, len(strip))))
        if not stacks(strip):
            break
    return strip


@lru_cache(maxsize=4096)
def windows(strip: Strip) -> tuple[tuple[str, ...], ...]:
    """The three symbols that each stop shows."""
    symbols = tuple([face.symbol for face in strip]) * 2
    return tuple([symbols[stop : stop + ROWS] for stop in range(len(strip))])


def stacks(strip: Strip) -> int:
    """The stops that show three of one symbol."""
    return sum([top == middle == bottom for top, middle, bottom in windows(strip)])


@lru_cache(maxsize=256)
def strip_counts(strips: Strips, dealt: int) -> Mapping[str, int]:
    """By `Measure.key`. `dealt` is how many faces a strip starts with."""
    faces = [face for strip in strips for face in strip]
    counts = Counter(f"faces {face.symbol}" for face in faces)
    counts["marked_faces"] = sum(bool(face.mark) for face in faces)
    counts["stacks"] = sum(map(stacks, strips))
    counts["cut_faces"] = sum(max(0, dealt - len(strip)) for strip in strips)
    counts["added_faces"] = sum(max(0, len(strip) - dealt) for strip in strips)
    return counts
