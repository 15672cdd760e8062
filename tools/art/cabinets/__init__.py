"""One module or package for each cabinet. Each defines a `CABINET`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from tools.art.files import MODELS, write_json
from tools.art.kit.space import Rect, View
from tools.art.layout import HOME_EYE


@dataclass(frozen=True)
class Reduction:
    """How its reduced model is made."""

    tolerance: float = 0.005  # Metres by which a shape may stray from its true form.
    relief: float = 0.013  # Parts that stand out less than this become paint.
    texels: int = 900_000


@dataclass(frozen=True)
class Cabinet:
    build: Callable[[], None]  # Makes the meshes in world coordinates, and any lamps of its own.
    x: float  # Where its front picture is taken from, and the studio lights aim.
    rect: Rect  # What that picture shows of the plane y = 0.
    measurements: Mapping[str, object] = field(default_factory=dict)
    openings: tuple[Rect, ...] = ()  # Its windows onto live parts, kept free of bloom.
    emblems: tuple[Rect, ...] = ()  # Ovals of its front picture that no finish repaints.
    light: float = 1.0  # Its share of the studio lights.
    side_light: float = 1.0
    pixels_per_metre: int = 850
    samples: int = 14
    texels: int = 1_800_000  # In the atlas for what that picture does not show well.
    reduction: Reduction = Reduction()
    in_hall: bool = True  # Else it is there only while its game is played.

    @property
    def view(self) -> View:
        return View((self.x, *HOME_EYE[1:]), self.rect)


def write_layout(name: str, cabinet: Cabinet) -> None:
    body = {"rect": cabinet.rect, "emblems": cabinet.emblems, "in_hall": cabinet.in_hall}
    write_json({"body": body, **cabinet.measurements}, MODELS / "cabinets" / f"{name}.json")
