"""The outline that is drawn round a match, or round the line that an arrow would roll."""

from functools import cache

import numpy as np
from panda3d.core import Texture

from cloverpit.graphics import textures
from cloverpit.graphics.mesh import Node, Quads, nine_slices
from cloverpit.graphics.palette import WHITE, Colour
from cloverpit.graphics.rect import Rect

_CORNER = 0.04


class Outline:
    """A neon tube round a rectangle."""

    def __init__(self, parent: Node) -> None:
        self._quads = Quads(parent, nine_slices(Rect(0, 0, 1, 1), _CORNER, WHITE), _tube())
        self._shown: tuple[Rect, Colour] | None = None
        self.hide()

    def show(self, rect: Rect, colour: Colour) -> None:
        if (rect, colour) != self._shown:
            self._shown = rect, colour
            self._quads.vertices[:] = nine_slices(rect.grown(0.014), _CORNER, colour)
            self._quads.vertices[4, :, :3] = 0  # the middle is clear, and need not be filled
            self._quads.upload()
        self._quads.node.show()

    @property
    def is_shown(self) -> bool:
        return not self._quads.node.is_hidden()

    def hide(self) -> None:
        self._quads.node.hide()


@cache
def _tube() -> Texture:
    off_line = np.abs(np.hypot(*np.mgrid[-1:1:48j, -1:1:48j]) - 0.65)
    glow = 0.55 * np.clip(1 - off_line / 0.35, 0, 1)
    return textures.mask(np.maximum(glow, (0.15 - off_line) * 14))
