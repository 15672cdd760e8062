"""A reel that turns sideways. Only its front is built, and its texture slides across that."""

import math
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from panda3d.core import SamplerState, Texture

from cloverpit.core.bricks.rules import FIGURES, PARTS, REELS
from cloverpit.games.bricks.view.layout import ReelGeometry
from cloverpit.graphics import textures
from cloverpit.graphics.mesh import CORNERS, VERTEX_SIZE, Node, Quads
from cloverpit.scene.models import SHADING

_SEGMENTS = 4  # quads in a column
_REACH = 7  # quads each side of the middle, which is a little more than the window shows
_SMEARS = (0.14, 0.4, 1.2, PARTS)  # in parts
_COARSE = 3  # a smeared texture needs only every third pixel


class StripTextures:
    """One strip as textures: sharp, then smeared further and further."""

    def __init__(self, pixels: NDArray[np.uint8]) -> None:
        coarse = pixels[::_COARSE, :: _COARSE + 1].astype(np.float32)
        width = coarse.shape[1]
        sums = np.cumsum(np.tile(coarse, (1, 3, 1)), axis=1)
        self.textures = [textures.from_bytes(pixels)]
        for smear in _SMEARS:
            half = max(1, round(smear * width / PARTS / 2))
            ahead, behind = (sums[:, width + by : 2 * width + by] for by in (half, -half))
            self.textures.append(textures.from_bytes(((ahead - behind) / (2 * half)).round()))
        for texture in self.textures:
            texture.set_wrap_u(SamplerState.WM_repeat)
            texture.set_keep_ram_image(False)

    def smeared(self, parts: float) -> Texture:
        return self.textures[sum(parts >= smear for smear in _SMEARS)]


@lru_cache(maxsize=1)
def strip_textures(strips: tuple[tuple[str, ...], ...]) -> list[StripTextures]:
    """Cuts the picture of the whole figures into three bands, each in its strip's order."""
    bands = np.split(textures.to_bytes(textures.read("bricks/figures.png")), REELS)[::-1]
    parts = (dict(zip(FIGURES, np.hsplit(band, PARTS), strict=True)) for band in bands)
    pairs = zip(parts, strips, strict=True)
    return [StripTextures(np.hstack([part[figure] for figure in strip])) for part, strip in pairs]


class SidewaysReel:
    """At position p, part p of its strip is in the middle and p + 1 is to its right."""

    def __init__(
        self, parent: Node, geometry: ReelGeometry, reel: int, strip: StripTextures
    ) -> None:
        self.strip = strip
        # How far right of the middle each corner is, in parts.
        self._across = (np.arange(-_REACH, _REACH)[:, None] + CORNERS[:, 0]) / _SEGMENTS
        self._column = np.clip(np.round(self._across.mean(axis=1)), -1, 1).astype(int) + 1
        self._shade = 1 - 0.11 * self._across**2
        angle = self._across * geometry.column / geometry.radius
        vertices = np.ones((2 * _REACH, 4, VERTEX_SIZE), np.float32)
        # Built round X and then rolled upright, since the reels' shader expects that axis.
        vertices[..., 0] = (0.5 - CORNERS[:, 1]) * geometry.band
        vertices[..., 1] = -geometry.radius * np.cos(angle)
        vertices[..., 2] = geometry.radius * np.sin(angle)
        vertices[..., 4] = CORNERS[:, 1]
        self._mesh = Quads(parent, vertices, strip.textures[0])
        self.node = self._mesh.node
        x, y, z = geometry.centre
        self.node.set_pos_hpr((x, y, z + (1 - reel) * geometry.band), (0, 0, 90))
        self.node.set_tag(SHADING, "reel")
        self.node.set_shader_input("smeared", 0.0)
        self._texture = strip.textures[0]
        self._shown: tuple[float, tuple[float, ...]] = (math.nan, ())

    @property
    def position(self) -> float:
        """Read back from the mesh."""
        return float(self._mesh.vertices[_REACH, 0, 3]) * PARTS - 0.5

    @property
    def facing(self) -> int:
        return math.floor(self.position + 0.5) % PARTS

    def show(self, position: float, smear: float, lights: Sequence[float]) -> None:
        """`lights` are for the three columns, from the left."""
        if (texture := self.strip.smeared(smear)) is not self._texture:
            self._texture = texture
            self.node.set_texture(texture)
        (was_at, was_lit), self._shown = self._shown, (position, tuple(lights))
        vertices = self._mesh.vertices
        if self._shown[1] != was_lit:
            vertices[..., 5:8] = (self._shade * np.take(lights, self._column)[:, None])[..., None]
        if self._shown != (was_at, was_lit):
            vertices[..., 3] = (position % PARTS + 0.5 + self._across) / PARTS
            self._mesh.upload()
