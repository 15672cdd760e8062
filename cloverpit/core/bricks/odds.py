"""Exact odds, over all 512 ways that the reels can stop."""

from fractions import Fraction
from itertools import product
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from cloverpit.core.bricks import pays
from cloverpit.core.bricks.rules import PARTS, REELS, BricksRules, Modifier

Cube: TypeAlias = NDArray[np.int64]  # a number for each way to stop, indexed by [head, body, legs]
STOPS = PARTS**REELS


class BlindOdds(NamedTuple):
    """The odds of stops made without looking, followed by the nudges that leave the most coins."""

    at_once: Fraction  # the chance of a win with no nudge
    in_reach: Fraction  # the chance that the nudges could make one, whether or not that pays
    back: Fraction  # the mean win, less the nudges' cost
    stake: int  # the bet and the modifier

    @property
    def share_back(self) -> Fraction:
        return self.back / self.stake


class Outcomes:
    """The coins that every stop is worth under one modifier."""

    def __init__(self, rules: BricksRules, modifier: Modifier) -> None:
        self._rules = rules
        self._modifier = modifier
        stops = product(range(PARTS), repeat=REELS)
        values = [pays.value_of(rules, pays.matches(rules, stop, modifier)) for stop in stops]
        # The best value within no nudge, one nudge, and so on.
        self._within: list[Cube] = [np.reshape(values, (PARTS,) * REELS)]
        for _ in range(pays.most_nudges(rules, modifier)):
            last = self._within[-1]
            moved = [np.roll(last, step, reel) for reel in range(REELS) for step in (-1, 1)]
            self._within.append(np.max([last, *moved], axis=0))

    def best_back(self, bet: int) -> Cube:
        """The win less the nudges' cost, after the best nudges."""
        rules, choices = self._rules, []
        cost = pays.nudge_cost(rules, self._modifier)
        for nudges, within in enumerate(self._within):
            values, where = np.unique(within, return_inverse=True)
            wins = [pays.pay(rules, int(value), bet, nudges, self._modifier) for value in values]
            choices.append(np.array(wins)[where].reshape(within.shape) - nudges * cost)
        best: Cube = np.max(choices, axis=0)
        return best

    def blind(self, bet: int) -> BlindOdds:
        return BlindOdds(
            at_once=Fraction(int(np.count_nonzero(self._within[0])), STOPS),
            in_reach=Fraction(int(np.count_nonzero(self._within[-1])), STOPS),
            back=Fraction(int(self.best_back(bet).sum()), STOPS),
            stake=bet + self._modifier.cost,
        )
