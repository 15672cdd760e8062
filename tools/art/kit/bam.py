"""From Blender meshes to Panda3D's .bam, by way of glTF."""

import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import cast

import bpy
import gltf
from panda3d.core import (
    Filename,
    Geom,
    GeomNode,
    GeomVertexArrayFormat,
    GeomVertexFormat,
    InternalName,
    NodePath,
)

from tools.art.files import replacing
from tools.art.kit.untyped import Object


def _select(things: Sequence[Object]) -> None:
    bpy.context.view_layer.update()
    bpy.ops.object.select_all(action="DESELECT")
    for thing in things:
        thing.select_set(True)
    bpy.context.view_layer.objects.active = things[0]


def joined(things: Sequence[Object], name: str) -> Object:
    """One mesh in world coordinates."""
    _select(things)
    bpy.ops.object.convert(target="MESH")
    if len(things) > 1:
        bpy.ops.object.join()
    bpy.ops.object.transform_apply()
    things[0].name = things[0].data.name = name
    return things[0]


def convert(things: Sequence[Object]) -> NodePath:
    _select(things)
    with tempfile.TemporaryDirectory() as folder:
        path = str(Path(folder) / "model.glb")
        bpy.ops.export_scene.gltf(filepath=path, use_selection=True, export_image_format="NONE")
        return NodePath(gltf.load_model(Filename.from_os_specific(path)))


def _shrink_tangents(model: NodePath) -> None:
    """They are a third of the file. With no normal map, simplepbr only needs them not to be 0."""
    name = InternalName.get_tangent()
    for found in model.find_all_matches("**/+GeomNode"):
        for geom in cast(GeomNode, found.node()).modify_geoms():
            vertices = geom.modify_vertex_data()
            lean = GeomVertexFormat(vertices.get_format())
            lean.remove_column(name)
            lean.remove_empty_arrays()
            index = lean.add_array(GeomVertexArrayFormat(name, 4, Geom.NT_uint8, Geom.C_other))
            vertices.set_format(GeomVertexFormat.register_format(lean))
            vertices.modify_array_handle(index).set_data(b"\1" * 4 * vertices.get_num_rows())


def write(model: NodePath, path: Path) -> None:
    """Panda3D compresses it if `path` ends in .pz."""
    _shrink_tangents(model)
    with replacing(path) as scratch:
        if not model.write_bam_file(Filename.from_os_specific(str(scratch))):
            raise OSError(f"could not write {path}")
