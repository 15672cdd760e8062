"""Bullet at a fixed step, so that bodies move the same way at any frame rate."""

from collections.abc import Callable

from panda3d.bullet import BulletWorld


class Physics:
    def __init__(self, step: float = 1 / 120) -> None:
        self._step = step
        self.world = BulletWorld()
        self.world.set_gravity(0, 0, -9.81)
        self.before_step: list[Callable[[], None]] = []
        self._unstepped_seconds = 0.0

    def advance(self, dt: float) -> None:
        self._unstepped_seconds += dt
        while self._unstepped_seconds >= self._step - 1e-9:
            self._unstepped_seconds -= self._step
            for drive in self.before_step:
                drive()
            # Bullet's own sub-stepping runs slow below 60 frames a second.
            self.world.do_physics(self._step, 0)
