"""Where a player with a known timing error should aim, and what a spin is worth to them."""

import math
from functools import cache, lru_cache
from itertools import product
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from cloverpit.core.bricks.odds import Cube, Outcomes
from cloverpit.core.bricks.rules import MODIFIERS, PARTS, REELS, BricksRules
from cloverpit.core.fixed import ONE, Fixed, scale

Chances: TypeAlias = NDArray[np.float64]


@lru_cache(maxsize=4096)
def landings(error_ms: float, speed: Fixed) -> Chances:
    """The chance of each [part aimed at, part landed on], for a normal error in the press."""
    spread = max(error_ms * speed / (1000 * ONE), 1e-6)
    if spread > PARTS:
        return np.full((PARTS, PARTS), 1 / PARTS)
    missed_by = np.zeros(PARTS)
    for miss in range(-6 * PARTS, 6 * PARTS + 1):
        low, high = (math.erf((miss + edge) / spread / math.sqrt(2)) for edge in (-0.5, 0.5))
        missed_by[miss % PARTS] += (high - low) / 2
    return np.array([np.roll(missed_by, aim) for aim in range(PARTS)])


class Aim:
    """Works back from the last stop, so that each aim allows for the stops already made."""

    def __init__(self, rules: BricksRules, error_ms: float) -> None:
        self.rules = rules
        self._error_ms = error_ms
        self._outcomes = cache(lambda name: Outcomes(rules, rules.modifier(name)))
        self._back = cache(self._best_back)
        self.gain = cache(self._gain)

    def target(self, name: str | None, bet: int, speeds: list[Fixed], stopped: list[int]) -> int:
        worth = self._by_aim(self._back(name, bet)[tuple(stopped)], speeds[len(stopped) :])
        return int(worth.round(9).argmax())  # rounded, so that every machine breaks ties alike

    def best_modifier_and_bet(self, speed: Fixed, purse: int) -> tuple[str | None, int]:
        """The modifier and bet that gain most. If none gains, those that lose least per coin."""
        rules = self.rules
        bets = range(1, rules.bets.top_bet + 1)
        terms = [
            (name, bet)
            for name, bet in product((None, *MODIFIERS), bets)
            if bet + rules.modifier(name).cost <= purse
        ]
        best = max(terms, key=lambda pair: self.gain(*pair, speed))
        if self.gain(*best, speed) > 0:
            return best
        return max(terms, key=lambda pair: self.gain(*pair, speed) / self._stake(*pair))

    def _stake(self, name: str | None, bet: int) -> int:
        return bet + self.rules.modifier(name).cost

    def _gain(self, name: str | None, bet: int, speed: Fixed) -> float:
        """The mean change in coins from one spin."""
        speeds = [scale(speed, factor) for factor in self.rules.modifier(name).speeds]
        draws = list(product(speeds, repeat=REELS))
        back = sum(self._by_aim(self._back(name, bet), list(draw)).max() for draw in draws)
        return round(float(back) / len(draws) - self._stake(name, bet), 9)

    def _best_back(self, name: str | None, bet: int) -> Cube:
        return self._outcomes(name).best_back(bet)

    def _by_aim(self, back: Cube, speeds: list[Fixed]) -> Chances:
        """The worth of each aim at the first of the reels that still run."""
        worth = back.astype(float)
        for speed in reversed(speeds[1:]):
            worth = (worth @ landings(self._error_ms, speed).T).max(axis=-1)
        return np.asarray(worth @ landings(self._error_ms, speeds[0]).T)
