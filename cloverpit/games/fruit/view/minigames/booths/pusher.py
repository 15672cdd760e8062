"""Coin Pusher: coins dropped in front of a sliding shelf shove their lane over the edge."""

import math
import random
from collections import deque
from dataclasses import dataclass

from panda3d.bullet import BulletCylinderShape, BulletSphereShape
from panda3d.core import BitMask32

from cloverpit.core.fixed import ONE
from cloverpit.core.fruit.minigames import Fruit, Hit
from cloverpit.core.fruit.minigames.judges import BED, COIN, PusherJudge
from cloverpit.core.fruit.minigames.lots import Grade, Lot
from cloverpit.games.fruit.view.minigames.booths.booth import Booth, Loose, Report, place_of
from cloverpit.games.fruit.view.minigames.booths.eye import Eye, Vec
from cloverpit.games.fruit.view.minigames.events import Heard
from cloverpit.games.fruit.view.minigames.fields.bodies import Body
from cloverpit.games.fruit.view.minigames.playfield import CHECKPOINT, STEP

# The bed's edge is at y = 0, and its surface at z = 0.
LANES, LANE = 5, 1.62
HALF_BED, WALL = LANES * LANE / 2, 5.3
COIN_RADIUS, COIN_THICKNESS = 0.46, 0.15
SHELF_OUT, SHELF_IN, SHELF_HEIGHT = 2.8, 4.7, 0.5
LANDING = 3.3
FALL = 220  # ticks from the chute to the bed
RIDER_Y = (0.4, 1.0, 1.7)  # where each row's fruit is put down
_FRUIT = (Fruit.CHERRY, Fruit.ORANGE, Fruit.BANANA)
_FENCE = 0.04  # half of its thickness
_PLAY = LANE / 2 - _FENCE - COIN_RADIUS  # how far a coin can lie from the middle of its lane
_PITCH = 2 * math.sqrt(COIN_RADIUS**2 - _PLAY**2)  # between coins that zigzag down a lane

_ON_BED, _TUMBLING = BitMask32.bit(0), BitMask32.bit(1)  # each meets only its own kind
_LIFE = 650  # ticks


@dataclass(eq=False)
class Coin:
    """On the bed it is a ball that keeps to one plane, which is stable and cheap in a crowd."""

    body: Body
    rider: Lot | None = None


def lane_at(x: float) -> int:
    return max(0, min(LANES - 1, int(x / LANE + LANES / 2)))


def lane_of(lot: Lot) -> int:
    return lot.across * LANES // ONE


def middle_of(lane: int) -> float:
    return (lane + 0.5 - LANES / 2) * LANE


def model_of(lot: Lot) -> str:
    return "bomb" if lot.grade is Grade.FORFEIT else _FRUIT[lot.row]


