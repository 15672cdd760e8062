"""A plate on a flat card, drawn in the cheapest way that a software renderer knows.

Mesa has a fast path, about three times quicker, for one texture with no mipmaps, drawn into a
window with no depth buffer. So the card keeps each size of its picture as a texture of its own.
"""

import math

from cloverpit.graphics import shaders, textures
from cloverpit.graphics.mesh import Node
from cloverpit.scene.layout import Plate
from cloverpit.scene.stage import Light

_HALVINGS = 3
_MOST_TEXELS_A_PIXEL = 1.8  # beyond two, bilinear sampling would skip texels and shimmer


class Card:
    def __init__(self, parent: Node, plate: Plate) -> None:
        self.plate = plate
        self.node = parent.attach_new_node(plate.image)
        self.sizes = textures.halvings(textures.read(plate.image), _HALVINGS)
        self._shown: tuple[int, Light] | None = None

    def show(self, density: float, light: Light) -> None:
        """`density` is window pixels in a metre."""
        texels = self.sizes[0].get_x_size() / self.plate.rect.width / density
        halvings = math.ceil(math.log2(texels / _MOST_TEXELS_A_PIXEL))
        size = min(len(self.sizes) - 1, max(0, halvings))
        if (size, light) != self._shown:
            self._shown = size, light
            self.node.set_texture(self.sizes[size], 1)
            self.node.set_shader(shaders.untinted() if light == (1, 1, 1) else shaders.flat())
            self.node.set_color_scale(*light, 1)
