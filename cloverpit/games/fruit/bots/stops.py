"""How a bot times its stops."""

from itertools import product
from math import prod
from typing import NamedTuple

from cloverpit.core import rng
from cloverpit.core.fruit.actions import StopReel, TimeOut
from cloverpit.core.fruit.features import BEST_BAG
from cloverpit.core.fruit.rules import NUMBERS, REELS, FruitRules
from cloverpit.core.fruit.state import FruitState

_BETWEEN_PRESSES_MS = 250


class Hand(NamedTuple):
    """Its presses fall within `spread_ms` of the middle of a number, and more often near it."""

    spread_ms: int | None  # None never presses

    def press(self, rules: FruitRules, state: FruitState, seed: str) -> StopReel | TimeOut:
        if (spread := self.spread_ms) is None:
            return TimeOut()
        timing, reel = rules.pins, len(state.numbers)
        step = _aim(rules, state.numbers) + reel * timing.lag
        middle, ready = (
            step * timing.step_ms + timing.step_ms // 2,
            state.tick + _BETWEEN_PRESSES_MS,
        )
        aim = ready + (middle - ready) % (NUMBERS * timing.step_ms)
        draws = rng.words(seed, f"pin {reel}", state.spins_played, 2)
        tick = aim + sum(rng.below(spread + 1, word) for word in draws) - spread
        return StopReel(max(tick, state.tick)) if tick < timing.time_limit_ms else TimeOut()

    def bag_shares(self, rules: FruitRules) -> list[float]:
        """Roughly how often its stops pick each bag."""
        if self.spread_ms is None:
            return [1.0] + [0.0] * BEST_BAG
        best = _aim(rules, [])
        slip = max(0.0, 1 - rules.pins.step_ms / 2 / self.spread_ms) ** 2 / 2
        chances = {best: 1 - 2 * slip, (best - 1) % NUMBERS: slip, (best + 1) % NUMBERS: slip}
        shares = [0.0] * NUMBERS
        for numbers in product(chances, repeat=REELS):
            bag = rules.closeness.bag_for(numbers) if rules.closeness else min(numbers)
            shares[bag] += prod(chances[number] for number in numbers)
        return shares


def _aim(rules: FruitRules, stopped: list[int]) -> int:
    """Once the first stop has slipped, matching it is the best that is left."""
    if rules.closeness:
        return stopped[0] if stopped else rules.closeness.best
    return NUMBERS - 1
