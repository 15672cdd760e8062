"""Holds and nudges: what a hold keeps, and what a nudge would bring down."""

from collections.abc import Sequence

from cloverpit.core import rng
from cloverpit.core.fruit.rules import REELS, FruitRules


def held_with(line: Sequence[str], reel: int) -> list[int]:
    """A hold keeps a picture and its match, but always leaves one reel to spin."""
    matches = [other for other in range(REELS) if other != reel and line[other] == line[reel]]
    return sorted([reel, *matches[:1]])


def hold_choices(line: Sequence[str]) -> list[int]:
    """One reel for each different picture, a pair's first."""
    firsts = [line.index(symbol) for symbol in dict.fromkeys(line)]
    return sorted(firsts, key=lambda reel: -line.count(line[reel]))


def could_be_above(rules: FruitRules, bag: int, symbol: str) -> list[str]:
    """Equally likely. It is a fresh bag, or the picture would give away the next spin."""
    others = [other for other in rules.bag(bag) if other != symbol]
    return others or sorted(set(rules.symbols) - {symbol})


def pictures_above(
    rules: FruitRules, seed: str, spin: int, bags: Sequence[int], line: Sequence[str]
) -> list[str]:
    draws = rng.words(seed, "above", spin, REELS)
    return [
        rng.pick(could_be_above(rules, bag, symbol), [word])[0]
        for bag, symbol, word in zip(bags, line, draws, strict=True)
    ]


def pairing_nudges(line: Sequence[str], above: Sequence[str]) -> list[int]:
    """The reels whose nudge would make a pair, on a line that has none."""
    return [reel for reel, symbol in enumerate(above) if symbol in line]
