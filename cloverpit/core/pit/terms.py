"""The terms of the next spin. The reels draw from these, and the odds are calculated from them."""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import chain
from operator import attrgetter
from typing import NamedTuple

from cloverpit.core import rng
from cloverpit.core.fixed import ONE, Fixed, divide_half_up
from cloverpit.core.paylines import Group, PayTable
from cloverpit.core.symbols import COLUMNS, ROWS, Grid, Reels

_CELLS = ROWS * COLUMNS
_pay_of = attrgetter("pay")


class Outcome(NamedTuple):
    grid: Grid
    groups: list[Group]
    pay: int


class Terms(NamedTuple):
    reels: Reels
    table: PayTable
    multiplier: Fraction
    payout_tuning: Fixed

    def score(self, grid: Grid) -> Outcome:
        groups, group_pays = self.table.groups(grid), 0
        for group in groups:  # for so few, a loop is quicker than `sum`
            group_pays += group.pay
        return Outcome(grid, groups, self.total(group_pays))

    def total(self, group_pays: int) -> int:
        """Spin-wide multipliers apply to the sum, with one rounding."""
        numerator, denominator = self.multiplier.as_integer_ratio()
        return divide_half_up(group_pays * numerator * self.payout_tuning, denominator * ONE)

    def draw(self, seed: str, spin: int) -> Outcome:
        return self.score(self.reels.draw(rng.words(seed, "reels", spin, _CELLS)))

    def draw_win(self, seed: str, spin: int, above: int, draws: int) -> Outcome:
        """The first draw that pays more than `above`, or else the best. It always pays."""
        tried = []
        for outcome in self._redraws(self.reels, seed, spin, range(draws)):
            if outcome.pay > above:
                return outcome
            tried.append(outcome)
        best = max(tried, key=_pay_of)
        if best.pay:
            return best
        corner = best.grid[0][0]
        return self.score(tuple((corner, *row[1:]) for row in best.grid))

    def draw_loss(self, seed: str, spin: int, draws: int) -> Outcome:
        """A draw that pays nothing. If the boosted reels give none, evenly weighted ones do."""
        symbols = self.reels.symbols
        even = Reels(symbols, (1,) * len(symbols), repeat=ONE // 2)
        for outcome in chain(
            self._redraws(self.reels, seed, spin, range(draws)),
            self._redraws(even, seed, spin, range(draws, draws + 2000)),
        ):
            if not outcome.pay:
                break
        return outcome

    def _redraws(
        self, reels: Reels, seed: str, spin: int, attempts: Iterable[int]
    ) -> Iterator[Outcome]:
        for attempt in attempts:
            stream = f"reels {attempt}" if attempt else "reels"
            yield self.score(reels.draw(rng.words(seed, stream, spin, _CELLS)))
