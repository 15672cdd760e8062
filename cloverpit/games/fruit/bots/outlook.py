"""The score still to come from any position, by backward induction over the spins left.

It knows what a player is shown: the rules and the odds of full bags. It leaves out the multipliers
and the fruit's speed, and takes every minigame to go as a practised player's does.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache
from math import prod
from statistics import fmean
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from cloverpit.core.fixed import ONE
from cloverpit.core.fruit.chances import lines_from, no_match
from cloverpit.core.fruit.features import Allowance
from cloverpit.core.fruit.nudges import could_be_above
from cloverpit.core.fruit.pays import most_alike, prize_of
from cloverpit.core.fruit.rules import FruitRules

# By square, bet, holds, nudges and credits.
Values: TypeAlias = NDArray[np.float32]

_BETS = (1, 2, 3, 5, 7, 10)
_MOST_CREDITS = 60  # more are taken to be worth no more
_HORIZON = 40  # spins


class Habits(NamedTuple):
    """Choices that are made one way whatever the situation. The others are fitted round them."""

    bet: int | None = None  # or all the credits, if they are fewer
    collect_at: int | None = None
    holds: bool | None = None  # whether a pair is always held, or never
    nudges: bool | None = None


class Result(NamedTuple):
    alike: int
    pays: int  # times the bet
    can_nudge: bool


class Position(NamedTuple):
    spins: int  # left
    square: int
    bet: int
    holds: int
    nudges: int
    credits: int


class Outlook:
    def __init__(self, rules: FruitRules, bags: Sequence[float], habits: Habits) -> None:
        """`bags` is how often the player's stops pick each."""
        self._rules, self._bags, self._habits = rules, bags, habits
        most = rules.most_bet(_BETS[-1])
        wanted = range(1, habits.bet + 1) if habits.bet else (*_BETS, most)
        self.bets = sorted({bet for bet in wanted if bet <= most})
        self._top = rules.trail.top if rules.trail else 1
        banks = (kept.most + 1 if kept else 1 for kept in (rules.holds, rules.nudges))
        self._shape = (self._top + 1, len(self.bets), *banks, _MOST_CREDITS + 1)
        self._credits = np.arange(_MOST_CREDITS + 1)
        self._free = self._results(())
        self._held = {symbol: self._results((symbol, symbol)) for symbol in rules.symbols}
        self._any_pair = self._results_of_any_pair()
        self._prize = rules.rewards[len(rules.rewards) // 2].credits
        self._settled: list[Values] = []  # by the spins left
        self._before_offers: list[Values] = []
        self.spinning = lru_cache(maxsize=32)(self._spinning)  # a turn asks again at each button

    def settled(self, at: Position) -> float:
        """With the line paid and the token moved."""
        return float(self._settled[self._reach(at.spins)][self._index(at)])

    def collecting(self, at: Position) -> float:
        rest = at._replace(square=0, credits=at.credits + self._prize)
        return self._worth(at.square, at.bet) + self.settled(rest)

    def _spinning(self, at: Position, held_pair: str | None) -> float:
        """It looks one spin ahead, so it knows what this very pair would pay."""
        results = self._held[held_pair] if held_pair else self._free
        at = at._replace(spins=at.spins - 1, holds=at.holds - bool(held_pair))
        _, bet, holds, *_ = self._index(at)
        values, total = self._before_offers[self._reach(at.spins)][:, bet, holds], 0.0
        for (alike, pays, can_nudge), chance in results.items():
            credits = min(_MOST_CREDITS, at.credits + (pays - 1) * at.bet)
            value = values[self.square_after(at.square, alike), at.nudges, credits]
            if can_nudge and at.nudges and self._habits.nudges is not False:
                nudged = values[self.square_after(at.square, 2), at.nudges - 1, credits]
                value = nudged if self._habits.nudges else max(value, nudged)
            total += chance * float(value)
        return total

    def square_after(self, square: int, alike: int) -> int:
        trail = self._rules.trail
        return trail.after(square, alike) if trail else int(alike > 1)

    def _index(self, at: Position) -> tuple[int, ...]:
        bet = max(index for index, bet in enumerate(self.bets) if bet <= at.bet)
        return at.square, bet, at.holds, at.nudges, min(at.credits, _MOST_CREDITS)

    def _worth(self, square: int, bet: int) -> float:
        """In seconds of minigame, as points come at much the same rate in any."""
        rules = self._rules
        return (
            rules.round_at(square) / 1000 * rules.times_at(square) * (bet if rules.betting else 1)
        )

    def _reach(self, spins: int) -> int:
        """Works back as far as that, and returns the place of its values."""
        while len(self._settled) <= min(spins, _HORIZON):
            self._settled.append(self._one_spin_earlier())
            self._before_offers.append(self._offered(self._offered(self._settled[-1], 2), 3))
        return min(spins, _HORIZON)

    def _one_spin_earlier(self) -> Values:
        spin = self._spin_values() if self._settled else np.full(self._shape, -np.inf, np.float32)
        values = np.empty(self._shape, np.float32)
        values[0] = np.maximum(0, self._choose_bet(spin[0]))
        after_prize = values[0][..., np.minimum(self._credits + self._prize, _MOST_CREDITS)]
        collect_at = self._habits.collect_at
        for square in range(1, self._top + 1):
            worth = np.array([self._worth(square, bet) for bet in self.bets], np.float32)
            collect = after_prize + worth[:, None, None, None]
            if square >= (collect_at or self._top) or square == self._top:
                values[square] = collect
            elif collect_at:
                values[square] = np.where(np.isfinite(spin[square]), spin[square], collect)
            else:
                values[square] = np.maximum(spin[square], collect)
        return values

    def _choose_bet(self, by_bet: Values) -> Values:
        if not self._habits.bet:
            return np.asarray(by_bet.max(axis=0))
        affordable = np.clip(self._credits - 1, 0, len(self.bets) - 1)
        return np.asarray(np.take_along_axis(by_bet, affordable[None, None, None], axis=0)[0])

    def _spin_values(self) -> Values:
        """Minus infinity where the bet cannot be paid."""
        later = self._before_offers[-1]
        values = self._expected(later, self._free)
        if self._rules.holds and self._habits.holds is not False:
            held = self._expected(later, self._any_pair)[1:, :, :-1]  # there is a pair on the trail
            free = values[1:, :, 1:]
            values[1:, :, 1:] = held if self._habits.holds else np.maximum(free, held)
        for index, bet in enumerate(self.bets):
            values[:, index, ..., :bet] = -np.inf
        return values

    def _expected(self, later: Values, results: dict[Result, float]) -> Values:
        total, squares = np.zeros(self._shape, np.float32), range(self._top + 1)
        moved = {
            alike: later[[self.square_after(square, alike) for square in squares]]
            for alike in (1, 2, 3)
        }
        helped, nudged = moved[1].copy(), moved[2][..., :-1, :]
        if self._habits.nudges is not False:
            best = nudged if self._habits.nudges else np.maximum(helped[..., 1:, :], nudged)
            helped[..., 1:, :] = best
        for (alike, pays, can_nudge), chance in results.items():
            values = helped if can_nudge else moved[alike]
            for index, bet in enumerate(self.bets):
                credits = self._credits + (pays - 1) * bet
                total[:, index] += chance * values[:, index].take(credits, axis=-1, mode="clip")
        return total

    def _offer_chance(self, allowance: Allowance | None) -> float:
        chances = allowance.chances if allowance else [0] * len(self._bags)
        return sum(share * chance / ONE for share, chance in zip(self._bags, chances, strict=True))

    def _offered(self, values: Values, axis: int) -> Values:
        """Averaged over whether the spin adds one to the bank along `axis`."""
        chance = self._offer_chance(self._rules.holds if axis == 2 else self._rules.nudges)
        one_more = values.take(np.arange(values.shape[axis]) + 1, axis=axis, mode="clip")
        return values + np.float32(chance) * (one_more - values)

    def _results(self, held: tuple[str, ...]) -> dict[Result, float]:
        rules, results = self._rules, defaultdict[Result, float](float)
        for bag, share in enumerate(self._bags):
            full = Counter(rules.bag(bag))
            above = {name: Counter(could_be_above(rules, bag, name)) for name in rules.symbols}
            for line, chance in lines_from(full, full, held):
                alike, pays = most_alike(line), round(fmean(prize_of(rules, line)[1]))
                stuck = prod(no_match(above[name], line) for name in line) if alike == 1 else 1
                results[Result(alike, pays, False)] += share * chance * stuck
                results[Result(alike, pays, True)] += share * chance * (1 - stuck)
        return {result: chance for result, chance in results.items() if chance}

    def _results_of_any_pair(self) -> dict[Result, float]:
        counts = Counter(self._rules.bag(int(np.argmax(self._bags))))
        pairs = sum(count**2 for count in counts.values())
        results = defaultdict[Result, float](float)
        for symbol, count in counts.items():
            for result, chance in self._held[symbol].items():
                results[result] += chance * count**2 / pairs
        return results
