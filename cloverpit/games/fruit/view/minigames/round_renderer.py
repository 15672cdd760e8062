"""Draws one round, back to front: backdrop, field, sight, particles, scoreboard and banner."""

import math
from collections.abc import Sequence

from panda3d.core import Texture, TransparencyAttrib

from cloverpit.games.fruit.view.minigames.banner import Banner
from cloverpit.games.fruit.view.minigames.field_renderer import FieldRenderer
from cloverpit.games.fruit.view.minigames.fields.field import FallingFruit
from cloverpit.games.fruit.view.minigames.fields.fixtures import HALF_WIDTH, HEIGHT
from cloverpit.games.fruit.view.minigames.fields.sorter import HOMES, SorterField, away
from cloverpit.games.fruit.view.minigames.lock_on import LockOn
from cloverpit.games.fruit.view.minigames.particles import Particles
from cloverpit.games.fruit.view.minigames.round import Round
from cloverpit.games.fruit.view.minigames.scoreboard import Scoreboard
from cloverpit.games.fruit.view.minigames.sprites import SpriteBatch
from cloverpit.graphics import shaders
from cloverpit.graphics.mesh import Node, Quads, set_shown, upright
from cloverpit.graphics.palette import GOLD, MINT, WHITE, faded
from cloverpit.graphics.text import Typesetter
from cloverpit.scene.motion import Accessibility

_SIGHT_FOLLOW_RATE = 30.0


class RoundRenderer:
    def __init__(
        self,
        parent: Node,
        round_: Round,
        backdrop: Texture,
        typesetter: Typesetter,
        prizes: Sequence[int],
        accessibility: Accessibility,
    ) -> None:
        self.node = parent.attach_new_node("round")
        self._field = round_.field
        background = Quads(self.node, upright((-HALF_WIDTH, 0, HALF_WIDTH, HEIGHT)), backdrop).node
        background.set_shader(shaders.untinted())
        background.set_transparency(TransparencyAttrib.M_none)
        self._particles = Particles(accessibility)
        self.field_renderer = FieldRenderer(self.node, round_, self._particles, accessibility)
        self._over = SpriteBatch(self.node, 140)
        self._scoreboard = Scoreboard(self.node, typesetter, round_, prizes, accessibility)
        self.banner = Banner(self.node, typesetter, accessibility)
        self._sight = (0.0, 4.5)

    def draw(
        self, dt: float, aim: LockOn | tuple[float, float] | None, with_fruit: bool = True
    ) -> None:
        """`aim` is the lock-on for keys and gamepads, or the pointer's position."""
        self._particles.now += dt
        self.field_renderer.draw(with_fruit, self._over)
        if self._field.REACH and isinstance(aim, LockOn):
            self._draw_lock(aim, dt)
        elif self._field.REACH and isinstance(aim, tuple):
            self._draw_pointer(*aim)
        self._particles.draw_over(self._over)
        self._over.flush()
        self._scoreboard.update(dt)
        self.banner.update(dt)

    def cover(self, covered: bool) -> None:
        for node in (self.field_renderer.node, self._over.node):
            set_shown(node, not covered)

    def _draw_lock(self, lock: LockOn, dt: float) -> None:
        x, z = self.field_renderer.place_of(lock.fruit) if lock.fruit else lock.at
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
        x, z = self.field_renderer.place_of(fruit)
        angle = math.degrees(math.atan2(dx, dz))
        self._over.draw("arrow", x + dx, z + dz, 0.62, GOLD, angle=angle)
