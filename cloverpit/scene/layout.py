"""Where things are on the models: models/layout.json, which the asset build writes.

Metres, with X right, Y away from the viewer and Z up. A Rect here spans X and Z.
"""

from pathlib import Path
from typing import TypeAlias, TypeVar

from pydantic import BaseModel

from cloverpit.graphics.rect import Rect
from cloverpit.graphics.textures import asset
from cloverpit.paths import asset_root

Point: TypeAlias = tuple[float, float, float]
ModelT = TypeVar("ModelT", bound=BaseModel)


class Panel(BaseModel):
    rect: Rect
    y: float

    @property
    def centre(self) -> Point:
        x, z = self.rect.centre
        return x, self.y, z


class Plate(BaseModel):
    """A still picture, rendered in advance from `eye`. It covers `rect` in the plane y = 0."""

    image: str
    eye: Point
    rect: Rect
    depth: float
    in_hall: bool = True
    emblems: tuple[Rect, ...] = ()  # ovals that no finish repaints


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
    plates: dict[str, Plate]
    glows: list[Glow]


class _Cabinet(BaseModel):
    plate: Plate


def load_layout() -> Layout:
    """The hall's layout, with the plates from models/cabinets/ added."""
    layout = load_hall_layout(Layout)
    for path in sorted((asset_root() / "models" / "cabinets").glob("*.json")):
        layout.plates[path.stem] = load_cabinet_layout(path.stem, _Cabinet).plate
    return layout


def load_hall_layout(model: type[ModelT]) -> ModelT:
    return model.model_validate_json(_read("layout.json"))


def load_cabinet_layout(name: str, model: type[ModelT]) -> ModelT:
    return model.model_validate_json(_read("cabinets", f"{name}.json"))


def _read(*parts: str) -> bytes:
    return Path(asset("models", *parts).to_os_specific()).read_bytes()
