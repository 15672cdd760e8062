"""What a line of three pictures is worth, and the exact odds of a spin."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import StrEnum
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from cloverpit.core.fruit.rules import NUMBERS, REELS, FruitRules


class Prize(StrEnum):
    NOTHING = "nothing"
    REFUND = "refund"
    TRIPLE = "triple"


def prize_of(rules: FruitRules, line: Sequence[str]) -> tuple[Prize, range]:
    """The prize, and the multiples of the bet that it may pay, each equally likely."""
    if len(set(line)) == 1:
        return Prize.TRIPLE, rules.symbols[line[0]].possible_pays
    if any(rules.symbols[symbol].refunds for symbol in line):
        return Prize.REFUND, range(1, 2)
    return Prize.NOTHING, range(1)


def most_alike(line: Sequence[str]) -> int:
    return REELS + 1 - len(set(line))


def opens_minigame(line: Sequence[str]) -> bool:
    """At once, or by way of the trail."""
    return most_alike(line) > 1


class Odds(NamedTuple):
    minigame: Fraction
    refund: Fraction
    triples: dict[str, Fraction]
    mean_pay: Fraction  # for a bet of 1, without what minigames pay


def odds(rules: FruitRules, numbers: Sequence[int]) -> Odds:
    """For a spin whose reels draw from the full bags with these `numbers`."""
    minigame = refund = mean_pay = Fraction(0)
    triples = dict.fromkeys(rules.symbols, Fraction(0))
    for line, chance in _lines(rules, numbers):
        prize, pays = prize_of(rules, line)
        minigame += chance * opens_minigame(line)
        refund += chance * (prize is Prize.REFUND)
        mean_pay += chance * Fraction(sum(pays), len(pays))
        if prize is Prize.TRIPLE:
            triples[line[0]] = chance
    return Odds(minigame, refund, triples, mean_pay)


class Advice(NamedTuple):
    """The best number to stop every reel on, for each goal."""

    for_credits: int  # credits buy more spins
    for_minigames: int  # the better goal when the number of spins is fixed


def advice(rules: FruitRules) -> Advice:
    if rules.closeness:
        return Advice(rules.closeness.best, rules.closeness.best)
    by_bag = [odds(rules, [number] * REELS) for number in range(NUMBERS)]
    return Advice(
        max(range(NUMBERS), key=lambda number: by_bag[number].mean_pay),
        max(range(NUMBERS), key=lambda number: by_bag[number].minigame),
    )


def _lines(rules: FruitRules, numbers: Sequence[int]) -> Iterator[tuple[Sequence[str], Fraction]]:
    full = {number: Counter(rules.bag(number)) for number in numbers}
    for line in product(*(full[number] for number in numbers)):
        draws = list(zip(numbers, line, strict=True))
        ways = among = 1
        for reel, (number, symbol) in enumerate(draws):
            ways *= full[number][symbol] - draws[:reel].count((number, symbol))
            among *= full[number].total() - numbers[:reel].count(number)
        yield line, Fraction(ways, among)
