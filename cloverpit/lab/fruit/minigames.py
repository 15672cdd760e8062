"""Stands in for a player in a minigame, where there is no Bullet field to play on.

It draws a score from those that modelled hands made on the real fields, and reports fruit until
it has that many points. `python -m tools.balance.minigames` measures the table again.
"""

from bisect import bisect_right
from typing import Literal, TypeAlias

from cloverpit.core import rng
from cloverpit.core.fixed import ONE
from cloverpit.core.fruit.minigames import (
    EndMinigame,
    Fate,
    Game,
    Minigame,
    MinigameAction,
    MinigameRules,
    MinigameState,
    Settle,
)
from cloverpit.core.fruit.minigames.names import BASKETS

Skill: TypeAlias = Literal["random", "novice", "practised"]

SPEEDS = (10_000, 15_000, 20_000, 30_000, 60_000)
# The mean and the standard deviation of the score, at each of those speeds.
MEASURED: dict[tuple[Game, Skill], tuple[tuple[int, int], ...]] = {
    (game, skill): row
    for game in Game
    for skill, row in (
        ("random", ((20, 20), (20, 20), (15, 15), (10, 10), (5, 5))),
        ("novice", ((120, 50), (70, 40), (40, 30), (20, 20), (5, 5))),
        ("practised", ((450, 60), (350, 60), (220, 60), (70, 40), (10, 10))),
    )
}


class MinigamePlayer:
    def __init__(self, skill: Skill, seed: str) -> None:
        self._skill = skill
        self._seed = seed

    def choose(self, rules: MinigameRules, state: MinigameState) -> MinigameAction:
        minigame, wanted = Minigame(rules, state), self._wanted(rules, state)
        drops = minigame.schedule.drops
        # The late fruit is worth most, so using as little of the start as will do saves actions.
        best, reach = None, state.score
        for drop in reversed(drops[state.settled[-1] + 1 if state.settled else 0 :]):
            fates = {Game.CATCHER: Fate.CAUGHT, Game.CLICKER: Fate.CLICKED}
            fate = fates.get(state.game, BASKETS[drop.fruit])
            settle = Settle(max(drop.tick, state.tick), drop.number, fate)
            if (points := minigame.points(settle)) > 0 and reach + points // 2 < wanted:
                best, reach = settle, reach + points
            elif points > 0:
                break
        return best or EndMinigame(rules.duration)

    def _wanted(self, rules: MinigameRules, state: MinigameState) -> int:
        speed, row = rules.speed.after(state.played), MEASURED[state.game, self._skill]
        after = min(bisect_right(SPEEDS, speed), len(SPEEDS) - 1)
        along, span = min(speed, SPEEDS[-1]) - SPEEDS[after - 1], SPEEDS[after] - SPEEDS[after - 1]
        mean, deviation = (
            low + (high - low) * along // span
            for low, high in zip(row[after - 1], row[after], strict=True)
        )
        # Twelve even draws sum to very nearly a normal one.
        draws = rng.words(self._seed, "minigame_player", state.played, 12)
        normal = sum(rng.below(ONE, word) for word in draws) - 6 * ONE
        return max(0, mean + deviation * normal // ONE)
