"""Fruit Sorter: a basket for each fruit with spikes between, and a bonus basket on a high perch."""

import math

from cloverpit.core.fixed import ONE
from cloverpit.core.fruit.minigames import Fate
from cloverpit.core.fruit.minigames.names import BASKETS
from cloverpit.core.fruit.minigames.schedule import Drop
from cloverpit.games.fruit.view.minigames.fields.field import FallingFruit, Field, Missed, Pushed
from cloverpit.games.fruit.view.minigames.fields.fixtures import Basket, Panel

MOUTH = 1.3
HOMES = dict(zip(BASKETS, (-4.5, -1.5, 1.5, 4.5), strict=True))
PUSH = 4.0  # with the drag, this carries a fruit about as far as from one basket to the next
# A pushed fruit that comes this near to its own basket is pulled over it, to forgive rough aim.
DRAWN_WITHIN = 1.4
_DRAWN_BELOW, _DRAW, _BRAKE = 4.2, 4.0, 2.0
_CEILING = 6.6
_KEPT_FALL = 0.6  # through a level push, so that tapping does not hold a fruit in the air
_CHUTES = tuple(x / 4 for x in range(-6, 17))  # none is near the bonus basket
_NEAREST, _FURTHEST = 2.1, 6.2  # from a fruit's chute to its basket: it never falls in unaided


class SorterField(Field):
    GRAVITY, DRAG = 1.85, 1.3
    PANELS = (
        Panel(-3.85, 6.75, 1.7, 90),  # the way to the bonus basket is the gap under this
        Panel(0.0, 3.3, 1.3, 45, -60),
        Panel(5.0, 4.7, 1.3, -38),
    )
    FLOOR, FLOOR_FATE = MOUTH - 0.1, Fate.SPIKED
    SPIKES = ((-3, 0.35), (0, 0.35), (3, 0.35))
    REACH = 1.3

    def __init__(self, speed: float) -> None:
        super().__init__(speed)
        self._pushed: set[int] = set()
        self.baskets += [
            Basket(BASKETS[fruit], x, MOUTH, 0.95, fruit) for fruit, x in HOMES.items()
        ]
        self.baskets.append(Basket(Fate.BONUS_BASKET, -4.75, 4.78, 0.68))
        for basket in self.baskets:
            self._bodies.add_basket(basket, moves=False)

    def place(self, drop: Drop) -> tuple[float, float, float, float]:
        chutes = [x for x in _CHUTES if _NEAREST <= abs(x - HOMES[drop.fruit]) <= _FURTHEST]
        return chutes[drop.across * len(chutes) // ONE], 7.5, 0.0, -1.4

    def step(self) -> None:
        for fruit in self.fruit:
            to_go = HOMES[fruit.drop.fruit] - fruit.x
            near = abs(to_go) < DRAWN_WITHIN and fruit.z < _DRAWN_BELOW
            if near and fruit.drop.number in self._pushed:
                pull = (_DRAW * to_go * self.speed - _BRAKE * fruit.vx) * self.speed
                fruit.body.node().apply_central_force((pull, 0, 0))
        super().step()

    def is_homing(self, fruit: FallingFruit) -> bool:
        """Whether it is on its way to its own basket."""
        lands_at = fruit.x + fruit.vx / (self.DRAG * self.speed)
        near = abs(lands_at - HOMES[fruit.drop.fruit]) < DRAWN_WITHIN
        return near and fruit.drop.number in self._pushed

    def click(self, x: float, z: float) -> None:
        if fruit := self.within_reach(x, z):
            self.push(fruit, *away(fruit, x, z))
        else:
            self.events.append(Missed(x, z))

    def push(self, fruit: FallingFruit, dx: float, dz: float) -> None:
        """Pushes the same way add up. Any other replaces the fruit's speed across."""
        strength = PUSH * self.speed
        kept = fruit.vx if dx * fruit.vx > 0 else 0.0
        across = max(-2 * strength, min(2 * strength, kept + dx * strength))
        up = dz * strength + _KEPT_FALL * (1 - abs(dz)) * min(0.0, fruit.vz)
        headroom = max(0.0, _CEILING - fruit.z)  # no push hides a fruit behind the awning
        fruit.launch(across, min(up, 2.6 * headroom * self.speed))
        fruit.body.node().set_angular_velocity((0, dx * 7, 0))
        self._pushed.add(fruit.drop.number)
        self.events.append(Pushed(fruit))


def away(fruit: FallingFruit, x: float, z: float) -> tuple[float, float]:
    """The direction from a pointer to a fruit. From dead centre it is up."""
    distance = math.hypot(fruit.x - x, fruit.z - z)
    return ((fruit.x - x) / distance, (fruit.z - z) / distance) if distance > 0.02 else (0.0, 1.0)
