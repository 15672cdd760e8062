"""Shuffle bags. The order of each filling follows from the seed, so a count is all their state."""

from functools import lru_cache

from cloverpit.core import rng
from cloverpit.core.fruit.rules import FruitRules


def deal(rules: FruitRules, seed: str, number: int, drawn: int) -> str:
    """The symbol that bag `number` gives, once `drawn` have come out of it."""
    bag = rules.bag(number)
    filling, place = divmod(drawn, len(bag))
    return _shuffled(bag, seed, number, filling)[place]


@lru_cache(maxsize=16)
def _shuffled(bag: tuple[str, ...], seed: str, number: int, filling: int) -> tuple[str, ...]:
    """Fisher-Yates."""
    order = list(bag)
    draws = rng.words(seed, f"bag {number}", filling, len(order))
    for last in reversed(range(1, len(order))):
        other = rng.below(last + 1, draws[last])
        order[last], order[other] = order[other], order[last]
    return tuple(order)
