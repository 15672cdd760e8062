"""Small textured meshes that are built, and changed, through NumPy."""

from collections.abc import Sequence
from functools import cache
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray
from panda3d.core import (
    ColorAttrib,
    ColorBlendAttrib,
    DepthOffsetAttrib,
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexArrayFormat,
    GeomVertexData,
    GeomVertexFormat,
    NodePath,
    PandaNode,
    RenderState,
    Texture,
)

from cloverpit.graphics.palette import WHITE, Colour

Node: TypeAlias = "NodePath[PandaNode]"
Floats = NDArray[np.float32]

# The columns of a vertex.
POSITION, UV, COLOUR = slice(0, 3), slice(3, 5), slice(5, 9)
VERTEX_SIZE = 9
# A quad's corners, anticlockwise from the bottom left.
CORNERS = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], np.float32)
# For each corner of nine slices, the index of its vertical edge and of its horizontal one.
NINE = np.array([np.add(CORNERS, (across, up)) for up in range(3) for across in range(3)], int)


@cache
def vertex_format() -> GeomVertexFormat:
    array = GeomVertexArrayFormat()
    array.add_column("vertex", 3, Geom.NT_float32, Geom.C_point)
    array.add_column("texcoord", 2, Geom.NT_float32, Geom.C_texcoord)
    array.add_column("color", 4, Geom.NT_float32, Geom.C_color)
    return GeomVertexFormat.register_format(array)


@cache
def _triangles(quads: int) -> GeomTriangles:
    triangles = GeomTriangles(Geom.UH_static)
    indices = (4 * np.arange(quads)[:, None] + [0, 1, 2, 0, 2, 3]).astype(np.uint16)
    triangles.modify_vertices().modify_handle().set_data(indices.tobytes())
    return triangles


class Quads:
    """Quads in one draw call. Change `vertices`, shaped (quad, corner, column), and `upload`."""

    def __init__(self, parent: Node, vertices: ArrayLike, texture: Texture) -> None:
        self.vertices: Floats = np.array(vertices, np.float32).reshape(-1, 4, VERTEX_SIZE)
        geom = Geom(GeomVertexData("quads", vertex_format(), Geom.UH_dynamic))
        self._geoms = GeomNode("quads")
        self._geoms.add_geom(geom, RenderState.make(ColorAttrib.make_vertex()))
        self._uploaded: bytes | None = None
        self.upload()
        self.node: Node = parent.attach_new_node(self._geoms)
        self.node.set_texture(texture)

    def upload(self) -> None:
        if (data := self.vertices.tobytes()) == self._uploaded:
            return
        geom = self._geoms.modify_geom(0)
        geom.modify_vertex_data().modify_array(0).modify_handle().set_data(data)
        if self._uploaded is None or len(data) != len(self._uploaded):
            geom.clear_primitives()
            geom.add_primitive(_triangles(len(self.vertices)))
        self._uploaded = data


def quads_in(node: PandaNode) -> Floats | None:
    """The vertices that it draws, if it is the node of a batch of `Quads`."""
    if not (isinstance(node, GeomNode) and node.get_num_geoms() == 1):
        return None
    data = node.get_geom(0).get_vertex_data()
    if data.name != "quads" or data.get_num_rows() <= len(CORNERS):
        return None
    floats = np.frombuffer(data.get_array(0).get_handle().get_data(), np.float32)
    return floats.reshape(-1, 4, VERTEX_SIZE)


def upright(
    edges: Sequence[float],
    colour: Colour = WHITE,
    uv: Sequence[float] = (0, 0, 1, 1),
    *,
    y: float = 0,
    top: Colour | None = None,
) -> list[tuple[float, ...]]:
    """One quad that faces the viewer. `edges` and `uv` are left, bottom, right, top."""
    x0, z0, x1, z1 = edges
    u0, v0, u1, v1 = uv
    top = top or colour
    return [
        (x0, y, z0, u0, v0, *colour),
        (x1, y, z0, u1, v0, *colour),
        (x1, y, z1, u1, v1, *top),
        (x0, y, z1, u0, v1, *top),
    ]


def nine_slices(edges: Sequence[float], corner: float, colour: Colour) -> Floats:
    """Quads that stretch a round picture through its middle, and keep its corners this large."""
    x0, z0, x1, z1 = edges
    vertices = np.zeros((9, 4, VERTEX_SIZE), np.float32)
    vertices[..., 0] = np.array([x0, x0 + corner, x1 - corner, x1])[NINE[..., 0]]
    vertices[..., 2] = np.array([z0, z0 + corner, z1 - corner, z1])[NINE[..., 1]]
    vertices[..., UV] = np.array([0, 0.5, 0.5, 1])[NINE]
    vertices[..., COLOUR] = colour
    return vertices


def sprite(
    parent: Node, texture: Texture, at: Sequence[float], size: float, colour: Colour = WHITE
) -> Node:
    node = Quads(parent, upright((-0.5, -0.5, 0.5, 0.5), colour), texture).node
    node.set_pos(*at)
    node.set_scale(size)
    return node


class Sprites(Quads):
    """Up to `count` square sprites in one draw call."""

    def __init__(self, parent: Node, count: int, texture: Texture) -> None:
        super().__init__(parent, [upright((0, 0, 0, 0))] * count, texture)
        self._all = self.vertices

    def place(self, centres: ArrayLike, sizes: ArrayLike, colours: ArrayLike) -> None:
        centres = np.asarray(centres)
        self.vertices = self._all[: len(centres)]
        self.vertices[..., POSITION] = centres[:, None]
        self.vertices[..., 0:3:2] += (CORNERS - 0.5) * np.reshape(sizes, (-1, 1, 1))
        self.vertices[..., COLOUR] = np.reshape(colours, (-1, 1, 4))
        self.upload()


def set_shown(node: Node, shown: object) -> None:
    if shown:
        node.show()
    else:
        node.hide()


def brighten(node: Node, level: float) -> None:
    node.set_color_scale(level, level, level, 1)


def show_over_all(node: Node, over: bool = True) -> None:
    """Draw it at the nearest depth. With no depth test, `low` could not mask it to some tiles."""
    node.set_attrib(DepthOffsetAttrib.make(0, 0, 0 if over else 1))


def add_light(node: Node) -> Node:
    """Make `node` brighten what is behind it, as a glow does."""
    blend = ColorBlendAttrib
    node.set_attrib(blend.make(blend.M_add, blend.O_incoming_alpha, blend.O_one))
    return node
