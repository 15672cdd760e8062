"""Where each decoration goes in the hall: its model, its icon, and models/decor.json."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import bmesh

from tools.art.files import MODELS, TEXTURES, write_json
from tools.art.hall import assembly, decorations, plan
from tools.art.hall.plan import CEILING, Spot
from tools.art.kit import darkroom, rooms, stage
from tools.art.kit.untyped import Object
from tools.art.steps.icons import photograph

_ICON_SIZE = 144


@dataclass(frozen=True)
class Decoration:
    build: Callable[[], None]
    spot: Spot
    z: float  # Of its foot.
    height: float
    size: float  # How much a close look at it should take in.
    support: Callable[[], None] | None = None  # Built from the floor up.


def _on_stand(build: Callable[[], None], spot: Spot, z: float, height: float) -> Decoration:
    return Decoration(build, spot, z, height, 0.8, partial(decorations.plant_stand, z))


# Those on the floor stand in the gaps between the cabinets, where no walker can go.
_ALL = (
    Decoration(decorations.potted_clover, Spot(-2.2, -0.15, 22), 0, 1.2, 1.3),
    _on_stand(decorations.lava_lamp, Spot(0.54, 0.05), 0.72, 0.59),
    _on_stand(decorations.goldfish, Spot(2.5, -0.22, -22), 0.72, 0.28),
    Decoration(
        decorations.mirror_ball,
        Spot(0.1, 0.3),
        2.44,
        0.4,
        0.7,
        partial(decorations.cord, 2.84, CEILING),
    ),
    Decoration(
        decorations.neon_moon, plan.NORTH_WEST_WALL.middle.beside(1.2, -0.05), 2.76, 0.76, 0.9
    ),
    Decoration(decorations.bunting, Spot(2.8, 0.78, -30.4), 3.16, 0.44, 1.6),
)


def _install(item: Decoration) -> list[Object]:
    with stage.collecting() as made:
        with item.spot.building(item.z):
            item.build()
            middle = item.height / 2
            stage.panel_light((-0.4, -1.0, middle + 0.4), (0, 0, middle), "#ffe6c4", 9, (0.6, 0.6))
        if item.support:
            with item.spot.building():
                item.support()
    return [thing for thing in made if thing.type == "MESH"]


def bake(draft: bool) -> None:
    assembly.build()
    models = {f"decor/{item.build.__name__}": _install(item) for item in _ALL}
    rooms.bake_loose(models, plan.eyes(), assembly.DRAFT if draft else assembly.FINAL)
    places = {
        item.build.__name__: {
            "at": (item.spot.x, item.spot.y, item.z + item.height / 2),
            "heading": item.spot.heading,
            "size": item.size,
        }
        for item in _ALL
    }
    write_json(places, MODELS / "decor.json")


def _pose(item: Decoration) -> None:
    build, height = item.build, item.height
    if build is decorations.bunting:  # The whole string would be a thread in a square icon.
        build, height = partial(decorations.bunting, 3), 0.5
    with stage.placed((0, 0, -1), scale=2 / height):
        build()
    for thing in stage.meshes():
        if "inside_out" in thing:  # Cycles would draw the near wall too.
            editable = bmesh.new()
            editable.from_mesh(thing.data)
            near = [face for face in editable.faces if face.calc_center_median().y < 0]
            bmesh.ops.delete(editable, geom=near, context="FACES")
            editable.to_mesh(thing.data)


def render_icons(draft: bool) -> None:
    for item in _ALL:
        icon = photograph(partial(_pose, item), _ICON_SIZE, draft)
        darkroom.save(icon, TEXTURES / "decor" / f"{item.build.__name__}.png", colours=256)
