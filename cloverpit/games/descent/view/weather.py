"""Dust, drips and embers, which drift through a floor outside the cage.

They are spread over the whole picture, so `low` would have to draw most of it again for each step.
So they drift only while the camera moves, when it does that anyway, and for a while after a ride.
"""

import numpy as np

from cloverpit.games.descent.view.floor_themes import Air
from cloverpit.graphics import textures
from cloverpit.graphics.mesh import Node, Sprites, add_light, set_shown
from cloverpit.scene.stage import Stage
from cloverpit.tween import Tween

_SPECKS = 160
_CAGE_MIDDLE = (0.0, -1.2)
_NEAREST, _FURTHEST = 3.3, 4.6  # metres from it
_BEHIND_CABINETS = (1.0, 2.8)  # radians from +X; every other speck is there, where it is seen most
_HEIGHT = 3.6
_FADE = 1.2  # the metres of a ride over which it fades
_SETTLING_SECONDS = 3.0


class Weather:
    def __init__(self, parent: Node, stage: Stage) -> None:
        self._stage = stage
        random = np.random.default_rng()
        bearings = random.uniform(0, 2 * np.pi, _SPECKS)
        bearings[::2] = random.uniform(*_BEHIND_CABINETS, _SPECKS // 2)
        # Places on the ground are complex numbers, so that turning them is a product.
        reach = random.uniform(_NEAREST, _FURTHEST, _SPECKS)
        self._ground = complex(*_CAGE_MIDDLE) + reach * np.exp(1j * bearings)
        self._heights = random.uniform(0, 1, _SPECKS)
        self._paces = random.uniform(0.6, 1.4, _SPECKS)
        self._clock = 0.0
        self._settling = Tween(_SETTLING_SECONDS)
        self._placed_for: object = None
        self._sprites = Sprites(parent, _SPECKS, textures.glow())
        add_light(self._sprites.node)

    def update(self, dt: float, air: Air, floor_height: float) -> None:
        node, camera = self._sprites.node, self._stage.camera
        strength = 1 - abs(floor_height) / _FADE
        if floor_height:
            self._settling.start()
        is_shown = strength > 0 and air.density and not self._stage.accessibility.reduced_motion
        set_shown(node, is_shown)
        if not is_shown:
            self._placed_for = None
            return
        if (camera.pose, air) == self._placed_for:
            if not self._settling.running:
                return
            self._settling.update(dt)
            dt *= 1 - self._settling.progress
        self._placed_for = camera.pose, air
        self._clock += dt
        self._heights = (self._heights + dt * air.rise * self._paces / _HEIGHT) % 1
        ground = self._ground + air.sway * np.exp(1j * self._paces * (self._clock + 40))
        # The node turns to face the camera, so its specks are turned back.
        heading = camera.pose.heading - camera.stand.heading
        node.set_h(heading)
        ground *= np.exp(-1j * np.radians(heading))
        places = np.stack([ground.real, ground.imag, floor_height + _HEIGHT * self._heights], 1)
        colours = np.tile(air.colour, (_SPECKS, 1))
        colours[:, 3] *= 1.6 * strength * np.sin(np.pi * self._heights)
        sizes = air.size * self._paces * (np.arange(_SPECKS) < air.density * _SPECKS)
        self._sprites.place(places, sizes, colours)
