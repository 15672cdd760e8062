"""Where things are on the models: the JSON files in models/, which the asset build writes.

Metres, with Z up. A cabinet has coordinates of its own, in which its face is the plane y = 0 and
looks along -Y, and a Rect spans X and Z. Its `Stand` puts it in the hall.
"""

import math
from typing import TypeAlias, TypeVar

from pydantic import BaseModel

from cloverpit.graphics.rect import Rect
from cloverpit.paths import asset_path, asset_root

Point: TypeAlias = tuple[float, float, float]
ModelT = TypeVar("ModelT", bound=BaseModel)


class Panel(BaseModel):
    rect: Rect
    y: float

    @property
    def centre(self) -> Point:
        x, z = self.rect.centre
        return x, self.y, z


class Body(BaseModel):
    """The part of a cabinet that never moves. Its front picture covers `rect`."""

    rect: Rect
    emblems: tuple[Rect, ...] = ()  # ovals that no finish repaints
    in_hall: bool = True  # else it is there only while its game is played


class Stand(BaseModel, frozen=True):
    """The point (`pivot`, 0, 0) of its models is put `at` a place on the hall's floor."""

    pivot: float = 0
    at: tuple[float, float] = (0, 0)
    heading: float = 0  # degrees anticlockwise
    models: tuple[str, ...] = ()

    def to_hall(self, point: Point) -> Point:
        x, y = turned(point[0] - self.pivot, point[1], self.heading)
        return x + self.at[0], y + self.at[1], point[2]

    def from_hall(self, point: Point) -> Point:
        x, y = turned(point[0] - self.at[0], point[1] - self.at[1], -self.heading)
        return x + self.pivot, y, point[2]


class Gate(Stand, frozen=True):
    """A way into a game that is part of the hall's own model."""

    rect: Rect


def turned(x: float, y: float, degrees: float) -> tuple[float, float]:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return x * cos - y * sin, x * sin + y * cos


class Glow(BaseModel):
    at: Point
    radius: float
    colour: tuple[float, float, float]


class LeverMount(BaseModel):
    pivot: Point
    length: float
    ball_radius: float


class Tray(BaseModel):
    low: Point
    high: Point
    chute: Point


class Layout(BaseModel):
    eye: Point  # of the opening view
    bounds: Rect  # the floor, in X and Y
    obstacles: list[list[tuple[float, float]]]  # convex and anticlockwise, on the floor
    glows: list[Glow]
    stands: dict[str, Stand]
    gates: dict[str, Gate]  # by game
    bodies: dict[str, Body] = {}

    def stand_of(self, model: str) -> Stand:
        """What belongs to no stand is in the hall's own coordinates."""
        return next((stand for stand in self.stands.values() if model in stand.models), Stand())


class _Pit(BaseModel):
    bodies: dict[str, Body]


class _Cabinet(BaseModel):
    body: Body


def load_layout() -> Layout:
    layout = Layout.model_validate_json(_read("hall.json"))
    layout.bodies = load_pit_cabinet_layout(_Pit).bodies
    for path in sorted((asset_root() / "models" / "cabinets").glob("*.json")):
        layout.bodies[path.stem] = load_cabinet_layout(path.stem, _Cabinet).body
    return layout


def load_pit_cabinet_layout(model: type[ModelT]) -> ModelT:
    return model.model_validate_json(_read("layout.json"))


def load_cabinet_layout(name: str, model: type[ModelT]) -> ModelT:
    return model.model_validate_json(_read("cabinets", f"{name}.json"))


def load_model_layout(name: str, model: type[ModelT]) -> ModelT:
    return model.model_validate_json(_read(f"{name}.json"))


def _read(*parts: str) -> bytes:
    return asset_path("models", *parts).read_bytes()
