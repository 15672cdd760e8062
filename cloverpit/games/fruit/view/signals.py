"""The green bulb, lit while a bet can be made, and the red one, lit during a spin."""

import numpy as np

from cloverpit.games.fruit.view.layout import FruitLayout
from cloverpit.graphics import textures
from cloverpit.graphics.mesh import Node, Sprites, add_light
from cloverpit.scene.motion import approach

_COLOURS = {"ready": (0.1, 1, 0.25), "busy": (1, 0.1, 0.06)}
# A halo, the glass, and a filament: each a size in radii, a share of white, and a strength.
_LAYERS = ((8.0, 0.0, 0.8), (4.2, 0.05, 2.5), (2.2, 0.8, 1.6))


class Signals:
    def __init__(self, parent: Node, layout: FruitLayout) -> None:
        self.lit: str | None = None
        self._levels = dict.fromkeys(_COLOURS, 0.0)
        sizes, whites, self._strengths = np.tile(_LAYERS, (len(_COLOURS), 1)).T
        self._places = np.repeat([layout.signals[name] for name in _COLOURS], len(_LAYERS), axis=0)
        self._sizes = sizes * layout.signal_radius
        tints = np.repeat(list(_COLOURS.values()), len(_LAYERS), axis=0)
        self._tints = tints + (1 - tints) * whites[:, None]
        self._sprites = Sprites(parent, len(sizes), textures.glow())
        add_light(self._sprites.node)

    def update(self, dt: float) -> None:
        now = self._levels
        levels = {name: approach(now[name], name == self.lit, 18, dt) for name in now}
        if levels != now:
            self._levels = levels
            each = np.repeat(list(levels.values()), len(_LAYERS))
            colours = np.column_stack([self._tints, each * self._strengths])
            self._sprites.place(self._places, self._sizes * (each > 0), colours)
