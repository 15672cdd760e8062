"""The ten lamps: how many are lit for each colour, in the order of `GEMS`."""

from functools import cache
from typing import TypeAlias

from cloverpit.core.gems.board import GEMS, Gem

Lamps: TypeAlias = tuple[int, ...]

PAIR = 2
ALL_DARK: Lamps = (0,) * len(GEMS)
ALL_LIT: Lamps = (PAIR,) * len(GEMS)


@cache
def after_match(lamps: Lamps, gem: Gem) -> Lamps:
    """A match lights one more lamp of its colour, or darkens both if both were lit."""
    at = GEMS.index(gem)
    return (*lamps[:at], (lamps[at] + 1) % (PAIR + 1), *lamps[at + 1 :])


def with_pair(lamps: Lamps, gem: Gem) -> Lamps:
    at = GEMS.index(gem)
    return (*lamps[:at], PAIR, *lamps[at + 1 :])


@cache
def locked(lamps: Lamps) -> tuple[Gem, ...]:
    """The colours that a pull would keep out."""
    return tuple(gem for gem, lit in zip(GEMS, lamps, strict=True) if lit == PAIR)
