"""A bot that plays on the real field with a pointer, with a person's reaction time and aim."""

import math
import random
from collections import deque
from typing import NamedTuple

from cloverpit.core.fruit.minigames import Fruit, MinigameKind
from cloverpit.games.fruit.view.minigames.field_round import FieldRound
from cloverpit.games.fruit.view.minigames.fields import catcher, sorter
from cloverpit.games.fruit.view.minigames.fields.fixtures import AWNING, HALF_WIDTH
from cloverpit.games.fruit.view.minigames.skill import Bot, Skill

_OBSERVE_EVERY = 50  # ticks


class Seen(NamedTuple):
    number: int
    fruit: Fruit
    x: float
    z: float
    vx: float
    vz: float


class _Arrival(NamedTuple):
    """When and where a fruit looks like reaching the basket's height."""

    seconds: float
    x: float
    speed: float
    wanted: bool


class FieldBot(Bot):
    def __init__(self, round_: FieldRound, skill: Skill, seed: str) -> None:
        super().__init__()
        self._round, self._field, self._skill = round_, round_.field, skill
        self._random = random.Random(seed)
        self._memory: deque[list[Seen]] = deque(maxlen=skill.reaction // _OBSERVE_EVERY + 1)
        self._next_observation = self._next_move = 0
        self._ready: dict[int, int] = {}  # the tick from which it can act on each fruit
        moves = {
            MinigameKind.CATCHER: self._catch,
            MinigameKind.SORTER: self._sort,
            MinigameKind.CLICKER: self._pick,
        }
        self._move = moves[round_.state.game] if skill.aims else self._click_anything

    def __call__(self) -> None:
        tick = self._field.tick
        if tick < self._next_observation:
            return
        self._next_observation = tick + _OBSERVE_EVERY
        self._memory.append(
            [
                Seen(fruit.drop.number, fruit.drop.fruit, fruit.x, fruit.z, fruit.vx, fruit.vz)
                for fruit in self._field.in_view()
            ]
        )
        if tick >= self._next_move:
            self._move([self._guess(seen) for seen in self._memory[0] if self._is_ready(seen)])

    def _is_ready(self, seen: Seen) -> bool:
        """A new fruit takes time to notice, and a clicked one time to see the result."""
        tick, skill = self._field.tick, self._skill
        return tick >= self._ready.setdefault(seen.number, tick + skill.pace * 3 // 5)

    def _guess(self, seen: Seen) -> Seen:
        ahead = self._skill.foresight * self._skill.reaction / 1000
        return seen._replace(x=seen.x + seen.vx * ahead, z=seen.z + seen.vz * ahead)

    def _is_wanted(self, seen: Seen, ticks_ahead: int = 0) -> bool:
        tick = self._field.tick - self._skill.notice + ticks_ahead
        return self._round.schedule.is_target(seen.fruit, tick)

    def _aim(self, x: float, z: float, speed: float, pace: float = 1.0) -> tuple[float, float]:
        """What moves fast is harder to hit, and a long reach takes longer."""
        error = self._skill.error * (1 + speed / 4)
        reach = math.dist(self.pointer, (x, z))
        wait = self._skill.pace * pace * (0.6 + 0.2 * math.log2(1 + reach))
        self._next_move = self._field.tick + round(wait * self._random.uniform(0.8, 1.2))
        self.pointer = self._random.gauss(x, error), self._random.gauss(z, error)
        self._point()
        return self.pointer

    def _point(self) -> None:
        self._field.point(*self.pointer)

    def _click(self, seen: Seen, dx: float = 0, dz: float = 0) -> None:
        self._ready[seen.number] = self._field.tick + self._skill.reaction + _OBSERVE_EVERY
        self._field.click(*self._aim(seen.x + dx, seen.z + dz, math.hypot(seen.vx, seen.vz)))

    def _click_anything(self, fruit: list[Seen]) -> None:
        """Clicks any fruit from any side, which is a harder baseline than clicking anywhere."""
        if fruit:
            self._click(
                self._random.choice(fruit), *(self._random.uniform(-0.4, 0.4) for _ in "xz")
            )
        else:
            self._aim(self._random.uniform(-HALF_WIDTH, HALF_WIDTH), AWNING / 2, 0)

    def _pick(self, fruit: list[Seen]) -> None:
        if wanted := [seen for seen in fruit if self._is_wanted(seen)]:
            self._click(min(wanted, key=lambda seen: seen.z))

    def _catch(self, fruit: list[Seen]) -> None:
        coming = sorted(self._arrival(seen) for seen in fruit if seen.z > catcher.MOUTH)
        nothing = _Arrival(math.inf, self.pointer[0], 0, wanted=True)
        chosen = next((arrival for arrival in coming if arrival.wanted), nothing)
        x = chosen.x
        for arrival in coming if self._skill.plans else ():
            if arrival.seconds < min(0.6, chosen.seconds - 0.25) and abs(arrival.x - x) < 1.3:
                x = arrival.x + math.copysign(
                    1.7, -arrival.x if abs(arrival.x) > 3 else x - arrival.x
                )
        self._aim(x, catcher.MOUTH, chosen.speed, pace=0.7)

    def _arrival(self, seen: Seen) -> _Arrival:
        skill, hurry = self._skill, self._field.speed
        seconds = (seen.z - catcher.MOUTH) / max(-seen.vz, 2.5 * hurry)
        x = seen.x + seen.vx * min(seconds, 0.5 / hurry) * skill.foresight
        wanted = self._is_wanted(seen, round(seconds * 1000) if skill.plans else 0)
        return _Arrival(seconds, x, math.hypot(seen.vx, seen.vz), wanted)

    def _sort(self, fruit: list[Seen]) -> None:
        drag = self._field.DRAG * self._field.speed
        astray = [
            seen
            for seen in fruit
            if abs(seen.x + seen.vx / drag - sorter.HOMES[seen.fruit]) > sorter.DRAWN_WITHIN
        ]
        if not astray:
            return
        seen = min(astray, key=lambda seen: seen.z)
        to_go = sorter.HOMES[seen.fruit] - seen.x
        if seen.vx * (to_go - seen.vx / drag) > 0:
            to_go -= seen.vx / drag
        across = max(-0.96, min(0.96, to_go * self._field.DRAG / sorter.PUSH))
        if not self._skill.plans:
            across = math.copysign(max(abs(across), 0.6), across)
        up = math.sqrt(1 - across**2) * (1 if abs(to_go) > 2.5 or seen.z < 4 else -1)
        self._click(seen, -0.75 * across, -0.75 * up)
