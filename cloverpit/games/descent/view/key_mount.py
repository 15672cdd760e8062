"""The mounts that bring the trick keys out of the cabinet: models/trick_keys.json."""

from functools import cache
from typing import NamedTuple

from panda3d.core import LMatrix4f, LPoint3f, LVector3f, TransformState
from pydantic import BaseModel

from cloverpit.graphics.mesh import Node
from cloverpit.graphics.rect import Rect
from cloverpit.scene.layout import Point, load_model_layout
from cloverpit.scene.models import load_baked


class MountPose(NamedTuple):
    at: Point
    hpr: Point


class MountLayout(BaseModel):
    """Its rectangles are on its own face."""

    out: MountPose
    stowed: MountPose
    keys: dict[str, Rect]
    screen: Rect | None


class KeysLayout(BaseModel):
    proud: float  # how far a key's face stands before its mount's
    mounts: dict[str, MountLayout]


@cache
def keys_layout() -> KeysLayout:
    return load_model_layout("trick_keys", KeysLayout)


@cache
def _model() -> Node:
    return load_baked("trick_keys")


def copy_meshes(pattern: str, parent: Node) -> Node:
    node = parent.attach_new_node(pattern)
    for mesh in _model().find_all_matches(pattern):
        mesh.copy_to(node)
    return node


class Mount:
    """What is attached to its `solid` and its `decals` moves with it."""

    def __init__(self, name: str, solids: Node, decals: Node) -> None:
        self.layout = keys_layout().mounts[name]
        self.solid = copy_meshes(f"{name} *", solids)
        self.decals = decals.attach_new_node(name)
        self._when_out = LMatrix4f(self._transform(1).get_mat())

    def swing(self, share: float) -> None:
        """From stowed at 0 to out at 1."""
        for node in (self.solid, self.decals):
            node.set_transform(self._transform(share))

    def on_cabinet(self, point: Point) -> Point:
        """Where a point of it is once it is out."""
        x, y, z = self._when_out.xform_point(LPoint3f(*point))
        return x, y, z

    def _transform(self, share: float) -> TransformState:
        at, hpr = (
            LVector3f(*stowed) * (1 - share) + LVector3f(*out) * share
            for stowed, out in zip(self.layout.stowed, self.layout.out, strict=True)
        )
        return TransformState.make_pos_hpr(at, hpr)
