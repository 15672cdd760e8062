"""Dust, drips and embers, which drift through a floor."""

import numpy as np

from cloverpit.games.descent.view.floor_themes import Air
from cloverpit.graphics import textures
from cloverpit.graphics.mesh import Node, Sprites, add_light
from cloverpit.scene.motion import Accessibility

_MAX_SPECKS = 44
_LOW, _HEIGHT = 0.45, 2.1
_LANES = ((-1.9, -0.55), (0.55, 1.7))  # the reels are kept clear


class Weather:
    def __init__(self, parent: Node, accessibility: Accessibility) -> None:
        self.air: Air | None = None
        self._accessibility = accessibility
        random = np.random.default_rng()
        lanes = np.array(_LANES)[np.arange(_MAX_SPECKS) % len(_LANES)]
        self._across = random.uniform(lanes[:, 0], lanes[:, 1])
        self._heights = random.uniform(0, 1, _MAX_SPECKS)
        self._paces = random.uniform(0.6, 1.4, _MAX_SPECKS)
        self._clock = 0.0
        self._sprites = Sprites(parent, _MAX_SPECKS, textures.glow())
        add_light(self._sprites.node)

    def update(self, dt: float) -> None:
        air = self.air
        if air is None or self._accessibility.reduced_motion:
            self._sprites.node.hide()
            return
        self._sprites.node.show()
        self._clock += dt
        self._heights = (self._heights + dt * air.rise * self._paces / _HEIGHT) % 1
        places = np.zeros((_MAX_SPECKS, 3))
        places[:, 0] = self._across + air.sway * np.sin(self._paces * (self._clock + 40))
        places[:, 2] = _LOW + _HEIGHT * self._heights
        colours = np.tile(air.colour, (_MAX_SPECKS, 1))
        colours[:, 3] *= 1.6 * np.sin(np.pi * self._heights)
        sizes = air.size * self._paces * (np.arange(_MAX_SPECKS) < air.specks)
        self._sprites.place(places, sizes, colours)
