"""Bots that play the real booths with a pointer, with a person's timing and aim."""

import math
import random

from cloverpit.core.fruit.minigames.booth_rules import ROWS
from cloverpit.core.fruit.minigames.judges import BED, LINES
from cloverpit.core.fruit.minigames.lots import Grade, Lot
from cloverpit.games.fruit.view.minigames.booths import pusher, shy, toss
from cloverpit.games.fruit.view.minigames.booths.booth import Booth
from cloverpit.games.fruit.view.minigames.booths.eye import Vec
from cloverpit.games.fruit.view.minigames.fields.fixtures import AWNING, HALF_WIDTH
from cloverpit.games.fruit.view.minigames.skill import Bot, Skill

_TIMING = 300  # ticks of error in a timed press, for each unit of error in its aim


class BoothBot(Bot):
    """This base throws anywhere, at any time."""

    def __init__(self, booth: Booth, skill: Skill, seed: str) -> None:
        super().__init__()
        self._booth, self._skill, self._random = booth, skill, random.Random(seed)
        self._next_move = booth.tick + skill.reaction
        self._press_at: float | None = None

    def __call__(self) -> None:
        booth = self._booth
        if self._press_at is None and booth.tick >= self._next_move and booth.is_loaded:
            self._press_at = self._plan()
            self._next_move = booth.tick + 50
        if self._press_at is not None and booth.tick >= self._press_at:
            self._press_at = None
            booth.click(*self.pointer)
            self._next_move = booth.tick + self._rest()

    def _plan(self) -> float | None:
        """Moves the pointer and gives the tick of the press, or None to wait."""
        uniform = self._random.uniform
        self.pointer = uniform(-HALF_WIDTH, HALF_WIDTH), uniform(1, AWNING)
        return self._booth.tick + uniform(0, 2 * self._skill.pace)

    def _rest(self) -> int:
        return self._skill.pace // 2

    def _aim(self, at: Vec, speed: float = 0) -> None:
        """What moves fast is harder to hit."""
        x, z, scale = self._booth.EYE.project(at)
        error = self._skill.error * (1 + speed * scale / 4)
        self.pointer = self._random.gauss(x, error), self._random.gauss(z, self._skill.error)
        self._booth.point(*self.pointer)

    def _timed(self, tick: float) -> float:
        return self._random.gauss(tick, _TIMING * self._skill.error)


class ShyBot(BoothBot):
    """One that plans goes for the most points, and between the coconuts of a pair."""

    def __init__(self, booth: shy.Shy, skill: Skill, seed: str) -> None:
        super().__init__(booth, skill, seed)
        self._shy = booth
        self._aimed_at: dict[Lot, float] = {}  # until the ball has got there

    def _plan(self) -> float | None:
        booth, skill = self._shy, self._skill
        press = booth.tick + skill.pace / 2
        lots = [lot for lot in booth.standing if self._is_open(lot, press)]
        if not lots:
            return None
        lot = max(lots, key=self._promise) if skill.plans else self._random.choice(lots)
        group = [lot, *self._beside(lot, Grade.PLAIN)] if skill.plans else [lot]
        flight = 1000 * booth.flight(shy.ROW_Y[lot.row])
        self._aimed_at |= dict.fromkeys(group, press + flight + skill.reaction)
        cups = [shy.cup_of(each, press + flight * skill.foresight) for each in group]
        x = sum(cup[0] for cup in cups) / len(cups)
        for vase in self._beside(lot, Grade.FORFEIT) if skill.plans else ():
            x += math.copysign(0.25, shy.cup_of(lot, press)[0] - shy.cup_of(vase, press)[0])
        self._aim((x, *cups[0][1:]), abs(shy.speed_of(lot)))
        return self._timed(press)

    def _is_open(self, lot: Lot, press: float) -> bool:
        places = (self._shy.EYE.project(shy.cup_of(lot, press + wait))[0] for wait in (-400, 700))
        in_view = max(map(abs, places)) < HALF_WIDTH - 0.5
        return in_view and lot.grade is not Grade.FORFEIT and self._aimed_at.get(lot, 0) < press

    def _beside(self, lot: Lot, grade: Grade) -> list[Lot]:
        tick = self._shy.tick
        return [
            other
            for other in self._shy.standing
            if other.grade is grade
            and 0 < math.dist(shy.cup_of(other, tick), shy.cup_of(lot, tick)) < 1.5
        ]

    def _promise(self, lot: Lot) -> float:
        """Far rows are given up as they get faster."""
        worth = self._shy.judge.face_value(lot) * (1 + len(self._beside(lot, Grade.PLAIN)))
        lead = abs(shy.speed_of(lot)) * self._shy.flight(shy.ROW_Y[lot.row])
        return worth / (1 + (lead / 2.5) ** 2)


