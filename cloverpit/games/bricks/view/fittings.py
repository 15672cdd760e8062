"""The parts that are clipped on to the cabinet: models/brick_fittings.json, and their meshes."""

from functools import cache

from pydantic import BaseModel

from cloverpit.graphics.mesh import Node
from cloverpit.scene.layout import Panel, load_model_layout
from cloverpit.scene.models import load_baked


class FittingsLayout(BaseModel):
    left: float  # the wing's outer edge
    heading: Panel
    posters: list[Panel]
    toll_label: Panel
    toll: Panel
    keys: list[Panel]
    repeat: Panel


@cache
def fittings_layout() -> FittingsLayout:
    return load_model_layout("brick_fittings", FittingsLayout)


@cache
def _model() -> Node:
    return load_baked("brick_fittings")


def fitting(name: str, parent: Node) -> Node:
    return _model().find(name).copy_to(parent)
