"""The decorations and toys that can be won for the hall."""

from collections.abc import Iterable
from functools import cache

from pydantic import BaseModel, TypeAdapter

from cloverpit.graphics.rect import Rect
from cloverpit.paths import asset_path
from cloverpit.scene.camera import Shot
from cloverpit.scene.layout import Point, Stand

_SETTING = 1.2  # metres of the room that are shown round one


class _Place(BaseModel):
    at: Point
    heading: float
    size: float


@cache
def _places() -> dict[str, _Place]:
    read = TypeAdapter(dict[str, _Place]).validate_json
    places: dict[str, _Place] = {}
    for name in ("decor.json", "toys.json"):
        places |= read(asset_path("models", name).read_bytes())
    return places


def models_of(names: Iterable[str]) -> list[str]:
    """A name with no model is left out."""
    return [f"decor/{name}" for name in names if name in _places()]


def close_up(name: str) -> tuple[Shot, Stand] | None:
    if not (place := _places().get(name)):
        return None
    (x, y, z), size = place.at, place.size + _SETTING
    return Shot(Rect.around(0, z, size, size), "", turn=0), Stand(at=(x, y), heading=place.heading)
