"""What a bot may see, and the two simple strategies, which always use all ten rolls."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple, TypeAlias

from cloverpit.core.gems.board import Arrow, Board, Gem
from cloverpit.core.gems.lamps import Lamps
from cloverpit.core.gems.matching import likeliest
from cloverpit.core.gems.rules import Scoring


class Observation(NamedTuple):
    scoring: Scoring
    board: Board
    arrows: tuple[Arrow, ...]  # at least one
    lamps: Lamps
    out: tuple[Gem, ...]
    can_pull: bool


# Returns the arrow to roll, or None to pull early.
Strategy: TypeAlias = Callable[[Observation], Arrow | None]


def random_roll(seed: str) -> Strategy:
    # Of Random's methods, only random() is promised to give the same in every Python.
    draw = Random(seed.encode("utf-8", "surrogatepass")).random
    return lambda seen: seen.arrows[int(draw() * len(seen.arrows))]


def likeliest_roll(seen: Observation) -> Arrow:
    return likeliest(seen.board, seen.arrows)
