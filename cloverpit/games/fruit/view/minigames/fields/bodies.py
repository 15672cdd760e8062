"""The Bullet side of a field: bodies that keep to the plane y = 0."""

from typing import TypeAlias

from panda3d.bullet import (
    BulletBoxShape,
    BulletCapsuleShape,
    BulletPlaneShape,
    BulletRigidBodyNode,
    BulletShape,
    BulletSphereShape,
    BulletWorld,
    X_up,
)
from panda3d.core import LVector3f, NodePath, TransformState

from cloverpit.core.fruit.minigames import Fruit
from cloverpit.games.fruit.view.minigames.fields.fixtures import (
    FRUIT_RADIUS,
    HALF_WIDTH,
    HEIGHT,
    PANEL_THICKNESS,
    Basket,
    Panel,
)

Body: TypeAlias = "NodePath[BulletRigidBodyNode]"

_RIM_RADIUS = 0.07
_BASKET_DEPTH = 0.8
# The radius of each fruit that is not round, and the length of its straight middle.
_CAPSULES = {Fruit.LEMON: (0.34, 0.22), Fruit.BANANA: (0.26, 0.5)}


class Bodies:
    def __init__(self) -> None:
        self.world = BulletWorld()
        for normal, distance in (
            ((1, 0, 0), -HALF_WIDTH),
            ((-1, 0, 0), -HALF_WIDTH),
            ((0, 0, -1), -HEIGHT - 1),
        ):
            wall = self._fixture(0.7)
            wall.add_shape(BulletPlaneShape(LVector3f(*normal), distance))
            self.world.attach(wall)

    def add_panel(self, panel: Panel) -> Body:
        board = self._fixture(0.9)
        board.add_shape(BulletBoxShape(LVector3f(panel.length / 2, 1, PANEL_THICKNESS / 2)))
        board.set_kinematic(bool(panel.spin))
        return self._attach(board, panel.x, panel.z, panel.tilt)

    def add_basket(self, basket: Basket, moves: bool) -> Body:
        """One that moves has only its rims: sides would crush fruit against the walls."""
        weave = self._fixture(0.35)
        weave.set_kinematic(moves)
        half, depth = basket.half_width, _BASKET_DEPTH
        for x in (-half, half):
            weave.add_shape(BulletSphereShape(_RIM_RADIUS), _at(x, 0))
            if not moves:
                weave.add_shape(BulletBoxShape((_RIM_RADIUS, 1, depth / 2)), _at(x, -depth / 2))
        if not moves:
            weave.add_shape(BulletBoxShape((half, 1, _RIM_RADIUS)), _at(0, -depth))
        return self._attach(weave, basket.x, basket.z)

    def add_fruit(self, fruit: Fruit, x: float, z: float) -> Body:
        shape: BulletShape = BulletSphereShape(FRUIT_RADIUS)
        if fruit in _CAPSULES:
            shape = BulletCapsuleShape(*_CAPSULES[fruit], X_up)
        body = BulletRigidBodyNode(fruit)
        body.add_shape(shape)
        body.set_mass(1)
        body.set_linear_factor((1, 0, 1))
        body.set_angular_factor((0, 1, 0))
        body.set_angular_damping(0.4)
        body.set_restitution(0.7)
        body.set_friction(0.3)
        body.set_deactivation_enabled(False)
        return self._attach(body, x, z)

    def _fixture(self, bounce: float) -> BulletRigidBodyNode:
        body = BulletRigidBodyNode("fixture")
        body.set_restitution(bounce)
        body.set_friction(0.2)
        body.set_deactivation_enabled(False)
        return body

    def _attach(self, body: BulletRigidBodyNode, x: float, z: float, angle: float = 0) -> Body:
        path = NodePath(body)
        path.set_pos_hpr(x, 0, z, 0, 0, angle)
        self.world.attach(body)
        return path


def _at(x: float, z: float) -> TransformState:
    return TransformState.make_pos((x, 0, z))
