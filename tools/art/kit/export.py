"""Writes baked models in the format that the game draws. See "Model files" in docs/assets.md."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray
from panda3d.core import (
    Filename,
    Geom,
    GeomNode,
    GeomTriangles,
    GeomVertexArrayFormat,
    GeomVertexData,
    GeomVertexFormat,
    NodePath,
)

from tools.art.files import MODELS, replacing
from tools.art.kit.camera import Pixels

Surface: TypeAlias = Literal["metal", "enamel", "glass", "wood", "matte"]

_GRID = 4096  # Values are rounded to this many steps a metre, so that the file compresses.
_UV_GRID = 16384


@dataclass(frozen=True)
class Mesh:
    """Triangles that are drawn in one call. Each array is shaped (triangle, corner, value).

    A point shows `picture` times `colours` times twice `detail`, all in sRGB, as it is seen.
    """

    name: str
    points: Pixels
    normals: Pixels
    surface: Surface = "matte"
    colours: Pixels | None = None  # RGB from 0 to 1.
    picture: str | None = None  # A path under textures/.
    uv: Pixels | None = None
    detail: str | None = None  # A tile that repeats over `picture`. Mid grey changes nothing.
    detail_uv: Pixels | None = None


def write_model(name: str, meshes: Sequence[Mesh]) -> None:
    """Write models/NAME.bam.pz."""
    root = NodePath(name)
    for mesh in meshes:
        if len(mesh.points):
            root.attach_new_node(_node(mesh))
    with replacing(MODELS / f"{name}.bam.pz") as scratch:
        if not root.write_bam_file(Filename.from_os_specific(str(scratch))):
            raise OSError(f"could not write the model {name}")


def _node(mesh: Mesh) -> GeomNode:
    layout, corners = _corners(mesh)
    vertices, indices = np.unique(corners, axis=0, return_inverse=True)
    data = GeomVertexData(mesh.name, GeomVertexFormat.register_format(layout), Geom.UH_static)
    data.modify_array_handle(0).set_data(vertices.tobytes())
    triangles, wide = GeomTriangles(Geom.UH_static), len(vertices) >= 0xFFFF
    triangles.set_index_type(Geom.NT_uint32 if wide else Geom.NT_uint16)
    packed = indices.astype(np.uint32 if wide else np.uint16).tobytes()
    triangles.modify_vertices().modify_handle().set_data(packed)
    geom, node = Geom(data), GeomNode(mesh.name)
    geom.add_primitive(triangles)
    node.add_geom(geom)
    for tag in ("surface", "picture", "detail"):
        if value := getattr(mesh, tag):
            node.set_tag(tag, value)
    return node


def _corners(mesh: Mesh) -> tuple[GeomVertexArrayFormat, NDArray[np.uint8]]:
    """The format of a vertex, and the bytes of each corner in that format."""
    layout, columns = GeomVertexArrayFormat(), []
    for name, values, contents, grid in (
        ("vertex", mesh.points, Geom.C_point, _GRID),
        ("normal", mesh.normals, Geom.C_normal, 64),
        ("texcoord", mesh.uv, Geom.C_texcoord, _UV_GRID),
        ("detail_uv", mesh.detail_uv, Geom.C_texcoord, _GRID),
    ):
        if values is not None:
            layout.add_column(name, values.shape[-1], Geom.NT_float32, contents)  # type: ignore[call-overload]
            rounded = np.round(values.reshape(-1, values.shape[-1]) * grid) / grid + 0.0
            columns.append(np.ascontiguousarray(rounded, np.float32).view(np.uint8))
    colours = np.full((len(columns[0]), 4), 255, np.uint8)
    if mesh.colours is not None:
        colours[:, :3] = np.round(mesh.colours.reshape(-1, 3).clip(0, 1) * 255)
    layout.add_column("color", 4, Geom.NT_uint8, Geom.C_color)
    # With no normal map, simplepbr only needs a tangent not to be 0.
    layout.add_column("tangent", 4, Geom.NT_uint8, Geom.C_other)
    return layout, np.hstack([*columns, colours, np.ones_like(colours)])
