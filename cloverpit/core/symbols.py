"""The symbols, and the weighted reels that draw a grid of them."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache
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
        self.weights_after = tuple(
            tuple(weight * (repeat if at == left else ONE) for at, weight in enumerate(weights))
            for left in range(len(weights))
        )
        self._first_cuts = _cuts(weights)
        self._cuts_after = [_cuts(following) for following in self.weights_after]

    def draw(self, words: Sequence[int]) -> Grid:
        """The grid that ROWS x COLUMNS random words stand for."""
        symbols, cuts_after = self.symbols, self._cuts_after
        rows = []
        for start in range(0, ROWS * COLUMNS, COLUMNS):
            cuts = self._first_cuts
            row = []
            for word in words[start : start + COLUMNS]:
                drawn = bisect_right(cuts, word)
                row.append(symbols[drawn])
                cuts = cuts_after[drawn]
            rows.append(tuple(row))
        return tuple(rows)


def _cuts(weights: Sequence[int]) -> list[int]:
    total = sum(weights)
    return [running * WORD // total for running in accumulate(weights)]


@lru_cache(maxsize=2048)
def reels_for(
    weights: tuple[tuple[str, Fixed], ...],
    bonuses: tuple[tuple[str, Fixed], ...],
    net_luck: Fixed,
    floor: Fixed,
) -> Reels:
    bonus = dict(bonuses)
    return Reels(
        tuple(symbol for symbol, _ in weights),
        tuple(weight * max(floor, ONE + bonus.get(symbol, 0)) for symbol, weight in weights),
        max(floor, ONE + net_luck),
    )
