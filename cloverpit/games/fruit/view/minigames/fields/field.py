"""What every field does: drops fruit, moves it one fixed step at a time, and sees where it ends."""

import math
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, TypeAlias

from cloverpit.core.fixed import ONE
from cloverpit.core.fruit.minigames import Fate
from cloverpit.core.fruit.minigames.schedule import Drop
from cloverpit.games.fruit.view.minigames.fields.bodies import Bodies, Body
from cloverpit.games.fruit.view.minigames.fields.fixtures import AWNING, Basket, Panel
from cloverpit.games.fruit.view.minigames.playfield import STEP, STEP_SECONDS, Playfield

FASTEST = 28.0  # a step at this speed is shorter than half of a panel and a fruit together
LIFETIME = 15_000  # ticks; then a fruit is removed, wherever it is
_STALL_TICKS, _STALL_DISTANCE = 500, 0.12
_BUMP = 1.3  # a sudden change of speed this large is a bump


@dataclass(eq=False)
class FallingFruit:
    """A fruit on the field."""

    drop: Drop
    body: Body
    x: float
    z: float
    vx: float
    vz: float
    last_seen: tuple[int, float, float]  # the tick and place of its last real movement

    def launch(self, vx: float, vz: float) -> None:
        share = FASTEST / max(FASTEST, math.hypot(vx, vz))
        self.vx, self.vz = vx * share, vz * share
        self.body.node().set_linear_velocity((self.vx, 0, self.vz))


class Appeared(NamedTuple):
    fruit: FallingFruit


class Ended(NamedTuple):
    fruit: FallingFruit
    fate: Fate | None  # None for one that hit the ground, or outlived LIFETIME
    basket: Basket | None = None


class Bumped(NamedTuple):
    fruit: FallingFruit
    force: float


class Pushed(NamedTuple):
    fruit: FallingFruit


class Missed(NamedTuple):
    """A click on nothing."""

    x: float
    z: float


FieldEvent: TypeAlias = Appeared | Ended | Bumped | Pushed | Missed


class Field(Playfield):
    GRAVITY: ClassVar[float]
    DRAG: ClassVar[float]  # the share of its speed that the air takes in a second
    PANELS: ClassVar[tuple[Panel, ...]]
    FLOOR: ClassVar[float]  # a fruit ends when its middle is this low
    FLOOR_FATE: ClassVar[Fate | None] = None
    SPIKES: ClassVar[tuple[tuple[float, float], ...]] = ()  # where a length of them is drawn
    REACH: ClassVar[float] = 0.0  # from a click to the middle of a fruit

    def __init__(self, speed: float) -> None:
        """`speed` scales everything that the player does not move."""
        self.speed = speed
        self.fruit: list[FallingFruit] = []
        self.baskets: list[Basket] = []
        self.events: list[FieldEvent] = []
        self._bodies = Bodies()
        self._panels = [(panel, self._bodies.add_panel(panel)) for panel in self.PANELS]
        self._gravity = 0.0
        self.set_gravity(1.0)

    def close(self) -> None:
        del self._bodies

    def place(self, drop: Drop) -> tuple[float, float, float, float]:
        """Where a fruit starts, and its velocity at the first speed."""
        raise NotImplementedError

    def set_gravity(self, factor: float) -> None:
        if (gravity := self.GRAVITY * factor * self.speed**2) != self._gravity:
            self._gravity = gravity
            self._bodies.world.set_gravity(0, 0, -gravity)

    def add(self, drop: Drop) -> FallingFruit:
        x, z, vx, vz = self.place(drop)
        body = self._bodies.add_fruit(drop.fruit, x, z)
        body.node().set_linear_damping(1 - math.exp(-self.DRAG * self.speed))
        body.node().set_angular_velocity((0, (drop.twist / ONE - 0.5) * 5, 0))
        fruit = FallingFruit(drop, body, x, z, 0, 0, (self.tick, x, z))
        fruit.launch(vx * self.speed, vz * self.speed)
        self.fruit.append(fruit)
        return fruit

    def step(self) -> None:
        self.tick += STEP
        self.move_player(STEP_SECONDS)
        for panel, body in self._panels:
            if panel.spin:
                body.set_r(self.angle_of(panel, self.tick))
        self._bodies.world.do_physics(STEP_SECONDS, 0)
        for fruit in self.fruit[:]:
            self._follow(fruit)

    def angle_of(self, panel: Panel, tick: float) -> float:
        return panel.angle(tick / 1000 * self.speed)

    def in_view(self) -> list[FallingFruit]:
        return [fruit for fruit in self.fruit if fruit.z < AWNING + 0.2]

    def within_reach(self, x: float, z: float) -> FallingFruit | None:
        """The fruit that a click here would touch."""
        near = [(math.hypot(fruit.x - x, fruit.z - z), fruit) for fruit in self.in_view()]
        distance, fruit = min(near, key=lambda pair: pair[0], default=(math.inf, None))
        return fruit if distance <= self.REACH else None

    def end(self, fruit: FallingFruit, fate: Fate | None, basket: Basket | None = None) -> None:
        self.fruit.remove(fruit)
        self._bodies.world.remove(fruit.body.node())
        self.events.append(Ended(fruit, fate, basket))

    def _follow(self, fruit: FallingFruit) -> None:
        x0, z0 = fruit.x, fruit.z
        x, _, z = fruit.body.get_pos()
        vx, vz = (x - x0) / STEP_SECONDS, (z - z0) / STEP_SECONDS
        change = math.hypot(vx - fruit.vx, vz - fruit.vz) / self.speed
        fruit.x, fruit.z, fruit.vx, fruit.vz = x, z, vx, vz
        for basket in self.baskets:
            if basket.takes(x0, z0, x, z):
                self.end(fruit, basket.fate, basket)
                return
        if z <= self.FLOOR:
            self.end(fruit, self.FLOOR_FATE)
        elif self.tick - fruit.drop.tick > LIFETIME:
            self.end(fruit, None)
        else:
            if change > _BUMP:
                self.events.append(Bumped(fruit, change))
            self._keep_moving(fruit)

    def _keep_moving(self, fruit: FallingFruit) -> None:
        """Slows a fruit that could pass through a panel, and flicks one that has come to rest."""
        if math.hypot(fruit.vx, fruit.vz) > FASTEST:
            vx, _, vz = fruit.body.node().get_linear_velocity()
            fruit.launch(vx, vz)
        since, x, z = fruit.last_seen
        if math.hypot(fruit.x - x, fruit.z - z) > _STALL_DISTANCE:
            fruit.last_seen = self.tick, fruit.x, fruit.z
        elif self.tick - since > _STALL_TICKS:
            fruit.last_seen = self.tick, fruit.x, fruit.z
            fruit.launch(math.copysign(2.2, -fruit.x) * self.speed, 1.5 * self.speed)
