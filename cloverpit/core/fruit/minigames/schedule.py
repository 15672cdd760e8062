"""Which fruit appears when and where, and which is the target. All of it follows from the seed."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from cloverpit.core import rng
from cloverpit.core.fixed import ONE, Fixed
from cloverpit.core.fruit.minigames.names import Fruit, MinigameKind
from cloverpit.core.fruit.minigames.rules import MinigameRules, SorterRules

_FIRST_DROP = 100
# About how many ticks a fruit is in play before it can score, at the starting speed. A drop favours
# the fruit that will be the target by then, and nothing is dropped too late to score.
_LEAD = {MinigameKind.CATCHER: 2300, MinigameKind.SORTER: 3000, MinigameKind.CLICKER: 700}


class Drop(NamedTuple):
    """`across`, `up` and `twist` run from 0 to 1. Each field reads them in its own way."""

    number: int
    tick: int
    fruit: Fruit
    across: Fixed
    up: Fixed
    twist: Fixed


class Target(NamedTuple):
    fruit: Fruit
    start: int
    end: int


class Schedule:
    def __init__(
        self, rules: MinigameRules, game: MinigameKind, seed: str, played: int, speed: Fixed
    ) -> None:
        self._speed = speed
        self._rules, self._game, self._seed, self._played = rules, game, seed, played
        own = rules.of(game)
        self._target_share = 0 if isinstance(own, SorterRules) else own.target_share
        self.targets = tuple(self._draw_targets()) if self._target_share else ()
        self._starts = [target.start for target in self.targets]
        self.drops = tuple(self._draw_drops())

    def target(self, tick: int) -> Target | None:
        """None in a game that has no target."""
        return self.targets[bisect_right(self._starts, max(0, tick)) - 1] if self.targets else None

    def target_after(self, tick: int) -> Target | None:
        after = bisect_right(self._starts, tick)
        return self.targets[after] if after < len(self.targets) else None

    def is_target(self, fruit: Fruit, tick: int) -> bool:
        target = self.target(tick)
        return target is not None and target.fruit is fruit

    def _words(self, stream: str, place: int, count: int) -> tuple[int, ...]:
        return rng.words(self._seed, f"minigame_{self._played}_{stream}", place, count)

    def _draw_targets(self) -> Iterator[Target]:
        rules, start, place, last = self._rules, 0, 0, None
        ends = [rules.duration - phase.time_left for phase in rules.phases[1:]] + [rules.duration]
        for phase, phase_end in zip(rules.phases, ends, strict=True):
            while start < phase_end:
                end = start + phase.target_every
                if phase_end - end < phase.target_every // 2:  # the rest is too short to use
                    end = phase_end
                others = [fruit for fruit in Fruit if fruit is not last]
                (last,) = rng.pick(others, self._words("target", place, 1))
                yield Target(last, start, end)
                start, place = end, place + 1

    def _draw_drops(self) -> Iterator[Drop]:
        rules, tick, number = self._rules, _FIRST_DROP, 0
        lead = _LEAD[self._game] * ONE // self._speed
        # Targets come at an even rate with a little jitter, so that no seed has too few.
        owed = ONE // 2
        while (due := tick + lead * ONE // rules.phase(tick).gravity) < rules.duration:
            kind, gap, *draws = self._words("drop", number, 6)
            jitter, across, up, twist = (rng.below(ONE, word) for word in draws)
            target = self.target(due)
            owed += self._target_share
            if target and owed > jitter:
                fruit, owed = target.fruit, owed - ONE
            else:
                others = [other for other in Fruit if not (target and other is target.fruit)]
                (fruit,) = rng.pick(others, [kind])
            yield Drop(number, tick, fruit, across, up, twist)
            usual = rules.of(self._game).spawn_every * ONE // rules.phase(tick).spawn_rate
            tick, number = tick + usual * 3 // 4 + rng.below(usual // 2, gap), number + 1


schedule_for = lru_cache(maxsize=4)(Schedule)
