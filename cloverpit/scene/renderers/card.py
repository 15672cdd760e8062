"""A plate on a flat card, drawn in the cheapest way that a software renderer knows.

Mesa has a fast path, over twice as quick, for one RGBA texture with no mipmaps, drawn into a
window with no depth buffer. So the card keeps each size of its picture as a texture of its own.
"""

import math
from concurrent.futures import Future

from panda3d.core import Texture

from cloverpit.graphics import shaders, textures
from cloverpit.graphics.decoding import in_background
from cloverpit.graphics.mesh import Node
from cloverpit.graphics.recolour import Repaint, repaint_texture
from cloverpit.paths import asset_root
from cloverpit.scene.layout import Plate
from cloverpit.scene.stage import Light

_SIZES = 4  # the whole, a half, a quarter and an eighth
_MAX_TEXELS_PER_PIXEL = 1.8  # beyond two, bilinear sampling would skip texels and shimmer


class Card:
    """If the plate has a half-size file, NAME-half.png, a small window decodes only that."""

    def __init__(self, parent: Node, plate: Plate, repaint: Repaint | None) -> None:
        self.plate = plate
        self.repaint = repaint
        self.node = parent.attach_new_node(plate.image)
        half = plate.image.partition(".")[0] + "-half.png"
        first = int((asset_root() / "textures" / half).is_file())
        smaller = textures.halvings(self._read(half if first else plate.image), _SIZES - 1 - first)
        for texture in smaller:
            texture.set_keep_ram_image(False)
        self._first = first
        self._sizes = dict(enumerate(smaller, first))
        self._texels = smaller[0].get_x_size() * 2**first / plate.rect.width
        self._whole: Future[Texture] | None = None
        self._shown: tuple[float, Light] | None = None

    def show(self, density: float, light: Light) -> None:
        """`density` is window pixels in a metre."""
        self.node.show()
        if self._whole and self._whole.done():
            self._sizes[0], self._whole, self._shown = self._whole.result(), None, None
        if (density, light) == self._shown:
            return
        self._shown = density, light
        size = self._size_for(density)
        if size not in self._sizes:  # the half stands in meanwhile
            self._whole = self._whole or in_background(lambda: self._read(self.plate.image))
            size += 1
        self.node.set_texture(self._sizes[size], 1)
        if size > 1:
            self._forget_whole()
        self.node.set_shader(shaders.untinted() if light == (1, 1, 1) else shaders.flat())
        self.node.set_color_scale(*light, 1)

    def hide(self) -> None:
        self.node.hide()
        if self._first and 0 in self._sizes:
            self._forget_whole()
            self.node.set_texture(self._sizes[1], 1)
            self._shown = None

    def _forget_whole(self) -> None:
        """It takes up to 17 MB, and only a cabinet that is seen close up needs it."""
        if self._first:
            self._sizes.pop(0, None)

    def _read(self, image: str) -> Texture:
        texture = textures.read(image)
        if self.repaint:
            repaint_texture(texture, self.repaint)
        texture.set_keep_ram_image(False)
        return texture

    def _size_for(self, density: float) -> int:
        halvings = math.ceil(math.log2(self._texels / density / _MAX_TEXELS_PER_PIXEL))
        return min(_SIZES - 1, max(0, halvings))
