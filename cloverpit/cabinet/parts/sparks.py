"""Bursts of golden sparks, or of confetti."""

from collections.abc import Sequence

import numpy as np
from panda3d.core import ColorBlendAttrib, Texture

from cloverpit.graphics import textures
from cloverpit.graphics.mesh import Node, Sprites, add_light
from cloverpit.graphics.palette import Colour
from cloverpit.scene.layout import Point
from cloverpit.scene.motion import Accessibility

_MAX_SPARKS = 240
_GRAVITY = 1.7


class Sparks:
    def __init__(self, parent: Node, accessibility: Accessibility) -> None:
        self._accessibility = accessibility
        self._random = np.random.default_rng()
        self._places = np.zeros((_MAX_SPARKS, 3))
        self._velocities = np.zeros((_MAX_SPARKS, 3))
        self._lives = np.zeros(_MAX_SPARKS)
        self._sizes = self._random.uniform(0.04, 0.1, _MAX_SPARKS)
        self._colours = np.ones((_MAX_SPARKS, 4))
        self._colours[:, 1] = self._random.uniform(0.65, 0.95, _MAX_SPARKS)
        self._colours[:, 2] = self._colours[:, 1] ** 4
        self._sprites = Sprites(parent, _MAX_SPARKS, textures.star())
        add_light(self._sprites.node)

    def as_confetti(self, picture: Texture, colours: Sequence[Colour]) -> "Sparks":
        """Draw solid pieces in these colours, in place of glowing sparks."""
        self._colours = np.resize(colours, (_MAX_SPARKS, 4))
        self._sizes *= 0.8
        self._sprites.node.set_texture(picture)
        self._sprites.node.clear_attrib(ColorBlendAttrib)
        return self

    def burst(self, at: Point, count: int, speed: float) -> None:
        if self._accessibility.reduced_motion:
            return
        chosen = np.argsort(self._lives)[:count]
        angles = self._random.uniform(0, 2 * np.pi, len(chosen))
        speeds = speed * self._random.uniform(0.3, 1, len(chosen))
        self._places[chosen] = at
        self._velocities[chosen, 0] = speeds * np.cos(angles)
        self._velocities[chosen, 2] = speeds * (np.sin(angles) + 0.5)
        self._lives[chosen] = self._random.uniform(0.7, 1.5, len(chosen))
        self._sprites.node.show()

    def clear(self) -> None:
        self._lives[:] = 0

    def update(self, dt: float) -> None:
        if self._sprites.node.is_hidden():
            return
        self._lives = np.maximum(0, self._lives - dt)
        (alive,) = self._lives.nonzero()
        if not len(alive):
            self._sprites.node.hide()
            return
        self._velocities[:, 2] -= _GRAVITY * dt
        self._places += self._velocities * dt
        sizes = self._sizes * np.minimum(1, 2 * self._lives)
        self._sprites.place(self._places[alive], sizes[alive], self._colours[alive])
