"""The parts that are not in the cabinet's own model: models/gem_fittings, and where they go."""

from functools import cache

from pydantic import BaseModel

from cloverpit.graphics.mesh import Node
from cloverpit.paths import asset_root
from cloverpit.scene.layout import Panel, Point
from cloverpit.scene.models import load_baked


class FittingsLayout(BaseModel):
    sign: Panel
    aim_key: Point
    aim_key_width: float
    aim_key_proud: float


@cache
def fittings_layout() -> FittingsLayout:
    path = asset_root() / "models" / "gem_fittings.json"
    return FittingsLayout.model_validate_json(path.read_bytes())


def fitting(name: str) -> Node:
    """A mesh to copy or instance."""
    return _model().find(f"**/{name}")


@cache
def _model() -> Node:
    return load_baked("gem_fittings")
