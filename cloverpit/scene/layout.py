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
    """A still layer as rendered from `eye`. `rect` is what it covers of the plane y = 0."""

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


class Drums(BaseModel):
    centre: Point
    radius: float
    pitch: float


class LeverMount(BaseModel):
    pivot: Point
    length: float
    ball_radius: float


class Tray(BaseModel):
    low: Point
    high: Point
    chute: Point


class PitLayout(BaseModel):
    window: Panel
    drums: Drums
    meters: dict[str, Panel]
    pay_table: Panel
    bulbs: list[Point]
    bulb_radius: float
    lever: LeverMount
    buttons: dict[str, Point]
    tray: Tray


class Shelf(BaseModel):
    foot: Point
    tag: Panel


class StoreLayout(BaseModel):
    slots: list[Shelf]
    rect: Rect


class Layout(BaseModel):
    plates: dict[str, Plate]
    glows: list[Glow]
    pit: PitLayout
    store: StoreLayout


class _Cabinet(BaseModel):
    plate: Plate


def load_layout() -> Layout:
    """With the plate of each cabinet that has a file of its own."""
    layout = Layout.model_validate_json(_read("layout.json"))
    for path in sorted((asset_root() / "models" / "cabinets").glob("*.json")):
        layout.plates[path.stem] = load_cabinet_layout(path.stem, _Cabinet).plate
    return layout


def load_cabinet_layout(name: str, model: type[ModelT]) -> ModelT:
    return model.model_validate_json(_read("cabinets", f"{name}.json"))


def _read(*parts: str) -> bytes:
    return Path(asset("models", *parts).to_os_specific()).read_bytes()
