"""Loading the built models."""

import json
import math
from functools import cache

from panda3d.core import Loader, LoaderOptions, NodePath, Texture

from cloverpit.errors import RunError
from cloverpit.graphics import textures
from cloverpit.graphics.mesh import Node
from cloverpit.scene.layout import Point


def load_model(name: str) -> Node:
    options = LoaderOptions(LoaderOptions.LF_report_errors | LoaderOptions.LF_no_cache)
    model = Loader.get_global_ptr().load_sync(textures.asset("models", f"{name}.bam.pz"), options)
    if model is None:
        raise RunError(f"models/{name}.bam.pz is damaged. Install the game again.")
    return NodePath(model)


@cache
def _matcap(name: str) -> Texture:
    return textures.read(f"matcaps/{name}.png")


def finish(node: Node, matcap: str, coin_radius: float = math.inf) -> Node:
    """Set how a moving part is shaded on `low`. The other tiers use its own material."""
    node.set_shader_input("matcap", _matcap(matcap))
    node.set_shader_input("per_coin_radius", 1 / coin_radius)
    return node


def clip(node: Node, corner: Point, opposite: Point) -> None:
    """On `low`, draw `node` only between two points. The other tiers have a depth buffer for it,
    and Panda3D would leave the clip on while it resolves their anti-aliasing.
    """
    node.set_tag("clip", json.dumps([corner, opposite]))
