"""The whole scene, assembled and lit."""

from tools.art.cabinets import Cabinet
from tools.art.kit import shapes, stage
from tools.art.kit.materials import Finish
from tools.art.kit.untyped import Object
from tools.art.layout import LAMPS, STANDS, STORE
from tools.art.scene import cabinet, neon, props, room, signs, store

_AMBIENT = ("#8f98cc", 0.26)
_STAND_IN = Finish("#403028", 0.8)


def studio_lights(share: float = 1.0) -> list[Object]:
    """Soft panels for brass and enamel to reflect, and coloured rims that echo the neon."""
    target = (0.2, 0, 1.45)
    return [
        stage.panel_light((-1.2, -1.5, 2.9), target, "#ffe6c4", 46 * share, (1.3, 0.9)),
        stage.panel_light((0.3, -3.6, 2.6), target, "#ffe8cc", 20 * share, (3.6, 1.5)),
        stage.panel_light((-1.9, -2.0, 1.3), target, "#fff0dc", 13 * share, (0.45, 2.2)),
        stage.panel_light((2.5, -1.2, 1.5), target, "#9fd8ff", 16 * share, (0.5, 2.0)),
        stage.panel_light((-2.0, 0.5, 1.9), target, "#ff4c86", 24 * share, (0.6, 1.6)),
        stage.panel_light((0.3, -2.2, 0.15), target, "#ffb070", 8 * share, (2.6, 1.0)),
    ]


def build_alone(name: str, hero: Cabinet) -> None:
    """One cabinet under the studio lights, in a bare room that gives it something to reflect."""
    stage.clear(*_AMBIENT)
    with stage.group(name):
        hero.build()
    with stage.group("room"):
        room.bare_shell()
    with stage.placed((hero.x, 0, 0)):
        stage.restrict(studio_lights(hero.light), to=stage.meshes(name))
        floor_pool = stage.spot_light((0.1, -0.9, 3.0), (0.1, 0.05, 0), "#ffc888", 440, 62)
    stage.restrict([floor_pool], to=stage.meshes("room"))


def _stand_in(x: float, half_width: float, depth: float) -> None:
    """Casts a cabinet's shadow, so that the room's pictures do not depend on its model."""
    with stage.group("stand_in"):
        shapes.box((x - half_width, -0.06, 0.04), (x + half_width, depth, 0.9), _STAND_IN, 0)


def _hall() -> None:
    with stage.group("room"):
        room.build()
        signs.build()
        neon.build()
        props.build()
    for name, at in LAMPS.items():
        with stage.group(name):
            props.hanging_lamp(at)
    lights = []
    for name, (x, colour) in STANDS.items():
        if name != "pit":
            _stand_in(x, 0.57, 0.45)
        pool = stage.spot_light((x, -0.3, 3.0), (x, -0.28, 0), "#ffc888", 620, 40)
        pool.data.shadow_soft_size = 0.2
        spill = stage.point_light((x, -0.5, 0.4), colour, 6, 0.2)
        wall_wash = stage.point_light((x, 1.2, 1.0), "#ff9a50", 5, 0.3)
        lights += [pool, spill, wall_wash]
    stage.restrict(lights, to=stage.meshes("room"))


def build_room() -> None:
    stage.clear(_AMBIENT[0], 0.16)
    _hall()
    _stand_in(0, 0.61, 0.5)
    _stand_in(STORE.centre[0], STORE.width / 2, 0.3)


def build() -> None:
    """The room with the Clover Pit cabinet and its store."""
    stage.clear(*_AMBIENT)
    _hall()
    with stage.group("pit"):
        cabinet.build()
    with stage.group("store"):
        store.build()
    stage.restrict(studio_lights(), to=stage.meshes("pit"))
    stage.restrict(studio_lights(share=0.6), to=stage.meshes("store"))


def build_for(name: str) -> None:
    """Build whichever scene holds the group `name`."""
    (build if name in ("pit", "store") else build_room)()
