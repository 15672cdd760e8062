"""The wheel that decides an event's gamble. Its green share is the chance of winning."""

import math
import random

import numpy as np

from cloverpit.games.descent.view.landing_model import put_model
from cloverpit.graphics import textures
from cloverpit.graphics.mesh import COLOUR, VERTEX_SIZE, Node, Quads, set_shown, sprite, upright
from cloverpit.graphics.palette import BRASS, IVORY
from cloverpit.scene.layout import Point
from cloverpit.scene.motion import Accessibility
from cloverpit.tween import Tween

SPIN_SECONDS = 1.9
_RADIUS, _SLICES, _TURNS = 0.29, 24, 4
_WIN, _LOSS = (0.16, 0.62, 0.32, 1), (0.62, 0.1, 0.09, 1)


class OddsWheel:
    def __init__(
        self, solids: Node, decals: Node, hub: Point, accessibility: Accessibility
    ) -> None:
        self._accessibility = accessibility
        self._frame, self._face = put_model("wheel", solids), decals.attach_new_node("wheel")
        self._frame.set_pos(hub)
        self._face.set_pos(hub[0], hub[1] - 0.03, hub[2])
        self._sectors = Quads(self._face, np.zeros((2 * _SLICES, 4, VERTEX_SIZE)), textures.solid())
        self._needle = self._face.attach_new_node("needle")
        blade = Quads(self._needle, upright((-0.02, -0.07, 0.02, 0.27), IVORY), textures.solid())
        blade.vertices[0, 2:, 0] /= 8
        blade.upload()
        sprite(self._face, textures.diamond(), (0, 0, 0), 0.09, BRASS)
        self.chance: float | None = None
        self._spin = Tween(SPIN_SECONDS)
        self._stop = 0.0  # in turns, clockwise from the top
        self.show(None)

    @property
    def turns(self) -> float:
        """How far the needle has gone."""
        if self._accessibility.reduced_motion:
            return 0.0 if self._spin.running else self._stop
        return self._stop * (1 - (1 - self._spin.progress) ** 3)

    def show(self, chance: float | None) -> None:
        """With None, it is put away."""
        self.chance, self._stop = chance, 0.0
        self._spin.finish()
        for node in (self._frame, self._face):
            set_shown(node, chance is not None)
        if chance is not None:
            cuts = np.interp(np.arange(2 * _SLICES + 1), (0, _SLICES, 2 * _SLICES), (0, chance, 1))
            starts, ends = cuts[:-1], cuts[1:]
            angles = math.tau * np.stack([ends, (starts + ends) / 2, starts], axis=1)
            vertices = self._sectors.vertices
            vertices[:, 1:, 0], vertices[:, 1:, 2] = (
                _RADIUS * np.sin(angles),
                _RADIUS * np.cos(angles),
            )
            vertices[:_SLICES, :, COLOUR], vertices[_SLICES:, :, COLOUR] = _WIN, _LOSS
            vertices[:, 0, COLOUR] *= (0.4, 0.4, 0.4, 1)
            self._sectors.upload()
        self.update(0)

    def spin(self, chance: float, won: bool) -> None:
        """It stops well inside its sector, so that it never fakes a near miss."""
        self.show(chance)
        start, end = (0, chance) if won else (chance, 1)
        self._stop = _TURNS + start + (end - start) * random.uniform(0.3, 0.7)
        self._spin.start()

    def update(self, dt: float) -> None:
        self._spin.update(dt)
        self._needle.set_r(360 * self.turns)
