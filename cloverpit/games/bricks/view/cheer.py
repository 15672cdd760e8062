"""A finished figure leaps off the reels with its arms up."""

import math
from collections.abc import Sequence
from functools import lru_cache

from panda3d.core import Texture

from cloverpit.core.bricks.pays import Match
from cloverpit.core.bricks.rules import FIGURES, PARTS
from cloverpit.games.bricks.view.layout import BricksLayout
from cloverpit.graphics import textures
from cloverpit.graphics.mesh import Node, Quads, upright
from cloverpit.scene.motion import Accessibility

_HOPS = 2.4  # a second
_HOP_HEIGHT = 0.03
_SWAY = 4  # degrees
_FRAME = 0.004  # the bars beside the middle column stay in view


@lru_cache(maxsize=3)
def _cheering(figure: str) -> Texture:
    """Not from `Pictures`, which may halve it: its size in pixels sets its size on the cabinet."""
    picture = textures.read(f"bricks/cheer_{figure}.png")
    picture.set_keep_ram_image(False)
    return picture


class Cheer:
    def __init__(self, parent: Node, layout: BricksLayout, accessibility: Accessibility) -> None:
        self._layout = layout
        self._accessibility = accessibility
        self._node = parent.attach_new_node("cheer")
        self.backdrops = textures.read("bricks/backdrops.png")
        self._figures: list[Node] = []
        self._seconds = 0.0

    @property
    def showing(self) -> bool:
        return bool(self._figures)

    def start(self, matches: Sequence[Match]) -> None:
        self.stop()
        window, band = self._layout.window, self._layout.reels.band
        metres = 3 * band / self.backdrops.get_y_size()  # in a pixel
        columns = [
            self._layout.cell(0, match.column)._replace(y0=window.rect.y0) for match in matches
        ]
        for match, column in zip(matches, columns, strict=True):
            index = FIGURES.index(match.figure)
            uv = ((index + 0.02) / PARTS, 0, (index + 0.98) / PARTS, 1)
            edges = column._replace(x0=column.x0 + _FRAME, x1=column.x1 - _FRAME)
            Quads(self._node, upright(edges, uv=uv, y=window.y), self.backdrops)
        for match, column in zip(matches, columns, strict=True):
            picture = _cheering(match.figure)
            half, height = picture.get_x_size() * metres / 2, picture.get_y_size() * metres
            figure = Quads(self._node, upright((-half, 0, half, height)), picture).node
            figure.set_pos(column.centre[0], window.y, column.y0)
            self._figures.append(figure)

    def stop(self) -> None:
        self._node.node().remove_all_children()
        self._figures, self._seconds = [], 0.0

    def update(self, dt: float) -> None:
        self._seconds += dt
        if self._accessibility.reduced_motion:
            return
        for index, figure in enumerate(self._figures):
            swing = math.sin(math.pi * (_HOPS * self._seconds - index / 2))
            squash = 0.09 * (1 - abs(swing)) ** 3
            figure.set_z(self._layout.window.rect.y0 + _HOP_HEIGHT * abs(swing))
            figure.set_scale(1 + squash, 1, 1 - squash)
            figure.set_r(_SWAY * swing)
