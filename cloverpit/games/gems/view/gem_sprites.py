"""The gems' pictures, and a batch that draws any number of them at once."""

from functools import cache

import numpy as np
from numpy.typing import ArrayLike
from panda3d.core import Texture

from cloverpit.core.gems.board import GEMS
from cloverpit.graphics import textures
from cloverpit.graphics.mesh import COLOUR, CORNERS, UV, Node, Quads, upright
from cloverpit.graphics.rect import Rect

_ABOUT_MIDDLE = CORNERS - 0.5


@cache
def atlas() -> Texture:
    """A row for each gem, bottom first. Its frames are one loop of the gem rocking in the light."""
    strips = [textures.read(f"gems/{gem}.png") for gem in GEMS]
    texture = Texture("gems")
    size = strips[0].get_x_size(), strips[0].get_y_size() * len(strips)
    texture.setup_2d_texture(*size, Texture.T_unsigned_byte, Texture.F_rgba)
    texture.set_ram_image(b"".join(bytes(strip.get_ram_image()) for strip in strips))
    return textures.mipmapped(texture)


class GemSprites(Quads):
    """A fixed number of gems in one mesh. Whatever lies outside `window` is cut off."""

    def __init__(self, parent: Node, count: int, window: Rect | None = None) -> None:
        texture = atlas()
        super().__init__(parent, [upright((0, 0, 0, 0))] * count, texture)
        self._frames = texture.get_x_size() * len(GEMS) // texture.get_y_size()
        self._window = np.reshape(window, (2, 2)) if window else None

    def place(
        self,
        kinds: ArrayLike,
        centres: ArrayLike,
        sizes: ArrayLike,
        rocked: ArrayLike = 0,
        light: ArrayLike = 1,
    ) -> None:
        """`kinds` index `GEMS`. Centres and sizes are X and Z. `rocked` counts loops of frames."""
        count = len(self.vertices)
        middle = np.asarray(centres).reshape(count, 1, 2)
        extent = np.maximum(np.asarray(sizes).reshape(count, 1, -1), 1e-6)
        corners = middle + _ABOUT_MIDDLE * extent
        if self._window is not None:
            corners = np.minimum(np.maximum(corners, self._window[0]), self._window[1])
        tiles = np.empty((count, 1, 2))
        tiles[:, 0, 0] = np.floor(np.asarray(rocked) % 1 * self._frames)
        tiles[:, 0, 1] = kinds
        within = (corners - middle) / extent + 0.5
        self.vertices[..., 0:3:2] = corners
        self.vertices[..., UV] = (tiles + within) / (self._frames, len(GEMS))
        self.vertices[..., COLOUR][..., :3] = np.asarray(light).reshape(-1, 1, 1)
        self.upload()
