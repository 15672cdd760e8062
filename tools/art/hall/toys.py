"""The toys that the counter sells, each where it then stands, and their icons."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from tools.art.cabinets.prizes import toys
from tools.art.files import MODELS, TEXTURES, write_json
from tools.art.hall import plan
from tools.art.hall.plan import Spot
from tools.art.kit import darkroom, export, miniature, stage
from tools.art.steps.icons import photograph

_TRIANGLES = 900
_ICON_SIZE = 144
_LAMPLIGHT = np.array((0.86, 0.76, 0.64))  # The hall is darker and warmer than the icons' studio.


class Toy(NamedTuple):
    build: Callable[[], None]
    spot: Spot
    z: float  # Of its foot.
    height: float


# Those on the floor stand in the gaps between the cabinets, where no walker can go.
_ALL = {
    "rubber_duck": Toy(partial(toys.duck, "#ffd018"), Spot(-0.06, 0.36), 2.22, 0.26),
    "star_ball": Toy(partial(toys.ball, "#2070d8"), Spot(0.76, -0.16), 0, 0.26),
    "tin_rocket": Toy(partial(toys.rocket, "#e01824"), Spot(-0.44, -0.08), 0, 0.62),
    "tin_robot": Toy(partial(toys.robot, "#2070d8"), Spot(2.66, -0.54, -25), 0, 0.56),
    "pink_bear": Toy(partial(toys.bear, "#ff86b0"), Spot(0.27, -0.1, 5), 0, 0.42),
    "blue_bear": Toy(partial(toys.bear, "#70b8e8"), plan.BENCH.beside(-0.35, -0.26), 0.45, 0.55),
    "big_bear": Toy(partial(toys.bear, "#b06a30"), Spot(-2.6, -0.42, 28), 0, 0.72),
    "gold_cup": Toy(toys.trophy, plan.TABLE._replace(heading=70), 1.04, 0.42),
}


def _turned(vectors: np.ndarray, degrees: float) -> np.ndarray:
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    result: np.ndarray = vectors @ np.array([(cos, sin, 0), (-sin, cos, 0), (0, 0, 1)])
    return result


def write() -> None:
    places = {}
    for name, (build, (x, y, heading), z, height) in _ALL.items():
        mesh = miniature.miniature(name, miniature.built(build), _TRIANGLES, all_round=True)
        assert mesh.colours is not None
        shade = 0.6 + 0.4 * np.minimum(1, 3 * mesh.points[..., 2:])  # Toward what it stands on.
        placed = replace(
            mesh,
            points=_turned(mesh.points * height, heading) + np.array((x, y, z)),
            normals=_turned(mesh.normals, heading),
            colours=mesh.colours * _LAMPLIGHT * shade,
        )
        export.write_model(f"decor/{name}", [placed])
        places[name] = {"at": (x, y, z + height / 2), "heading": heading, "size": height + 0.1}
    write_json(places, MODELS / "toys.json")


def _pose(toy: Toy) -> None:
    with stage.placed((0, 0, -1), scale=2):
        toy.build()


def render_icons(draft: bool) -> None:
    for name, toy in _ALL.items():
        icon = photograph(partial(_pose, toy), _ICON_SIZE, draft)
        darkroom.save(icon, TEXTURES / "decor" / f"{name}.png", colours=256)
