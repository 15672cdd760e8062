"""The true chance that the next spin has a pair, from what is left in a bag."""

from collections import Counter
from collections.abc import Iterator
from math import prod
from typing import NamedTuple

from cloverpit.core.fruit import bags
from cloverpit.core.fruit.nudges import could_be_above
from cloverpit.core.fruit.pays import opens_minigame
from cloverpit.core.fruit.rules import REELS, FruitRules
from cloverpit.core.fruit.state import FruitState

Line = tuple[str, ...]


class PairChance(NamedTuple):
    unaided: float
    with_nudge: float


def pair_chance(rules: FruitRules, state: FruitState, bag: int) -> PairChance:
    """If every reel that is not held draws from `bag`. The order of the bag stays unknown."""
    held = tuple(state.line[reel] for reel in state.held)
    left = Counter(bags.left_in(rules, state.seed, bag, state.drawn[bag]))
    above = {symbol: Counter(could_be_above(rules, bag, symbol)) for symbol in rules.symbols}
    missed = beyond_help = 0.0
    for line, chance in lines_from(left, Counter(rules.bag(bag)), held):
        if not opens_minigame(line):
            missed += chance
            beyond_help += chance * prod(no_match(above[symbol], line) for symbol in line)
    return PairChance(1 - missed, 1 - beyond_help)


def lines_from(left: Counter[str], full: Counter[str], start: Line) -> Iterator[tuple[Line, float]]:
    """Each way to finish the line, with its chance. The bag is refilled when it runs out."""
    if len(start) == REELS:
        yield start, 1.0
        return
    left = +left or full.copy()
    total = left.total()
    for symbol, count in list(left.items()):
        left[symbol] -= 1
        for line, chance in lines_from(left, full, (*start, symbol)):
            yield line, chance * count / total
        left[symbol] += 1


def no_match(above: Counter[str], line: Line) -> float:
    return 1 - sum(above[symbol] for symbol in line) / above.total()
