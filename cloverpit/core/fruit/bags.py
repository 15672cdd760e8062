"""Shuffle bags. The seed fixes each refill's order, so only the number of draws is saved."""

from functools import lru_cache

from cloverpit.core import rng
from cloverpit.core.fruit.rules import FruitRules


def deal(rules: FruitRules, seed: str, number: int, drawn: int) -> str:
    """The symbol that bag `number` gives, after `drawn` earlier draws."""
    bag = rules.bag(number)
    filling, place = divmod(drawn, len(bag))
    return _shuffled(bag, seed, number, filling)[place]


def left_in(rules: FruitRules, seed: str, number: int, drawn: int) -> list[str]:
    """What a player who had counted every draw would know: the symbols, but not their order."""
    bag = rules.bag(number)
    filling, place = divmod(drawn, len(bag))
    return sorted(_shuffled(bag, seed, number, filling)[place:])


@lru_cache(maxsize=16)
def _shuffled(bag: tuple[str, ...], seed: str, number: int, filling: int) -> tuple[str, ...]:
    """Fisher-Yates."""
    order = list(bag)
    draws = rng.words(seed, f"bag {number}", filling, len(order))
    for last in reversed(range(1, len(order))):
        other = rng.below(last + 1, draws[last])
        order[last], order[other] = order[other], order[last]
    return tuple(order)
