"""The ten arrows. A ring round each has a quarter lit for every shift that would match."""

from collections.abc import Collection, Mapping, Sequence
from functools import cache

import numpy as np
from panda3d.core import Texture

from cloverpit.core.gems.board import ARROWS, SHIFTS, Arrow
from cloverpit.games.gems.view.layout import GemsLayout
from cloverpit.graphics import textures
from cloverpit.graphics.mesh import CORNERS, UV, Node, Sprites
from cloverpit.graphics.palette import Colour
from cloverpit.tween import Tween

_TILE = 96
_SETTLE_SECONDS = 0.5  # after a change; then updates are skipped until the next
# Each arrow is these sprites, in the order that they are drawn.
_FACE, _HEAD, _QUARTERS = 0, 1, slice(2, 2 + len(SHIFTS))
_LAYERS = 2 + len(SHIFTS)
# Each is cut down to its ink, as clear pixels cost as much to draw. These are shares of a face.
_WIDTHS = 1, 0.6, 0.5, 0.5, 0.5, 0.5
_OFFSETS = np.array([(0, 0, 0), (0, 0, 0), (1, 0, 1), (1, 0, -1), (-1, 0, -1), (-1, 0, 1)]) / 4

_FACES = np.array([(0, 0, 0, 0.35), (0.2, 0.1, 0.4, 1), (0.46, 0.2, 0.86, 1)])
_AIMING_FACES = np.array([(0, 0, 0, 0.35), (0.04, 0.24, 0.3, 1), (0.07, 0.62, 0.72, 1)])
_HEADS = np.array([(0.2, 0.15, 0.3, 1), (0.62, 0.54, 0.82, 1), (1, 1, 1, 1)])
_DARK_QUARTERS = np.array([(0, 0, 0, 0), (0.27, 0.2, 0.42, 1), (0.27, 0.2, 0.42, 1)])
_FOCUS_RING = (0.6, 0.55, 0.75, 1)


class ArrowButtons:
    def __init__(self, parent: Node, layout: GemsLayout) -> None:
        # For each arrow that is not used yet, a colour for each of its shifts that would match.
        self.quarters: Mapping[Arrow, Sequence[Colour]] = {}
        self.jammed: Collection[Arrow] = ()
        self.aiming = False
        self.focused: Arrow | None = None
        self._size = 2.3 * layout.arrow_radius
        self._sockets = np.array([[layout.socket_of(arrow)] for arrow in ARROWS])
        self._sprites = Sprites(parent, _LAYERS * len(ARROWS), arrow_pictures())
        self._sprites.vertices[..., UV] = [
            ((np.roll(CORNERS, -turns, axis=0) - 0.5) * width + middle + (tile, 0)) / (3, 1)
            for arrow in ARROWS
            for (tile, turns), width, middle in zip(
                ((0, 0), (1, not arrow.is_row), (2, 0), (2, 1), (2, 2), (2, 3)),
                _WIDTHS,
                (0.5, 0.5, 0.75, 0.75, 0.75, 0.75),
                strict=True,
            )
        ]
        self._colours = np.zeros((len(ARROWS), _LAYERS, 4))
        self._scales = np.ones(len(ARROWS))
        self._targets = self._colours.copy(), self._scales.copy()
        self._targets_for: object = None
        self._settling = Tween(_SETTLE_SECONDS)

    @property
    def chances(self) -> dict[Arrow, int]:
        return {arrow: len(quarters) for arrow, quarters in self.quarters.items()}

    def press(self, arrow: Arrow) -> None:
        self._scales[ARROWS.index(arrow)] = 0.7
        self._settling.start()

    def update(self, dt: float) -> None:
        if (wanted := (self.quarters, self.focused, self.jammed, self.aiming)) != self._targets_for:
            self._targets_for = wanted
            self._set_targets()
        if not self._settling.running:
            return
        self._settling.update(dt)
        share = 1 - np.exp(-16 * dt)
        colours, scales = self._targets
        self._colours += (colours - self._colours) * share
        self._scales += (scales - self._scales) * share
        sizes = self._scales * self._size
        places = self._sockets + sizes[:, None, None] * _OFFSETS
        self._sprites.place(places.reshape(-1, 3), np.outer(sizes, _WIDTHS), self._colours)

    def _set_targets(self) -> None:
        self._settling.start()
        colours, scales = self._targets
        for at, arrow in enumerate(ARROWS):
            lit, focused = self.quarters.get(arrow), arrow is self.focused
            # The row of each table of colours: 0 is used, 1 is dim and 2 is bright.
            level = 0 if lit is None else 2 if lit or focused else 1
            colours[at, _FACE], colours[at, _HEAD] = _FACES[level], _HEADS[level]
            colours[at, _QUARTERS] = _DARK_QUARTERS[level]
            for quarter, colour in enumerate(lit or ()):
                colours[at, _QUARTERS][quarter] = colour
            if self.aiming and level:
                colours[at, _FACE] = _AIMING_FACES[level]
            if arrow in self.jammed:
                colours[at, _HEAD] = 0
            if focused and not level:  # a used arrow can still have the keyboard's focus
                colours[at, _QUARTERS] = _FOCUS_RING
            scales[at] = 1.22 if focused else 1


@cache
def arrow_pictures() -> Texture:
    """A domed face, an arrow that points right, and the top right quarter of a ring."""
    up, across = np.mgrid[-1 : 1 : _TILE * 1j, -1 : 1 : _TILE * 1j]
    outward, sharp = np.hypot(up, across), _TILE / 3
    shade = np.where(outward < 0.66, 1 + 0.25 * up - 0.5 * outward**2, 0.2)
    face = np.dstack([shade, shade, shade, (0.96 - outward) * sharp])
    head = np.minimum(0.36 - 0.72 * (across + np.abs(up)), across + 0.04)
    shaft = np.minimum(0.15 - np.abs(up), 0.3 - np.abs(across + 0.13))
    quarter = np.minimum(0.115 - np.abs(outward - 0.81), np.minimum(up, across) - 0.075)
    masks = (np.maximum(head, shaft), quarter)
    tiles = [face, *(np.dstack([np.ones((_TILE, _TILE, 3)), mask * sharp]) for mask in masks)]
    return textures.mipmapped(textures.from_array(np.hstack(tiles)))
