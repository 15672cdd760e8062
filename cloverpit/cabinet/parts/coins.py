"""Coins that drop from a chute into a tray, as Bullet bodies. They are only decoration."""

import random
from collections import deque
from dataclasses import dataclass

from panda3d.bullet import BulletBoxShape, BulletCylinderShape, BulletRigidBodyNode
from panda3d.core import LVector3f, NodePath, TransformState

from cloverpit.graphics.mesh import Node
from cloverpit.scene.layout import Tray
from cloverpit.scene.models import finish, load_model
from cloverpit.scene.physics import Physics
from cloverpit.scene.sound import SoundEffects
from cloverpit.tween import Tween

MAX_COINS = 28
_RADIUS, _THICKNESS = 0.028, 0.009
# Bullet is tuned for bodies of about a metre, and jitters at the size of a coin.
_MAGNIFIED = 4.0
_GAP_SECONDS = 0.07
# Each coin is made static, sooner if it is slow, so that a full tray takes no time to step.
_SOONEST_FIXED, _LATEST_FIXED = 0.6, 1.4  # seconds
_AT_REST = 0.15


@dataclass
class _Coin:
    body: "NodePath[BulletRigidBodyNode]"
    model: Node
    fall: Tween  # until it is fixed in place, at the latest
    landed: bool = False


class CoinTray:
    def __init__(self, parent: Node, tray: Tray, effects: SoundEffects) -> None:
        # A heap of coins is costly, and needs no finer step.
        self.physics = Physics(step=1 / 60, gravity=9.81)
        self._tray = tray
        self._effects = effects
        self._owed = 0
        self._gap = Tween(_GAP_SECONDS)
        self._build_walls()

        model = finish(load_model("parts/coin"), "gold", _RADIUS)
        shape = BulletCylinderShape(_RADIUS * _MAGNIFIED, _THICKNESS * _MAGNIFIED)
        shape.set_margin(0.008)
        self._spare = [self._make_coin(shape, model.copy_to(parent)) for _ in range(MAX_COINS)]
        self._dropped: deque[_Coin] = deque()

    @property
    def count(self) -> int:
        return len(self._dropped)

    def pour(self, count: int) -> None:
        self._owed = min(2 * MAX_COINS, self._owed + count)

    def empty(self) -> None:
        self._owed = 0
        while self._dropped:
            self._take_back()

    def update(self, dt: float) -> None:
        self._gap.update(dt)
        if self._owed and not self._gap.running:
            self._owed -= 1
            self._gap.start()
            self._drop()
        moving = [coin for coin in self._dropped if not coin.body.node().is_static()]
        if moving:
            self.physics.advance(dt)
        for coin in moving:
            self._follow(coin, dt)

    def _follow(self, coin: _Coin, dt: float) -> None:
        coin.fall.update(dt)
        body = coin.body.node()
        coin.model.set_pos_quat(coin.body.get_pos() / _MAGNIFIED, coin.body.get_quat())
        if not coin.landed and coin.fall.elapsed > 0.1 and body.get_linear_velocity().z > -0.3:
            coin.landed = True
            self._effects.play(f"coin_{random.randint(1, 3)}", volume=random.uniform(0.6, 1))
        slow = body.get_linear_velocity().length() < _AT_REST
        if not coin.fall.running or (slow and coin.fall.elapsed >= _SOONEST_FIXED):
            self.physics.remove(body)
            body.set_mass(0)
            self.physics.attach(body)

    def _drop(self) -> None:
        if not self._spare:
            self._take_back()
        coin = self._spare.pop()
        coin.fall.start()
        coin.landed = False
        coin.body.set_pos(LVector3f(*self._tray.chute) * _MAGNIFIED)
        coin.body.set_hpr(random.uniform(-40, 40), random.uniform(20, 90), 0)
        body = coin.body.node()
        body.set_mass(0.1)
        self.physics.attach(body)
        body.set_active(True, True)
        body.set_linear_velocity((random.uniform(-2.2, 2.2), random.uniform(-0.9, -0.3), 0))
        body.set_angular_velocity(LVector3f(*(random.uniform(-9, 9) for _ in range(3))))
        coin.model.unstash()
        self._dropped.append(coin)

    def _take_back(self) -> None:
        coin = self._dropped.popleft()
        self.physics.remove(coin.body.node())
        coin.model.stash()
        self._spare.append(coin)

    def _make_coin(self, shape: BulletCylinderShape, model: Node) -> _Coin:
        body = BulletRigidBodyNode("coin")
        body.add_shape(shape)
        body.set_friction(0.5)
        body.set_restitution(0.35)
        body.set_angular_damping(0.5)
        model.stash()
        return _Coin(NodePath(body), model, Tween(_LATEST_FIXED))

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
        self.physics.attach(walls)
