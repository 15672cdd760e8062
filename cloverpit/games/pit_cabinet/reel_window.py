"""The five reels behind their glass."""

import math
from collections.abc import Collection, Iterator, Mapping

import numpy as np
from panda3d.core import Texture

from cloverpit.cabinet.parts.reel import FACE_DEGREES, Reel, Strip, strip_of
from cloverpit.core.paylines import Cell
from cloverpit.core.symbols import COLUMNS, ROWS, Grid
from cloverpit.games.pit_cabinet.layout import PitLayout
from cloverpit.graphics import textures
from cloverpit.graphics.mesh import Quads, upright
from cloverpit.graphics.rect import Rect
from cloverpit.scene.layout import Point
from cloverpit.scene.motion import Accessibility, approach
from cloverpit.scene.sound import SoundEffects
from cloverpit.scene.stage import Piece

_DIMMED = 0.72
# The shares of the glass on which anything shows: its streaks and its other three edges.
_GLASS_PARTS = ((0, 0, 0.48, 1), (0.48, 0, 0.96, 0.08), (0.48, 0.92, 0.96, 1), (0.96, 0, 1, 1))


class ReelWindow:
    def __init__(
        self, piece: Piece, layout: PitLayout, accessibility: Accessibility, effects: SoundEffects
    ) -> None:
        self._inside = piece.inside
        self._layout = layout.reels
        self._accessibility = accessibility
        self._effects = effects
        self._pictures: Mapping[str, Texture] = {}
        self._lit: Collection[Cell] = ()
        self._rest = self._wanted_rest = 1.0
        self._reels: list[Reel] = []
        self.strip: Strip

        window = layout.window
        rect = window.rect
        panes = [
            upright(Rect(*part).scaled_into(rect), uv=part, y=window.y) for part in _GLASS_PARTS
        ]
        Quads(piece.decals, panes, _glass())

    def __getitem__(self, column: int) -> Reel:
        return self._reels[column]

    def __iter__(self) -> Iterator[Reel]:
        return iter(self._reels)

    def fit(self, pictures: Mapping[str, Texture]) -> None:
        """Build reels that carry these symbols."""
        if pictures == self._pictures:
            return
        self._pictures = pictures
        for reel in self._reels:
            reel.node.remove_node()
        self.strip, (_, y, z) = strip_of(pictures), self._layout.centre
        radius, width = self._layout.radius, self._layout.pitch
        self._reels = [
            Reel(self._inside, self.strip, radius, width, self._accessibility)
            for _ in range(COLUMNS)
        ]
        for column, reel in enumerate(self._reels):
            reel.node.set_pos(self.centre_of((1, column))[0], y, z)

    def centre_of(self, cell: tuple[float, float]) -> Point:
        (row, column), (x, y, z) = cell, self._layout.centre
        radius, angle = self._layout.radius, math.radians((1 - row) * FACE_DEGREES)
        x += (column - COLUMNS // 2) * self._layout.pitch
        return x, y - radius * math.cos(angle), z + radius * math.sin(angle)

    def show(self, grid: Grid) -> None:
        for reel, column in zip(self._reels, zip(*grid, strict=True), strict=True):
            reel.show(column)

    def facing(self) -> Grid:
        return tuple(zip(*(reel.facing() for reel in self._reels), strict=True))

    def pick_out(self, cells: Collection[Cell]) -> None:
        """Dim every other cell. With no cells, light them all."""
        self._lit, self._wanted_rest = cells, _DIMMED if cells else 1.0
        self._relight()

    def update(self, dt: float) -> None:
        if self._rest != self._wanted_rest:
            self._rest = approach(self._rest, self._wanted_rest, 14, dt)
            self._relight()
        last = self._reels[-1]
        before = last.position // 2
        for reel in self._reels:
            reel.update(dt)
        if last.position // 2 > before:
            self._effects.play("reel_tick")

    def _relight(self) -> None:
        for column, reel in enumerate(self._reels):
            levels = [1.0 if (row, column) in self._lit else self._rest for row in range(ROWS)]
            reel.light(levels, self._rest)


def _glass() -> Texture:
    """Two slanting streaks of reflection, and the bezel's shadow round the edge."""
    up, across = np.mgrid[0:1:96j, 0:1:192j]
    slant = across - 0.3 * up
    sheen = 0.13 * np.exp(-(((slant - 0.06) / 0.05) ** 4)) + 0.09 * np.exp(
        -(((slant - 0.15) / 0.015) ** 4)
    )
    sheen *= 0.3 + up
    inset = np.minimum(2 * np.minimum(across, 1 - across), np.minimum(up, 1 - up))
    shadow = 0.4 * np.exp(-inset / 0.025)
    alpha = sheen + shadow
    white = sheen / np.maximum(alpha, 1e-6)
    return textures.from_array(np.dstack([white, white, white, alpha]))
