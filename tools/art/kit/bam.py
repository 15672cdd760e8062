"""From Blender meshes to Panda3D's .bam, by way of glTF."""

import tempfile
from collections.abc import Sequence
from pathlib import Path

import bpy
import gltf
from panda3d.core import Filename, NodePath, SamplerState, Texture, TexturePool, TextureStage

from tools.art.files import replacing
from tools.art.kit import baking
from tools.art.kit.untyped import Object


def convert(things: Sequence[Object]) -> NodePath:
    baking.select(things)
    with tempfile.TemporaryDirectory() as folder:
        path = str(Path(folder) / "model.glb")
        bpy.ops.export_scene.gltf(filepath=path, use_selection=True, export_image_format="NONE")
        return NodePath(gltf.load_model(Filename.from_os_specific(path)))


def attach_texture(model: NodePath, path: Path, slot: str) -> None:
    """Fill simplepbr's "emission" or "occlusion" slot. The model keeps a relative path."""
    texture = TexturePool.load_texture(Filename.from_os_specific(str(path)))
    # No mipmaps: they would mix neighbouring islands of the atlas.
    texture.set_minfilter(SamplerState.FT_linear)
    layer = TextureStage(slot)
    layer.set_texcoord_name("0")
    if slot == "emission":
        texture.set_format(Texture.F_srgb)
        layer.set_mode(TextureStage.M_emission)
    else:
        layer.set_mode(TextureStage.M_selector)
    for node in model.find_all_matches("**/+GeomNode"):
        node.set_texture(layer, texture)


def write(model: NodePath, path: Path) -> None:
    with replacing(path) as scratch:
        if not model.write_bam_file(Filename.from_os_specific(str(scratch))):
            raise OSError(f"could not write {path}")
