"""What a bot sees, and the two that always use all ten rolls."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple, TypeAlias

from cloverpit.core.gems.board import Arrow, Board, Gem
from cloverpit.core.gems.lamps import Lamps
from cloverpit.core.gems.matching import likeliest
from cloverpit.core.gems.rules import Scoring


class Sight(NamedTuple):
    scoring: Scoring
    board: Board
    arrows: tuple[Arrow, ...]  # at least one
    lamps: Lamps
    out: tuple[Gem, ...]
    can_pull: bool


# Gives the arrow to roll, or None to pull early.
Roller: TypeAlias = Callable[[Sight], Arrow | None]


def at_random(seed: str) -> Roller:
    # Of Random's methods, only random() is promised to give the same in every Python.
    whim = Random(seed.encode("utf-8", "surrogatepass")).random
    return lambda sight: sight.arrows[int(whim() * len(sight.arrows))]


def by_chance(sight: Sight) -> Arrow:
    return likeliest(sight.board, sight.arrows)
