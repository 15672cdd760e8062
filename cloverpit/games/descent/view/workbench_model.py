"""The modelled parts of the opened cabinet and of the pocket."""

from functools import cache

from cloverpit.graphics.mesh import Node
from cloverpit.scene.models import load_baked


@cache
def _model() -> Node:
    return load_baked("workbench")


def copy_part(name: str, parent: Node) -> Node:
    node = parent.attach_new_node(name)
    for mesh in _model().find_all_matches(f"{name} *"):
        mesh.copy_to(node)
    return node
