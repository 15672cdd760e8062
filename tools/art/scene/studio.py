"""The bare room and the lights in which each cabinet is photographed and baked."""

from tools.art.cabinets import Cabinet
from tools.art.kit import shapes, stage
from tools.art.kit.materials import Finish
from tools.art.kit.untyped import Object

SUBJECT = "cabinet"  # The group of its meshes.
_HALF_WIDTH, _WALL_Y, _CEILING = 5.0, 2.0, 3.95


def lights(share: float = 1.0) -> list[Object]:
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


def _shell() -> None:
    """The hall's colours without its detail."""
    floor = (-1.6, 0), (_WALL_Y, 0), Finish("#48241e", 0.95, specular=0.05)
    wall = (_WALL_Y, 0), (_WALL_Y, _CEILING), Finish("#50342a", 0.7, specular=0.25)
    ceiling = (_WALL_Y, _CEILING), (0.2, _CEILING), Finish("#54443a", 0.6, specular=0.3)
    for *edges, finish in (floor, wall, ceiling):
        rows = [[(-_HALF_WIDTH, y, z), (_HALF_WIDTH, y, z)] for y, z in edges]
        shapes.skin(rows, finish, closed=False)


def set_up(cabinet: Cabinet) -> None:
    stage.clear("#8f98cc", 0.26)
    with stage.group(SUBJECT):
        cabinet.build()
    with stage.placed((cabinet.x, 0, 0)):
        with stage.group("room"):
            _shell()
        stage.restrict(lights(cabinet.light), to=stage.meshes(SUBJECT))
        floor_pool = stage.spot_light((0.1, -0.9, 3.0), (0.1, 0.05, 0), "#ffc888", 440, 62)
    stage.restrict([floor_pool], to=stage.meshes("room"))


def light_sides(cabinet: Cabinet) -> None:
    """The hall's lamps, on what the front picture does not show. They stand behind the face."""
    with stage.placed((cabinet.rect.centre[0], 0, 0)):
        lamps = [
            stage.panel_light((side * 2.1, 0.3, z), (0, 0.35, aim), "#ffdcb0", watts, (0.5, 0.9))
            for side, share in ((-1, 0.7 * cabinet.side_light), (1, cabinet.side_light))
            for z, aim, watts in ((2.7, 1.5, 26 * share), (1.2, 0.4, 7 * share))
        ]
    stage.restrict(lamps, to=stage.meshes(SUBJECT))
