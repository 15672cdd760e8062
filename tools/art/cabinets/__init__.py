"""One package for each cabinet, found by its folder. Each defines `CABINET`."""

import importlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from tools.art.files import MODELS, write_json
from tools.art.kit.space import Rect, View
from tools.art.layout import HOME_EYE, Plate

Step = Callable[[bool], None]  # Told whether a draft will do.


@dataclass(frozen=True)
class Cabinet:
    build: Callable[[], None]  # Makes the meshes in world coordinates, and any lamps of its own.
    x: float  # Where its eye stands and the hero lights aim.
    rect: Rect  # What its plate shows of the plane y = 0.
    measurements: Mapping[str, object]
    openings: tuple[Rect, ...] = ()  # Kept free of bloom. `stage.opening` makes them clear.
    emblems: tuple[Rect, ...] = ()  # Ovals of its plate that no finish repaints.
    steps: Mapping[str, Step] = field(default_factory=dict)
    light: float = 1.0  # Its share of the hero lights.
    pixels_per_metre: int = 850
    samples: int = 14
    atlas_size: int = 1536
    in_hall: bool = True

    def plate(self, name: str) -> Plate:
        view = View((self.x, *HOME_EYE[1:]), self.rect)
        quality = self.pixels_per_metre, self.samples
        return Plate(f"{name}.jpg", view, 0.0, *quality, emblems=self.emblems)


def names() -> list[str]:
    return sorted(found.parent.name for found in Path(__file__).parent.glob("*/__init__.py"))


def load(name: str) -> Cabinet:
    """Import only this one, so that a fault in another cannot stop it."""
    cabinet: Cabinet = importlib.import_module(f"{__name__}.{name}").CABINET
    return cabinet


def write_layout(name: str) -> None:
    cabinet = load(name)
    plate = cabinet.plate(name).entry() | ({} if cabinet.in_hall else {"in_hall": False})
    write_json({"plate": plate, **cabinet.measurements}, MODELS / "cabinets" / f"{name}.json")
