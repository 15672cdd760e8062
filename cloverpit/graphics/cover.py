"""A texture that fills the picture, of which only some tiles may be drawn."""

from array import array
from functools import cache, lru_cache
from itertools import chain
from typing import TypeAlias

from panda3d.core import (
    Camera,
    ColorAttrib,
    DepthTestAttrib,
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexData,
    NodePath,
    OmniBoundingVolume,
    OrthographicLens,
    SamplerState,
    Shader,
    Texture,
)

from cloverpit.graphics.mesh import Node, upright, vertex_format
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
        self._geoms = GeomNode("cover")
        self._texture = texture
        self._size = size
        self._tiles = ALL
        self._crop: _Crop = (1, 1), 1
        self.node: Node = root.attach_new_node(self._geoms)
        self.node.set_texture(texture)
        self.node.set_attrib(ColorAttrib.make_vertex())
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
        """It shares no indices, as the draw thread keeps them locked while Mesa paints."""
        self._geoms.remove_all_geoms()
        if not self._tiles:
            return
        size, crop = self._size or (COLUMNS, ROWS), self._crop
        vertices = GeomVertexData("cover", vertex_format(), Geom.UH_dynamic)
        data = b"".join([_triangles(block, size, crop) for block in blocks(self._tiles)])
        vertices.modify_array(0).modify_handle().set_data(data)
        triangles, geom = GeomTriangles(Geom.UH_dynamic), Geom(vertices)
        triangles.set_nonindexed_vertices(0, vertices.get_num_rows())
        geom.add_primitive(triangles)
        self._geoms.add_geom(geom)


@lru_cache(maxsize=2048)
def _triangles(block: Block, size: tuple[int, int], crop: _Crop) -> bytes:
    share, zoom = crop
    edges = [pixel / side for pixel, side in zip(block.pixels(size), 2 * size, strict=True)]
    uv = [((at - 0.5) / zoom + 0.5) * part for at, part in zip(edges, 2 * share, strict=True)]
    a, b, c, d = upright([2 * at - 1 for at in edges], uv=uv)
    return array("f", chain(a, b, c, a, c, d)).tobytes()


@cache
def sampler(smooth: bool) -> SamplerState:
    state = SamplerState()
    state.wrap_u = state.wrap_v = SamplerState.WM_clamp
    state.minfilter = state.magfilter = (
        SamplerState.FT_linear if smooth else SamplerState.FT_nearest
    )
    return state
