"""One package for each cabinet. Each defines a `CABINET`, which `catalogue` lists."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from tools.art.kit.space import Rect, View
from tools.art.layout import HOME_EYE, Plate

Step = Callable[[bool], None]  # Its argument is true for a draft.


@dataclass(frozen=True)
class Cabinet:
    build: Callable[[], None]  # Makes the meshes in world coordinates, and any lamps of its own.
    x: float  # Where its eye stands and the studio lights aim.
    rect: Rect  # What its plate shows of the plane y = 0.
    measurements: Mapping[str, object]
    openings: tuple[Rect, ...] = ()  # Kept free of bloom. `stage.opening` makes them clear.
    emblems: tuple[Rect, ...] = ()  # Ovals of its plate that no finish repaints.
    steps: Mapping[str, Step] = field(default_factory=dict)
    light: float = 1.0  # Its share of the studio lights.
    pixels_per_metre: int = 850
    samples: int = 14
    atlas_size: int = 1536
    in_hall: bool = True

    def plate(self, name: str) -> Plate:
        view = View((self.x, *HOME_EYE[1:]), self.rect)
        quality = self.pixels_per_metre, self.samples
        return Plate(f"{name}.jpg", view, 0.0, *quality, emblems=self.emblems)
