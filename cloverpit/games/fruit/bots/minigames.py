"""Plays a minigame in the simulator, which has no Bullet field.

It draws a score from those that the bots made on the real fields, and reports fruit or hits until
it has that many points. `python -m tools.balance.minigames` measures the scores again.
"""

from bisect import bisect_right
from functools import lru_cache
from math import isqrt
from typing import Literal, TypeAlias

from cloverpit.core import rng
from cloverpit.core.fixed import ONE, Fixed
from cloverpit.core.fruit.minigames import (
    BOOTHS,
    EndMinigame,
    Fate,
    Hit,
    Minigame,
    MinigameAction,
    MinigameKind,
    MinigameRules,
    MinigameState,
    Settle,
    Throw,
)
from cloverpit.core.fruit.minigames.judges import COIN
from cloverpit.core.fruit.minigames.names import BASKETS

Skill: TypeAlias = Literal["random", "novice", "practised"]

_GAINS = {MinigameKind.CATCHER: Fate.CAUGHT, MinigameKind.CLICKER: Fate.CLICKED}
_IN_THE_AIR = 2500  # ticks
_MEASURED_OVER = 60_000  # ticks
SPEEDS = (10_000, 20_000, 30_000, 40_000, 60_000)
# The mean and the standard deviation of the score, at each of those speeds.
MEASURED: dict[tuple[MinigameKind, Skill], tuple[tuple[int, int], ...]] = {
    (MinigameKind.CATCHER, "random"): ((15, 20), (16, 20), (16, 22), (43, 43), (22, 31)),
    (MinigameKind.CATCHER, "novice"): ((140, 105), (23, 27), (27, 17), (19, 18), (11, 13)),
    (MinigameKind.CATCHER, "practised"): ((474, 71), (467, 69), (175, 59), (39, 40), (32, 20)),
    (MinigameKind.SORTER, "random"): ((54, 42), (24, 22), (0, 0), (0, 0), (0, 0)),
    (MinigameKind.SORTER, "novice"): ((119, 88), (44, 46), (0, 0), (0, 0), (0, 0)),
    (MinigameKind.SORTER, "practised"): ((500, 90), (494, 76), (265, 86), (116, 29), (6, 9)),
    (MinigameKind.CLICKER, "random"): ((2, 5), (16, 24), (16, 20), (0, 0), (0, 0)),
    (MinigameKind.CLICKER, "novice"): ((112, 49), (15, 13), (5, 7), (0, 0), (0, 0)),
    (MinigameKind.CLICKER, "practised"): ((650, 66), (494, 25), (360, 32), (146, 68), (0, 0)),
    # The booths were measured over 20 s, and are scaled to the minute.
    (MinigameKind.COCONUT_SHY, "random"): ((12, 21), (30, 19), (0, 0), (84, 83), (54, 40)),
    (MinigameKind.COCONUT_SHY, "novice"): ((90, 36), (69, 61), (6, 7), (18, 10), (180, 126)),
    (MinigameKind.COCONUT_SHY, "practised"): (
        (585, 64),
        (561, 47),
        (432, 52),
        (321, 54),
        (246, 113),
    ),
    (MinigameKind.COIN_PUSHER, "random"): ((30, 26), (6, 5), (3, 2), (0, 0), (0, 0)),
    (MinigameKind.COIN_PUSHER, "novice"): ((141, 83), (120, 73), (180, 62), (84, 42), (9, 0)),
    (MinigameKind.COIN_PUSHER, "practised"): (
        (534, 59),
        (651, 35),
        (462, 24),
        (258, 48),
        (159, 48),
    ),
    (MinigameKind.RING_TOSS, "random"): ((90, 88), (6, 5), (51, 40), (135, 88), (165, 59)),
    (MinigameKind.RING_TOSS, "novice"): ((114, 50), (57, 36), (18, 16), (87, 42), (6, 5)),
    (MinigameKind.RING_TOSS, "practised"): ((492, 71), (336, 109), (336, 83), (195, 47), (243, 78)),
}


class MinigamePlayer:
    def __init__(self, skill: Skill, seed: str) -> None:
        self._skill = skill
        self._seed = seed

    def choose(self, rules: MinigameRules, state: MinigameState) -> MinigameAction:
        wanted, reach, first = self.draw_score(rules, state), state.score, None
        if state.game in BOOTHS:
            return _at_booth(Minigame(rules, state), wanted)
        speed, rules = state.speed_under(rules), rules.lasting(state.duration)
        # Late fruit is worth most, so counting back from the end takes the fewest actions.
        for settle, points in reversed(
            _chances(rules, state.game, state.seed, state.played, speed)
        ):
            passed = settle.tick < state.tick or settle.fruit in state.settled
            if passed or reach + points // 2 >= wanted:
                break
            first, reach = settle, reach + points
        return first or EndMinigame(rules.duration)

    def draw_score(self, rules: MinigameRules, state: MinigameState) -> int:
        speed, row = state.speed_under(rules), MEASURED[state.game, self._skill]
        after = min(max(1, bisect_right(SPEEDS, speed)), len(SPEEDS) - 1)
        along, span = min(speed, SPEEDS[-1]) - SPEEDS[after - 1], SPEEDS[after] - SPEEDS[after - 1]
        mean, deviation = (
            low + (high - low) * along // span
            for low, high in zip(row[after - 1], row[after], strict=True)
        )
        # Twelve uniform draws sum to very nearly a normal one.
        draws = rng.words(self._seed, "minigame_player", state.played, 12)
        normal = sum(rng.below(ONE, word) for word in draws) - 6 * ONE
        length = rules.lasting(state.duration).duration
        share = length * ONE // _MEASURED_OVER
        # The spread grows with the square root of the time.
        return max(0, mean * share + deviation * normal * isqrt(share * ONE) // ONE) // ONE


def _at_booth(minigame: Minigame, wanted: int) -> MinigameAction:
    """Takes the best hit that does not go far past `wanted`, and throws when there is none."""
    state, judge, end = minigame.state, minigame.judge, minigame.rules.duration
    short, last = wanted - state.score, len(state.throws) - 1
    if short <= judge.booth.cost * minigame.rules.phase(state.tick).points:
        return EndMinigame(end)
    hits = [Hit(state.tick, target, last) for target in judge.targets(state.tick) if state.throws]
    worths = [(minigame.points(hit), hit.target) for hit in hits]
    # The pusher's coins would take many actions, so it wins only fruit there.
    if fitting := [pair for pair in worths if 0 < pair[0] < 2 * short and pair[1] != COIN]:
        return Hit(state.tick, max(fitting)[1], last)
    tick = state.tick + judge.booth.refill
    return Throw(tick) if tick < end else EndMinigame(end)


@lru_cache(maxsize=4)
def _chances(
    rules: MinigameRules, game: MinigameKind, seed: str, played: int, speed: Fixed
) -> list[tuple[Settle, int]]:
    """Each fruit that can gain, at its best moment in the air, in the order of those moments."""
    minigame, chances = Minigame(rules, MinigameState(game, seed, played, speed=speed)), []
    for drop in minigame.schedule.drops:
        fate = _GAINS.get(game, BASKETS[drop.fruit])
        ticks = (min(rules.duration, drop.tick + wait) for wait in (0, _IN_THE_AIR))
        settle = max((Settle(tick, drop.number, fate) for tick in ticks), key=minigame.points)
        if (points := minigame.points(settle)) > 0:
            chances.append((settle, points))
    return sorted(chances, key=lambda chance: chance[0].tick)
