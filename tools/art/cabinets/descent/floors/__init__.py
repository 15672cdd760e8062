"""The scenery of a Descent run: the cage, the shaft, eight floors and the ending."""

from collections.abc import Callable, Sequence
from itertools import product
from typing import NamedTuple

from tools.art.kit import rooms, stage
from tools.art.kit.export import Mesh
from tools.art.kit.space import Vec

# No floor has more, so none gets a reduced model, whose missing details would show in each move.
_MOST_TRIANGLES = 10_000


def eyes_between(low: float, high: float) -> list[Vec]:
    """The corners of the space in the cage that the eye can be in."""
    return list(product((-2.1, 2.1), (-3.3, -0.6), (low, high)))


class Scene(NamedTuple):
    build: Callable[[], None]
    eyes: Sequence[Vec]
    texels_per_metre: float = 28
    unlit: Callable[[], Sequence[Mesh]] = tuple  # meshes that bring their own colours


def bake(name: str, scene: Scene, draft: bool) -> None:
    scene.build()
    things = [thing for thing in stage.meshes() if "group" not in thing]
    density, samples = (scene.texels_per_metre / 2, 4) if draft else (scene.texels_per_metre, 10)
    quality = rooms.Quality(density, samples, reduced_triangles=_MOST_TRIANGLES)
    rooms.bake(f"descent/{name}", things, scene.eyes, quality, scene.unlit())
