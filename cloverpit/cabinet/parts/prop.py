"""A small thing on a shelf: the model that goes with a picture."""

from functools import cache

import numpy as np
from panda3d.core import Texture

from cloverpit.graphics import textures
from cloverpit.graphics.mesh import Node
from cloverpit.graphics.textures import Pictures
from cloverpit.scene.layout import Point
from cloverpit.scene.models import has_model, load_baked

_TOKEN = "props/stand-ins/token"
_TOKEN_GROUND = (250, 238, 208)  # ivory, as behind a symbol on a reel


class Prop:
    """It is one unit across, and stands on the origin of `node`.

    A picture with no model, such as a mod's, is shown on a framed token.
    """

    def __init__(self, parent: Node, pictures: Pictures, depth: float = 1) -> None:
        """A model that is thicker than `depth` is flattened to fit."""
        self.name: str | None = None
        self.height = 1.0
        self.node = parent.attach_new_node("prop")
        self._mount = self.node.attach_new_node("mount")
        self._pictures = pictures
        self._depth = depth

    def show(self, name: str | None) -> None:
        if name == self.name:
            return
        self.name = name
        self._mount.node().remove_all_children()
        if name is not None:
            model, thickness, self.height = self._model(name)
            model.instance_to(self._mount)
            self._mount.set_z(self.height / 2)
            self._mount.set_sy(min(1.0, self._depth / thickness))

    def place(self, foot: Point, size: float, heading: float = 0, roll: float = 0) -> None:
        size = max(size, 1e-3)
        self.node.set_pos_hpr_scale(*foot, heading, 0, roll, size, size, size)

    def _model(self, name: str) -> tuple[Node, float, float]:
        shipped = self._pictures.shipped_name(name)
        if shipped and has_model(f"props/{shipped}"):
            return _shipped(shipped)
        return _measured(load_baked(_TOKEN, lambda _: _on_ivory(self._pictures(name))))


@cache
def _shipped(name: str) -> tuple[Node, float, float]:
    return _measured(load_baked(f"props/{name}"))


def _measured(model: Node) -> tuple[Node, float, float]:
    """The model, its thickness and its height."""
    bounds = model.get_tight_bounds()
    assert bounds is not None
    _, thickness, height = bounds[1] - bounds[0]
    return model, thickness, height


def _on_ivory(picture: Texture) -> Texture:
    """Halved, as a baked model's picture has no mipmaps."""
    pixels = textures.to_bytes(textures.halved_if_large(picture)).astype(np.uint16)
    colours, alpha = pixels[..., :3], pixels[..., 3:]
    colours[:] = (colours * alpha + (255 - alpha) * np.array(_TOKEN_GROUND, np.uint16)) // 255
    alpha[:] = 255
    return textures.from_bytes(pixels)
