"""The sight over a field of falling fruit, with an arrow for the way that a push would go."""

import math
from typing import TypeAlias

from cloverpit.games.fruit.view.minigames.field_renderer import FieldRenderer
from cloverpit.games.fruit.view.minigames.fields.field import FallingFruit, Field
from cloverpit.games.fruit.view.minigames.fields.sorter import HOMES, SorterField, away
from cloverpit.games.fruit.view.minigames.lock_on import LockOn
from cloverpit.games.fruit.view.minigames.sprites import SpriteBatch
from cloverpit.graphics.palette import GOLD, MINT, WHITE, faded

# The lock-on for keys and gamepads, or the pointer's position.
Aim: TypeAlias = LockOn | tuple[float, float] | None

_SIGHT_FOLLOW_RATE = 30.0


class Sight:
    def __init__(self, field: Field, field_renderer: FieldRenderer, over: SpriteBatch) -> None:
        self._field, self._field_renderer, self._over = field, field_renderer, over
        self._sight = (0.0, 4.5)

    def draw(self, aim: Aim, dt: float) -> None:
        if self._field.REACH and isinstance(aim, LockOn):
            self._draw_lock(aim, dt)
        elif self._field.REACH and isinstance(aim, tuple):
            self._draw_pointer(*aim)

    def _draw_lock(self, lock: LockOn, dt: float) -> None:
        x, z = self._field_renderer.place_of(lock.fruit) if lock.fruit else lock.at
        left = math.exp(-_SIGHT_FOLLOW_RATE * dt)
        self._sight = x + (self._sight[0] - x) * left, z + (self._sight[1] - z) * left
        self._over.draw("sight", *self._sight, 1.6, MINT if lock.fruit else faded(WHITE, 0.55))
        field, fruit = self._field, lock.fruit
        if fruit and isinstance(field, SorterField) and not field.is_homing(fruit):
            self._draw_arrow(fruit, math.copysign(1, HOMES[fruit.drop.fruit] - x), 0)

    def _draw_pointer(self, x: float, z: float) -> None:
        fruit = self._field.within_reach(x, z)
        self._over.draw("sight", x, z, 0.8, MINT if fruit else WHITE)
        if fruit and isinstance(self._field, SorterField):
            self._draw_arrow(fruit, *away(fruit, x, z))

    def _draw_arrow(self, fruit: FallingFruit, dx: float, dz: float) -> None:
        x, z = self._field_renderer.place_of(fruit)
        angle = math.degrees(math.atan2(dx, dz))
        self._over.draw("arrow", x + dx, z + dz, 0.62, GOLD, angle=angle)
