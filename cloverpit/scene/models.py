"""Loading the built models. docs/assets.md describes their files."""

import math
import zlib
from collections.abc import Callable
from functools import cache

from panda3d.core import BamFile, NodePath, SamplerState, StringStream, Texture

from cloverpit.errors import RunError
from cloverpit.graphics import textures
from cloverpit.graphics.mesh import Node
from cloverpit.paths import asset_path, asset_root

SHADING = "shading"  # the tag by which each renderer picks a node's shader
_LAYERS = ("picture", "detail")


def has_model(name: str) -> bool:
    return (asset_root() / "models" / f"{name}.bam.pz").is_file()


def unpack(name: str) -> bytes:
    """Most of the time that a model takes to load. Any thread may do it."""
    try:
        return zlib.decompress(asset_path("models", f"{name}.bam.pz").read_bytes())
    except zlib.error:
        raise _damaged(name) from None


def load_model(name: str, unpacked: bytes | None = None) -> Node:
    """Only on the main thread: reading one on another has corrupted Panda3D's allocator."""
    stream = StringStream(unpacked or unpack(name))
    file = BamFile()  # Panda3D's Loader would first load its plug-ins for other formats
    model = file.read_node() if file.open_read(stream, name) else None
    file.close()
    if model is None:
        raise _damaged(name)
    return NodePath(model)


def _damaged(name: str) -> RunError:
    return RunError(f"models/{name}.bam.pz is damaged. Install the game again.")


def load_baked(name: str, picture: Callable[[str], Texture] = textures.read) -> Node:
    """A model with its light baked in, ready for any renderer."""
    return paint(load_model(name), picture)


def pictures_of(model: Node) -> set[str]:
    meshes = model.find_all_matches("**/+GeomNode")
    return {mesh.get_tag(layer) for mesh in meshes for layer in _LAYERS if mesh.has_tag(layer)}


def paint(model: Node, picture: Callable[[str], Texture]) -> Node:
    for mesh in model.find_all_matches("**/+GeomNode"):
        layers = [layer for layer in _LAYERS if mesh.has_tag(layer)]
        for layer in layers:
            mesh.set_shader_input(layer, picture(mesh.get_tag(layer)), _sampler(layer))
        mesh.set_tag(SHADING, " ".join([mesh.get_tag("surface"), *layers]))
    return model


@cache
def _sampler(layer: str) -> SamplerState:
    """An atlas has no mipmaps, as they would mix its islands."""
    tiled, sampler = layer == "detail", SamplerState()
    sampler.magfilter = SamplerState.FT_linear
    sampler.minfilter = SamplerState.FT_linear_mipmap_nearest if tiled else SamplerState.FT_linear
    sampler.wrap_u = sampler.wrap_v = SamplerState.WM_repeat if tiled else SamplerState.WM_clamp
    return sampler


@cache
def _matcap(name: str) -> Texture:
    return textures.read(f"matcaps/{name}.png")


def finish(node: Node, matcap: str, coin_radius: float = math.inf) -> Node:
    """Set how a moving part is shaded on `low`. The other tiers use its own material."""
    node.set_tag(SHADING, "matcap")
    node.set_shader_input("matcap", _matcap(matcap))
    node.set_shader_input("per_coin_radius", 1 / coin_radius)
    return node
