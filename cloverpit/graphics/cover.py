"""Drawing only some tiles: of a texture that fills the picture, or of what a camera sees."""

from array import array
from functools import cache, lru_cache
from itertools import chain
from typing import TypeAlias

import numpy as np
from panda3d.core import (
    Camera,
    DepthTestAttrib,
    NodePath,
    OmniBoundingVolume,
    OrthographicLens,
    SamplerState,
    ScissorAttrib,
    Shader,
    Texture,
)

from cloverpit.graphics.mesh import VERTEX_SIZE, Quads, set_shown, upright
from cloverpit.graphics.tiles import ALL, COLUMNS, ROWS, Block, Tiles, blocks

_Crop: TypeAlias = tuple[tuple[float, float], float]  # the share of a texture, and a zoom


class Cover:
    """A scene that fills its display region with a texture, or only some of its tiles."""

    def __init__(
        self, texture: Texture, shader: Shader, size: tuple[int, int] | None = None
    ) -> None:
        """Give a `size` that the texture and the region both have, to copy it texel for texel."""
        lens = OrthographicLens()
        lens.set_film_size(2, 2)
        lens.set_near_far(-1, 1)
        root = NodePath("cover")
        self.camera = root.attach_new_node(Camera("cover", lens))
        self._quads = Quads(root, upright((-1, -1, 1, 1)), texture)
        self._texture = texture
        self._size = size
        self._tiles = ALL
        self._crop: _Crop = (1, 1), 1
        self.node = self._quads.node
        self.node.node().set_bounds(OmniBoundingVolume())
        self.node.node().set_final(True)
        self.node.set_shader(shader)
        self.node.set_depth_test(False)
        self.node.set_depth_write(False)
        self.crop((1, 1), 1)

    def write_depth(self) -> None:
        self.node.set_attrib(DepthTestAttrib.make(DepthTestAttrib.M_always))
        self.node.set_depth_write(True)

    def crop(self, share: tuple[float, float], zoom: float) -> None:
        """Show this share of the texture, from its bottom left corner."""
        self._crop = share, zoom
        if self._size:
            exact = self._crop == ((1, 1), 1)
            self.node.set_texture(self._texture, sampler(smooth=not exact))
        self._build()

    def confine(self, tiles: Tiles) -> None:
        if tiles != self._tiles:
            self._tiles = tiles
            self._build()

    def _build(self) -> None:
        set_shown(self.node, self._tiles)
        if self._tiles:
            size, crop = self._size or (COLUMNS, ROWS), self._crop
            data = b"".join([_quad(block, size, crop) for block in blocks(self._tiles)])
            self._quads.vertices = np.frombuffer(data, np.float32).reshape(-1, 4, VERTEX_SIZE)
            self._quads.upload()


@lru_cache(maxsize=2048)
def _quad(block: Block, size: tuple[int, int], crop: _Crop) -> bytes:
    share, zoom = crop
    edges = [pixel / side for pixel, side in zip(block.pixels(size), 2 * size, strict=True)]
    uv = [((at - 0.5) / zoom + 0.5) * part for at, part in zip(edges, 2 * share, strict=True)]
    return array("f", chain(*upright([2 * at - 1 for at in edges], uv=uv))).tobytes()


@cache
def sampler(smooth: bool) -> SamplerState:
    state = SamplerState()
    state.wrap_u = state.wrap_v = SamplerState.WM_clamp
    state.minfilter = state.magfilter = (
        SamplerState.FT_linear if smooth else SamplerState.FT_nearest
    )
    return state


def confine_camera(camera: Camera, block: Block, size: tuple[int, int]) -> None:
    """Have it draw only this block of a picture of this size. No pixel shifts by it."""
    (x0, y0, x1, y1), (width, height) = block.pixels(size), size
    scissor = ScissorAttrib.make(x0 / width, x1 / width, y0 / height, y1 / height)
    camera.set_initial_state(camera.get_initial_state().set_attrib(scissor))
    lens = camera.get_lens()
    part, (across, up), (x, y) = lens.make_copy(), lens.get_film_size(), lens.get_film_offset()
    part.set_film_size((x1 - x0 + 2) / width * across, (y1 - y0 + 2) / height * up)
    part.set_focal_length(lens.get_focal_length())
    part.set_film_offset(
        x + ((x0 + x1) / width - 1) * across / 2, y + ((y0 + y1) / height - 1) * up / 2
    )
    camera.set_cull_bounds(part.make_bounds())