class Pusher(Booth):
    EYE = Eye((0, -9, 12), 45, 19)
    GRAVITY = 24.0
    THROW_SOUND, KNOCK_SOUND = "pop", "coin"

    def __init__(self, judge: PusherJudge, report: Report) -> None:
        super().__init__(judge, report)
        self.judge = judge
        self.stroke = judge.rules.stroke / self.pace  # ticks, out and back
        self.coins: list[Coin] = []
        self.falling: deque[tuple[int, float]] = deque()  # when each was dropped, and where
        self._chance = random.Random(f"{judge.state.seed} {judge.state.played}")
        # No fruit that may have been seen before a reload is put down again after it.
        seen = self.tick + CHECKPOINT if self.tick else -1
        self._waiting = deque(lot for lot in judge.lots if lot.arrives > seen)
        self._shelf = self._add_block((-5, 0, -1), (5, 4, 1))
        self._shelf.node().set_kinematic(True)
        edges = ((lane - LANES / 2) * LANE for lane in range(LANES + 1))
        fences = [self._add_block((x - _FENCE, -1, -1), (x + _FENCE, 9, 1)) for x in edges]
        for block in (self._shelf, *fences):
            block.node().set_into_collide_mask(_ON_BED)
        self._add_block((-5, 0, -4), (5, 9, 0)).node().set_into_collide_mask(_TUMBLING)
        # A resumed bed is laid afresh, with no fruit on it.
        for number in range(min(BED, judge.coins_left)):
            row, lane = divmod(number, LANES)
            x = middle_of(lane) + (-1) ** (row + lane) * _PLAY
            self._lay(x, SHELF_OUT - COIN_RADIUS - row * _PITCH)
        self._follow()

    @property
    def hand(self) -> Vec:
        return self.x, LANDING, 1.6

    def shelf_at(self, tick: float) -> float:
        """The y of its face."""
        drawn_back = (1 - math.cos(math.tau * tick / self.stroke)) / 2
        return SHELF_OUT + (SHELF_IN - SHELF_OUT) * drawn_back

    def is_clear(self, tick: float) -> bool:
        """Whether a coin that came down then would miss the shelf."""
        return self.shelf_at(tick) > LANDING + COIN_RADIUS

    def point(self, x: float, z: float) -> None:
        self._aim_across(self.EYE.on_slope(x, z, 0)[0])

    def _aim_across(self, x: float) -> None:
        self.x = middle_of(lane_at(x))

    def tap(self, across: int) -> None:
        self._aim_across(self.x + across * LANE)

    def _launch(self, throw: int) -> None:
        self.falling.append((self.tick, self.x))

    def _lay(self, x: float, y: float) -> None:
        at = x, y, COIN_THICKNESS / 2
        body = self._add(BulletSphereShape(COIN_RADIUS), at, 1)
        node = body.node()
        node.set_into_collide_mask(_ON_BED)
        node.set_linear_factor((1, 1, 0))
        node.set_angular_factor((0, 0, 0))
        node.set_gravity((0, 0, 0))
        node.set_linear_damping(1)  # it moves only while it is pushed
        node.set_restitution(0)
        node.set_friction(0)  # or a lane would jam
        self.coins.append(Coin(body))

    def _follow(self) -> None:
        self._shelf.set_y(self.shelf_at(self.tick + STEP) + 2)
        while self.falling and self.falling[0][0] + FALL <= self.tick:
            self._land(self.falling.popleft()[1])
        while self._waiting and self._waiting[0].arrives <= self.tick:
            self._put_down(self._waiting.popleft())
        for coin in self.coins[:]:
            if coin.rider and coin.rider.leaves < self.tick:
                coin.rider = None
            if coin.body.get_y() < 0:
                self._tip(coin)

    def _land(self, x: float) -> None:
        if self.is_clear(self.tick):
            lane = (place_of(coin.body) for coin in self.coins if abs(coin.body.get_x() - x) < 0.5)
            last = max(lane, key=lambda at: at[1], default=(x, 0, 0))
            # It slides off the last coin, to the other side of the lane.
            self._lay(x - math.copysign(_PLAY, last[0] - x), max(LANDING, last[1] + _PITCH / 2))
            self.events.append(Heard("coin", volume=0.6))
        else:
            self._tumble("coin", (x, LANDING, SHELF_HEIGHT + 0.1), (0, 2.5, 8))
            self.events.append(Heard("knock", pitch=0.6))

    def _put_down(self, lot: Lot) -> None:
        wanted = middle_of(lane_of(lot)), RIDER_Y[lot.row], 0
        if free := [coin for coin in self.coins if not coin.rider]:
            min(free, key=lambda coin: math.dist(place_of(coin.body), wanted)).rider = lot
            self.events.append(Heard("pop"))

    def _tip(self, coin: Coin) -> None:
        self.coins.remove(coin)
        self._world.remove(coin.body.node())
        at, throw = place_of(coin.body), len(self.judge.state.throws) - 1
        self._tumble("coin", at, (0, -2.2, 0))
        self._report(Hit(self.tick, COIN, throw), at)
        self.events.append(Heard("coin", pitch=0.85))
        if lot := coin.rider:
            above = at[0], at[1], 0.6
            self._tumble(model_of(lot), above, (0, -2.5, 3))
            self._report(Hit(self.tick, lot.number, throw), above)
            self.events.append(Heard("smash" if lot.grade is Grade.FORFEIT else "basket"))

    def _tumble(self, model: str, at: Vec, velocity: Vec) -> None:
        body = self._add(BulletCylinderShape(COIN_RADIUS, COIN_THICKNESS), at, 1)
        body.node().set_into_collide_mask(_TUMBLING)
        body.node().set_linear_velocity(velocity)
        body.node().set_angular_velocity((7, self._chance.uniform(-3, 3), 0))
        self.loose.append(Loose(model, body, 0, self.tick + _LIFE))
