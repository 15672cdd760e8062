"""The parts that are clipped on to the cabinet: models/brick_fittings.json, and their meshes."""

from functools import cache
from pathlib import Path

from pydantic import BaseModel

from cloverpit.graphics.mesh import Node
from cloverpit.graphics.textures import asset
from cloverpit.scene.layout import Panel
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
    path = Path(asset("models", "brick_fittings.json").to_os_specific())
    return FittingsLayout.model_validate_json(path.read_bytes())


@cache
def _model() -> Node:
    return load_baked("brick_fittings")


def fitting(name: str, parent: Node) -> Node:
    return _model().find(name).copy_to(parent)
