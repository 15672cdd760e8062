"""The landing's measurements, from models/landing.json, and its small models."""

from functools import cache

from pydantic import BaseModel

from cloverpit.graphics.mesh import Node
from cloverpit.graphics.rect import Rect
from cloverpit.scene.layout import Point, load_model_layout
from cloverpit.scene.models import load_baked


class LandingLayout(BaseModel):
    """The doors' wall is the plane y = 0, and x runs to the right as a player faces it."""

    wall_y: float  # where that wall is, in the Clover Pit cabinet's coordinates
    doors: tuple[float, ...]
    # About the middle of one door.
    doorway: Rect
    leaf_y: float
    name_board: Rect
    shelves: tuple[float, float]
    shelf_depth: float
    plinth: float
    counter_y: float
    counter_z: float
    eye: Point  # a figure's right one, from the foot of the counter's front


@cache
def landing_layout() -> LandingLayout:
    return load_model_layout("landing", LandingLayout)


def put_model(name: str, parent: Node) -> Node:
    node = parent.attach_new_node(name)
    _model(name).instance_to(node)
    return node


@cache
def _model(name: str) -> Node:
    return load_baked(f"props/landing/{name}")