class TossBot(BoothBot):
    """One that plans builds lines, and takes the golden bottle."""

    def __init__(self, booth: toss.Toss, skill: Skill, seed: str) -> None:
        super().__init__(booth, skill, seed)
        self._toss = booth
        self._last: int | None = None

    def _plan(self) -> float | None:
        booth, skill = self._toss, self._skill
        flying = self._last if booth.loose else None
        free = [bottle for bottle in booth.judge.targets(booth.tick) if bottle != flying]
        self._last = max(free, key=self._promise) if skill.plans else self._random.choice(free)
        x, y, _ = toss.foot_of(self._last)
        self._aim((x, y, toss.TOP))
        share = (y - toss.NEAREST) / (toss.FURTHEST - toss.NEAREST) / 2
        ready = booth.tick + skill.pace
        wait = min((way * share * booth.swing - ready) % booth.swing for way in (1, -1))
        return self._timed(ready + wait)

    def _promise(self, bottle: int) -> float:
        judge = self._toss.judge
        begun = max(
            sum(judge.rules.rows[each // ROWS] for each in line if each in judge.state.ringed)
            for line in LINES
            if bottle in line
        )
        return judge.value(bottle, self._toss.tick) + begun / 2


class PusherBot(BoothBot):
    """One that plans feeds the lane that pays most for each coin, and waits if none does."""

    def __init__(self, booth: pusher.Pusher, skill: Skill, seed: str) -> None:
        super().__init__(booth, skill, seed)
        self._pusher = booth

    def _plan(self) -> float | None:
        booth, skill = self._pusher, self._skill
        lanes = [lane for lane in range(pusher.LANES) if self._promise(lane) > 0]
        if not lanes:
            return None
        lane = max(lanes, key=self._promise) if skill.plans else self._random.choice(lanes)
        self._aim((pusher.middle_of(lane), pusher.LANDING, 0))
        # The shelf is furthest in halfway through a stroke.
        late = (1 - skill.foresight) * pusher.FALL
        along = (booth.tick + pusher.FALL) / booth.stroke % 1
        wait = 0 if 0.33 < along < 0.65 else (0.33 - along) % 1 * booth.stroke
        return self._timed(booth.tick + wait + late)

    def _rest(self) -> int:
        return self._skill.pace * 3 // 5

    def _promise(self, lane: int) -> float:
        booth, skill = self._pusher, self._skill
        coins = [coin for coin in booth.coins if pusher.lane_at(coin.body.get_x()) == lane]
        coins.sort(key=lambda coin: coin.body.get_y())
        dropped = sum(pusher.lane_at(x) == lane for _, x in booth.falling)
        doomed = max(0, len(coins) + dropped - BED // pusher.LANES)
        best = total = 0.0
        for needed, coin in enumerate(coins[doomed:], 1):
            if (lot := coin.rider) and booth.tick > lot.arrives + skill.notice:
                worth = booth.judge.face_value(lot)
                in_time = lot.leaves - booth.tick > (0.6 + needed // 3) * booth.stroke
                total += worth * (in_time or worth < 0) if skill.plans else max(0, worth)
                best = max(best, total / needed)
        return best


def booth_bot(booth: Booth, skill: Skill, seed: str) -> BoothBot:
    if skill.aims and isinstance(booth, shy.Shy):
        return ShyBot(booth, skill, seed)
    if skill.aims and isinstance(booth, toss.Toss):
        return TossBot(booth, skill, seed)
    if skill.aims and isinstance(booth, pusher.Pusher):
        return PusherBot(booth, skill, seed)
    return BoothBot(booth, skill, seed)
