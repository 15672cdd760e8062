"""A model whose light is baked into its emission.

A cabinet's `front` takes that light from its plate, which is finer than the model's atlas.
"""

import numpy as np
from numpy.typing import NDArray
from panda3d.core import LColor, Texture, TextureStage

from cloverpit.graphics import textures
from cloverpit.graphics.mesh import Node
from cloverpit.graphics.recolour import Repaint, repaint_texture
from cloverpit.scene.layout import Plate
from cloverpit.scene.models import load_model
from cloverpit.scene.stage import Light

# Stage lights scale what is seen, and these models are lit before the tone curve. That curve is
# flatter for bright paint, which must be turned down further to look as dim.
ROOM_GAMMA, CABINET_GAMMA = 1.15, 1.45
_LEVELS = np.linspace(0, 1, 256)
_OCCLUSION_STEP = 8  # plate texels in one of the occlusion map's


class BakedModel:
    def __init__(self, parent: Node, name: str) -> None:
        self.node = load_model(name)
        self.node.reparent_to(parent)
        self._baked = [
            (material, LColor(material.get_emission()))
            for material in self.node.find_all_materials()
        ]
        self._atlas = self._painted = self.node.find_texture(name)
        self._painted_with: tuple[Plate, Repaint | None] | None = None
        self._shown: Light = (1.0, 1.0, 1.0)

    def paint(self, plate: Plate, repaint: Repaint | None) -> None:
        if (plate, repaint) != self._painted_with:
            self._painted_with = plate, repaint
            self._paint_atlas(repaint)
            self._paint_front(plate, repaint)

    def relight(self, light: Light, gamma: float) -> None:
        """No colour scale reaches an emission, so the materials are changed too."""
        if light == self._shown:
            return
        self._shown = light
        red, green, blue = (factor**gamma for factor in light)
        self.node.set_color_scale(red, green, blue, 1)
        for material, baked in self._baked:
            material.set_emission((baked.x * red, baked.y * green, baked.z * blue, 1))

    def _paint_atlas(self, repaint: Repaint | None) -> None:
        wanted = self._atlas
        if repaint:  # as it is seen, since the tone curve changes hue and saturation
            wanted = self._atlas.make_copy()
            _regrade(wanted, np.interp(_LEVELS, _as_emission(self._white), _LEVELS))
            repaint_texture(wanted, repaint._replace(spared=()))  # those are places on the plate
            _regrade(wanted, _as_emission(self._white))
        self.node.replace_texture(self._painted, wanted)
        self._painted = wanted

    def _paint_front(self, plate: Plate, repaint: Repaint | None) -> None:
        picture, front = textures.read(plate.image), self.node.find("**/front")
        if repaint:
            repaint_texture(picture, repaint)
        front.set_texture(self._slot("occlusion"), _occlusion(picture))
        _regrade(picture, _as_emission(self._white))
        picture.set_format(Texture.F_srgb_alpha)
        picture.set_keep_ram_image(False)
        front.set_texture(self._slot("emission"), textures.mipmapped(picture))

    def _slot(self, name: str) -> TextureStage:
        return self.node.find_texture_stage(name)

    @property
    def _white(self) -> float:
        """The light that white in an emission's texture stands for."""
        return self._baked[0][1].x


def _as_emission(white: float) -> NDArray[np.float64]:
    """For each level of a picture, the sRGB level that simplepbr's tone curve turns into it."""
    shown = _LEVELS.clip(0, 0.93)
    a, b = 6.2 * (1 - shown), 0.5 - 1.7 * shown
    light = ((np.sqrt(b * b + 0.24 * a * shown) - b) / (2 * a) + 0.004) / white
    return np.asarray(
        np.where(light < 0.0031308, light * 12.92, 1.055 * light ** (1 / 2.4) - 0.055)
    )


def _regrade(texture: Texture, levels: NDArray[np.float64]) -> None:
    table = bytes(np.rint(levels.clip(0, 1) * 255).astype(np.uint8))
    texture.set_ram_image(bytes(texture.get_ram_image()).translate(table))


def _occlusion(picture: Texture) -> Texture:
    """Whatever came out dark is occluded, and must not pick up the environment's reflection."""
    pixels = np.frombuffer(picture.get_ram_image(), np.uint8)  # type: ignore[call-overload]
    coarse = pixels.reshape(picture.get_y_size(), -1, 4)[::_OCCLUSION_STEP, ::_OCCLUSION_STEP]
    brightness = coarse[..., :3].max(axis=-1) / 255
    return textures.from_array(np.dstack([brightness**2, *[np.ones_like(brightness)] * 3]))
