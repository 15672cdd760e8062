"""A lever's physics: a Bullet body on a motorised hinge. It draws nothing."""

import math
from collections.abc import Callable

from panda3d.bullet import (
    BulletCapsuleShape,
    BulletHingeConstraint,
    BulletRigidBodyNode,
    BulletSphereShape,
)
from panda3d.core import BitMask32, LPoint3f, LVector3f, NodePath, TransformState

from cloverpit.scene.layout import LeverMount
from cloverpit.scene.physics import Physics

STOP = 45.0
TRIP = 40.0
REARM = 10.0
LEAN = 15.0  # degrees toward the player at rest; an upright lever would barely seem to move
_HOME = 0.02  # degrees
_FASTEST = 4.0  # radians a second
_STIFFNESS = 12.0
_PICKED = BitMask32.bit(1)  # its own collision group, for picking


class Hinge:
    def __init__(self, physics: Physics, mount: LeverMount, on_trip: Callable[[], None]) -> None:
        self._physics = physics
        self._on_trip = on_trip
        self._armed = True
        self._pull_wanted = False
        self.held_at: float | None = None

        body = BulletRigidBodyNode("lever")
        body.set_mass(1)
        body.set_deactivation_enabled(False)  # asleep, it would ignore the motor
        # Fatter than the model, so that it is easy to hit.
        arm = BulletCapsuleShape(mount.ball_radius, mount.length)
        body.add_shape(arm, TransformState.make_pos((0, 0, mount.length / 2)))
        ball = BulletSphereShape(mount.ball_radius * 1.5)
        body.add_shape(ball, TransformState.make_pos((0, 0, mount.length)))
        body.set_into_collide_mask(_PICKED)
        self.body = NodePath(body)
        self.body.set_pos_hpr(mount.pivot, (0, LEAN, 0))
        physics.attach(body)

        # Hinged to the world alone, its angle would count from upright and not from its lean.
        self._housing = housing = BulletRigidBodyNode("lever housing")
        housing.set_transform(self.body.get_transform())
        pivot, axis = LPoint3f.zero(), LVector3f(1, 0, 0)
        self._joint = BulletHingeConstraint(body, housing, pivot, pivot, axis, axis)
        self._joint.set_limit(0, STOP)
        physics.attach(self._joint)
        physics.before_step.append(self._drive)

    @property
    def angle(self) -> float:
        return self._joint.get_hinge_angle()

    @property
    def at_rest(self) -> bool:
        return not self._pull_wanted and self.held_at is None and self.angle < 1

    @property
    def is_still(self) -> bool:
        """Whether it is at rest and armed, so that stepping its world would change nothing."""
        return self._armed and self.at_rest and abs(self.angle) < _HOME

    def is_hit(self, start: LPoint3f, end: LPoint3f) -> bool:
        return self._physics.world.ray_test_closest(start, end, _PICKED).has_hit()

    def pull(self) -> None:
        """Swing all the way down, once it has re-armed."""
        self._pull_wanted, self.held_at = True, None

    def hold(self, angle: float) -> None:
        self.held_at = min(STOP, max(0.0, angle))

    def let_go(self) -> None:
        self.held_at = None

    def cancel(self) -> None:
        """Let go, so that a swing that is under way does not trip."""
        self._pull_wanted, self.held_at, self._armed = False, None, False

    def _drive(self) -> None:
        angle = self.angle
        if self._armed and angle >= TRIP:
            self._armed = self._pull_wanted = False
            self._on_trip()
        elif angle < REARM:
            self._armed = True
        target = STOP if self._pull_wanted and self._armed else self.held_at or 0.0
        velocity = _STIFFNESS * math.radians(target - angle)
        self._joint.enable_angular_motor(True, max(-_FASTEST, min(_FASTEST, velocity)), 1.0)
