"""The symbols, and the weighted reels that draw a grid of them."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import Annotated, TypeAlias

from pydantic import Field

from cloverpit.core.fixed import ONE, Fixed
from cloverpit.core.rng import WORD
from cloverpit.core.schema import Id, Name, PositiveMoney, Ratio, Rule

ROWS = 3
COLUMNS = 5

# Symbol ids, row by row from the top.
Grid: TypeAlias = tuple[tuple[str, ...], ...]


class Symbol(Rule):
    name: Name
    weight: Annotated[Fixed, Ratio(0.0001, 1_000_000)]
    pays: tuple[PositiveMoney, PositiveMoney, PositiveMoney]
    picture: Id | None = None


class ReelRules(Rule):
    weight_floor: Annotated[Fixed, Ratio(0.0001, 1)]
    sure_win_draws: Annotated[int, Field(ge=1, le=1000)]


class Reels:
    """Each row is a Markov chain: a cell's chances depend only on the cell to its left."""

    def __init__(self, symbols: tuple[str, ...], weights: tuple[int, ...], repeat: Fixed) -> None:
        self.symbols = symbols
        self.weights = weights
        # A factor on every weight alike would cancel out, so luck favours the left neighbour.
        unfavoured = [weight * ONE for weight in weights]
        self.weights_after = [unfavoured.copy() for _ in weights]
        for left, weight in enumerate(weights):
            self.weights_after[left][left] = weight * repeat
        self.first_cuts = _cuts(weights)
        self.cuts_after = [_cuts(following) for following in self.weights_after]

    def draw(self, words: Sequence[int]) -> Grid:
        """The grid that ROWS x COLUMNS random words stand for."""
        symbols, first_cuts, cuts_after = self.symbols, self.first_cuts, self.cuts_after
        rows = []
        # The five cells are written out, because every simulation spends its time here.
        for at in range(0, ROWS * COLUMNS, COLUMNS):
            a = bisect_right(first_cuts, words[at])
            b = bisect_right(cuts_after[a], words[at + 1])
            c = bisect_right(cuts_after[b], words[at + 2])
            d = bisect_right(cuts_after[c], words[at + 3])
            e = bisect_right(cuts_after[d], words[at + 4])
            rows.append((symbols[a], symbols[b], symbols[c], symbols[d], symbols[e]))
        return tuple(rows)


def _cuts(weights: Sequence[int]) -> list[int]:
    """A word draws the first symbol whose cut is above it."""
    total = sum(weights)
    return [running * WORD // total for running in accumulate(weights)]


def reels_for(
    symbols: Mapping[str, Symbol],
    floor: Fixed,
    bonuses: tuple[tuple[str, Fixed], ...],
    net_luck: Fixed,
) -> Reels:
    bonus = dict(bonuses)
    weights = [
        symbol.weight * max(floor, ONE + bonus.get(symbol_id, 0))
        for symbol_id, symbol in symbols.items()
    ]
    return Reels(tuple(symbols), tuple(weights), max(floor, ONE + net_luck))
