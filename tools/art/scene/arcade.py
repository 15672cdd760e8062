"""The whole scene, assembled and lit."""

from tools.art.cabinets import Cabinet
from tools.art.kit import stage
from tools.art.kit.untyped import Object
from tools.art.scene import cabinet, props, room, signs, store

_AMBIENT = ("#8f98cc", 0.26)


def hero_lights(share: float = 1.0) -> list[Object]:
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
    """One cabinet under the hero lights, in a bare room that gives it something to reflect."""
    stage.clear(*_AMBIENT)
    with stage.group(name):
        hero.build()
    with stage.group("room"):
        room.bare_shell()
    with stage.placed((hero.x, 0, 0)):
        stage.restrict(hero_lights(hero.light), to=stage.meshes(name))
        floor_pool = stage.spot_light((0.1, -0.9, 3.0), (0.1, 0.05, 0), "#ffc888", 440, 62)
    stage.restrict([floor_pool], to=stage.meshes("room"))


def build() -> None:
    stage.clear(*_AMBIENT)
    with stage.group("pit"):
        cabinet.build()
    with stage.group("store"):
        store.build()
    with stage.group("room"):
        room.build()
        signs.build()
        props.build()
    with stage.group("near_lamp"):
        props.hanging_lamp()
    with stage.group("near_rope"):
        props.rope_barrier()
    stage.restrict(hero_lights(), to=stage.meshes("pit"))
    stage.restrict(hero_lights(share=0.6), to=stage.meshes("store"))
    floor_pool = stage.spot_light((0.1, -0.9, 3.0), (0.1, 0.05, 0), "#ffc888", 440, 62)
    wall_wash = stage.point_light((-0.1, 1.35, 0.9), "#ff9a50", 9, 0.3)
    stage.restrict([floor_pool, wall_wash], to=stage.meshes("room"))
