"""Coins that drop from a chute into a tray, as Bullet bodies. They are only for show."""

import random
from collections import deque
from dataclasses import dataclass

from panda3d.bullet import BulletBoxShape, BulletCylinderShape, BulletRigidBodyNode
from panda3d.core import BitMask32, ColorWriteAttrib, LVector3f, NodePath, TransformState

from cloverpit.graphics import shaders, textures
from cloverpit.graphics.mesh import Node, Quads, upright
from cloverpit.scene.layout import Tray
from cloverpit.scene.models import finish, load_model
from cloverpit.scene.physics import Physics
from cloverpit.scene.sound import Effects

MOST_COINS = 28
_RADIUS, _THICKNESS = 0.028, 0.009
# Bullet is tuned for bodies of about a metre, and jitters at the size of a coin.
_MAGNIFIED = 4.0
_GROUP = BitMask32.bit(2)
_GAP_SECONDS = 0.06
_LIVELY_SECONDS = 1.6  # then a coin is held still, so that a full tray costs nothing


@dataclass
class _Coin:
    body: "NodePath[BulletRigidBodyNode]"
    model: Node
    age: float = 0.0
    landed: bool = False


class CoinTray:
    def __init__(self, parent: Node, physics: Physics, tray: Tray, effects: Effects) -> None:
        self._world = physics.world
        self._tray = tray
        self._effects = effects
        self._owed = 0
        self._wait = 0.0
        self._build_walls()

        # On `low` the tray is a picture with no depth, so this stands in for its front lip.
        (x0, front, z0), (x1, _, z1) = tray.low, tray.high
        edges = (x0 - 0.05, z0 - 0.1, x1 + 0.05, z1)
        lip = Quads(parent, upright(edges, y=front), textures.solid()).node
        lip.set_shader(shaders.flat())
        lip.set_attrib(ColorWriteAttrib.make(ColorWriteAttrib.C_off))

        model = finish(load_model("parts/coin"), "gold")
        shape = BulletCylinderShape(_RADIUS * _MAGNIFIED, _THICKNESS * _MAGNIFIED)
        shape.set_margin(0.008)
        self._spare = [self._mint(shape, model.copy_to(parent)) for _ in range(MOST_COINS)]
        self._dropped: deque[_Coin] = deque()

    @property
    def count(self) -> int:
        return len(self._dropped)

    def pour(self, count: int) -> None:
        self._owed = min(2 * MOST_COINS, self._owed + count)

    def empty(self) -> None:
        self._owed = 0
        while self._dropped:
            self._take_back()

    def update(self, dt: float) -> None:
        self._wait -= dt
        if self._owed and self._wait <= 0:
            self._owed, self._wait = self._owed - 1, _GAP_SECONDS
            self._drop()
        for coin in self._dropped:
            if coin.age < _LIVELY_SECONDS:
                self._follow(coin, dt)

    def _follow(self, coin: _Coin, dt: float) -> None:
        coin.age += dt
        body = coin.body.node()
        coin.model.set_pos_quat(coin.body.get_pos() / _MAGNIFIED, coin.body.get_quat())
        if not coin.landed and coin.age > 0.1 and body.get_linear_velocity().z > -0.3:
            coin.landed = True
            self._effects.play(f"coin_{random.randint(1, 3)}", volume=random.uniform(0.6, 1))
        if coin.age >= _LIVELY_SECONDS:
            body.set_active(False, True)

    def _drop(self) -> None:
        if not self._spare:
            self._take_back()
        coin = self._spare.pop()
        coin.age, coin.landed = 0.0, False
        coin.body.set_pos(LVector3f(*self._tray.chute) * _MAGNIFIED)
        coin.body.set_hpr(random.uniform(-40, 40), random.uniform(20, 90), 0)
        body = coin.body.node()
        self._world.attach(body)
        body.set_active(True, True)
        body.set_linear_velocity((random.uniform(-2.2, 2.2), random.uniform(-1.2, -0.6), 0))
        body.set_angular_velocity(LVector3f(*(random.uniform(-9, 9) for _ in range(3))))
        coin.model.unstash()
        self._dropped.append(coin)

    def _take_back(self) -> None:
        coin = self._dropped.popleft()
        self._world.remove(coin.body.node())
        coin.model.stash()
        self._spare.append(coin)

    def _mint(self, shape: BulletCylinderShape, model: Node) -> _Coin:
        body = BulletRigidBodyNode("coin")
        body.add_shape(shape)
        body.set_mass(0.1)
        body.set_friction(0.5)
        body.set_restitution(0.35)
        body.set_angular_damping(0.5)
        body.set_into_collide_mask(_GROUP)
        model.stash()
        return _Coin(NodePath(body), model)

    def _build_walls(self) -> None:
        """Thick and far taller than the tray, so that no coin gets out."""
        low, high = (
            LVector3f(*corner) * _MAGNIFIED for corner in (self._tray.low, self._tray.high)
        )
        high.y = max(high.y, (self._tray.chute[1] + _RADIUS) * _MAGNIFIED)
        middle, half = (low + high) / 2, 2.0
        walls = BulletRigidBodyNode("tray")
        for centre in (
            (middle.x, middle.y, low.z - half),
            (low.x - half, middle.y, middle.z),
            (high.x + half, middle.y, middle.z),
            (middle.x, low.y - half, middle.z),
            (middle.x, high.y + half, middle.z),
        ):
            walls.add_shape(BulletBoxShape(LVector3f(half)), TransformState.make_pos(centre))
        walls.set_restitution(0.8)
        walls.set_into_collide_mask(_GROUP)
        self._world.attach(walls)
