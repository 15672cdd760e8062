"""Having a camera draw only what is on some tiles of its picture."""

from functools import lru_cache
from typing import cast

from panda3d.core import BoundingHexahedron, Camera, LMatrix4f, ScissorAttrib, UnionBoundingVolume

from cloverpit.graphics.tiles import Block, Tiles, blocks, extent

_MOST_BLOCKS = 32  # each node is tested against each, so with more their extent is quicker


class Confinement:
    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self._frustum = lru_cache(maxsize=256)(self._make_frustum)
        self._size = 0, 0
        self._view = LMatrix4f.zeros_mat()
        self._tiles: Tiles | None = None

    def set(self, tiles: Tiles, size: tuple[int, int]) -> None:
        """It may paint anywhere in their extent, but leaves out nodes that are on none of them.

        Call it after any change to the lens. No pixel shifts by it.
        """
        camera = self._camera
        # With a draw thread, a lens's own count of its changes starts again in each frame.
        view = LMatrix4f(camera.get_lens().get_projection_mat())
        if (view, size) != (self._view, self._size):
            self._view, self._size, self._tiles = view, size, None
            self._frustum.cache_clear()
        if tiles == self._tiles:
            return
        self._tiles, whole, parts = tiles, extent(tiles), blocks(tiles)
        (x0, y0, x1, y1), (width, height) = whole.pixels(size), size
        scissor = ScissorAttrib.make(x0 / width, x1 / width, y0 / height, y1 / height)
        camera.set_initial_state(camera.get_initial_state().set_attrib(scissor))
        bounds = UnionBoundingVolume()
        for block in parts if len(parts) <= _MOST_BLOCKS else [whole]:
            bounds.add_component(self._frustum(block))
        camera.set_cull_bounds(bounds)

    def _make_frustum(self, block: Block) -> BoundingHexahedron:
        """With a pixel to spare on each side."""
        lens, (width, height) = self._camera.get_lens(), self._size
        x0, y0, x1, y1 = block.pixels(self._size)
        part, (across, up), (x, y) = lens.make_copy(), lens.get_film_size(), lens.get_film_offset()
        part.set_film_size((x1 - x0 + 2) / width * across, (y1 - y0 + 2) / height * up)
        part.set_focal_length(lens.get_focal_length())
        part.set_film_offset(
            x + ((x0 + x1) / width - 1) * across / 2, y + ((y0 + y1) / height - 1) * up / 2
        )
        return cast(BoundingHexahedron, part.make_bounds())
