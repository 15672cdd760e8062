"""Bullet at a fixed step, so that bodies move the same way at any frame rate."""

from collections.abc import Callable
from functools import cache
from typing import ClassVar, TypeAlias

from panda3d.bullet import BulletConstraint, BulletRigidBodyNode, BulletWorld

_Member: TypeAlias = BulletRigidBodyNode | BulletConstraint


class Physics:
    """Bodies that move together and meet no others.

    A Bullet world takes 7 MB, so all take turns in one, which holds the bodies of the last user.
    """

    _last_user: ClassVar["Physics | None"] = None

    def __init__(self, step: float = 1 / 120, gravity: float = 0) -> None:
        self.before_step: list[Callable[[], None]] = []
        self._step = step
        self._gravity = gravity
        self._members: list[_Member] = []
        self._unstepped_seconds = 0.0

    @property
    def world(self) -> BulletWorld:
        """With these bodies in it. Ask for it at each use."""
        world, last = _world(), Physics._last_user
        if last is not self:
            for member in reversed(last._members if last else ()):
                world.remove(member)
            world.set_gravity(0, 0, -self._gravity)
            for member in self._members:
                world.attach(member)
            Physics._last_user = self
        return world

    def attach(self, member: _Member) -> None:
        self.world.attach(member)
        self._members.append(member)

    def remove(self, member: _Member) -> None:
        self.world.remove(member)
        self._members.remove(member)

    def advance(self, dt: float) -> None:
        self._unstepped_seconds += dt
        while self._unstepped_seconds >= self._step - 1e-9:
            self._unstepped_seconds -= self._step
            for drive in self.before_step:
                drive()
            # Bullet's own sub-stepping runs slow below 60 frames a second.
            self.world.do_physics(self._step, 0)


@cache
def _world() -> BulletWorld:
    return BulletWorld()
