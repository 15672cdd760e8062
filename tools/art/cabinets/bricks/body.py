"""The Brick Heroes cabinet: an upright machine that could be built from toy bricks."""

from tools.art.cabinets.bricks import controls, marquee, measurements, pieces, sides, stand
from tools.art.cabinets.bricks.measurements import (
    COURSE,
    MIDDLE,
    PLATE,
    STUD,
    TILE_Y,
    TOWER_Y,
    WINDOW,
    across,
    area,
)
from tools.art.cabinets.bricks.plastic import (
    BLACK,
    BLUE,
    GREY,
    PRINT,
    RED,
    SCREEN,
    SHADOW,
    WHITE,
    YELLOW,
)
from tools.art.kit import lettering, outlines, shapes, stage
from tools.art.kit.space import Rect
from tools.art.kit.untyped import Object

_BACK = 21 * STUD


def _shell() -> None:
    """The dark core that shows in the seams, the two sides and the back."""
    core = outlines.corners(area(0.3, 18, 40.7, 54))
    shapes.slab(core, 0.024, _BACK, SHADOW, 0, holes=[outlines.corners(WINDOW.grown(0.1))])
    stage.opening(shapes.bay(WINDOW.grown(0.09), STUD, _BACK - PLATE, SHADOW))
    for edge, way in ((0, -1), (41, 1)):
        sides.build(edge, way, range(18, 54))
    for bottom, top, inset in ((0, 18, 3), (18, 54, 0)):
        shapes.block(area(inset, bottom, 41 - inset, top), _BACK, _BACK + PLATE, RED, 0)


def _surround() -> None:
    """Blue bricks round the window, with a yellow sill and lintel."""
    for studs in ((6, 9), (32, 35)):
        pieces.wall(studs, (26, 43), 0, BLUE)
    pieces.wall((6, 35), (21, 25), 0, BLUE)
    pieces.wall((6, 35), (25, 26), -STUD, YELLOW, 2, ledge=1)
    pieces.wall((0, 41), (43, 44), -STUD, YELLOW, 2)
    pieces.tile(measurements.RANKS, measurements.RANKS_Y, SCREEN)
    stage.panel_light((WINDOW.centre[0], 0.015, 1.33), (4.2, -1, 1.33), "#fff0d8", 0.8, (0.7, 0.6))


def _middle_frame() -> None:
    """Two bars and two pointers mark the column that counts."""
    x = WINDOW.centre[0]
    for side in (-1, 1):
        bar = x + side * measurements.COLUMN_WIDTH / 2
        shapes.wire([(bar, WINDOW.z0), (bar, WINDOW.z1)], 0.006, 0.0055, RED, 3)
        for z in (WINDOW.z0 + PLATE / 2, WINDOW.z1 - PLATE / 2):
            shapes.lathe([(0.013, 0), (0.013, PLATE), (0, PLATE)], (bar, 0.006, z - PLATE / 2), RED)
    for z, turn in ((WINDOW.z0 - COURSE, 0), (WINDOW.z1 + COURSE, 180)):
        pointer = outlines.moved([(-STUD, 0), (STUD, 0), (0, COURSE)], (x, z), turn)
        pieces.piece(pointer, -STUD - PLATE, -STUD, RED)


def _label(words: str, rect: Rect) -> None:
    pieces.tile(rect, TILE_Y, YELLOW)
    x, z = rect.centre
    lettering.text(words, (x, TILE_Y - 0.0005, z), 0.031, PRINT, bold=0.0003, stretch=1.12)


def _towers() -> None:
    """Meters up the left, and the store up the right."""
    for studs in ((0, 6), (35, 41)):
        pieces.wall(studs, (21, 43), TOWER_Y, RED, 2)
    for name, rect in measurements.METERS.items():
        pieces.tile(rect, TILE_Y, SCREEN)
        _label(name.upper(), measurements.CAPTIONS[name])
    for course in (22.1, 31.6):
        pieces.studded(Rect.around(across(3), course * COURSE, 5 * STUD, STUD), TILE_Y, RED)
    _label("STORE", measurements.CAPTIONS["store"])
    for shelf, tag in zip(measurements.STORE_TILES, measurements.STORE_TAGS, strict=True):
        pieces.tile(shelf, TILE_Y, WHITE)
        pieces.tile(tag, TILE_Y, SCREEN)


def _message() -> None:
    for left in (0, 39):
        pieces.wall((left, left + 2), (44, 47), -STUD, BLUE, 2)
        ends = Rect.around(across(left + 1), 45.5 * COURSE, 2 * STUD, 3 * STUD)
        pieces.studded(ends, -STUD - PLATE, BLUE)
    pieces.tile(measurements.MESSAGE, measurements.MESSAGE_Y, SCREEN, STUD)


def _lever_mount() -> None:
    """A bracket of yellow bricks behind the lever, and a gear on its axle."""
    x, y, z = measurements.LEVER_PIVOT
    behind, course = y + 0.056, round(z / COURSE)
    pieces.wall((41, 44), (course - 2, course + 2), behind, YELLOW, 4, ledge=2)
    pieces.slope(44, course - 3, -1, behind, YELLOW, hung=True)
    pieces.wall((41, 42), (course - 3, course - 2), behind, YELLOW, 3)
    pieces.slope(43, course - 4, -1, behind, YELLOW, hung=True)
    wall = across(41)
    gear = [(2 * STUD, 0), (2 * STUD, 2 * PLATE), (0, 2 * PLATE)]
    shapes.lathe(gear, (wall, y, z), GREY, "x", reeds=12)
    shapes.lathe([(0.024, 0), (0.024, x - wall)], (wall, y, z), BLACK, "x")
    stage.point_light((x + 0.14, -0.16, z + 0.16), "#ffe8c8", 1.1, 0.06)


def _lights(lit: list[Object]) -> None:
    """A raking lamp gives every stud a glint and a shadow, and a low one shows the coin door."""
    x = across(MIDDLE)
    raking = stage.panel_light((x - 1.1, -1.0, 2.7), (x, 0, 1.3), "#fff4e6", 20, (0.35, 0.35))
    low = stage.panel_light((x - 0.9, -0.9, 0.7), (x, 0, 0.4), "#ffe4c4", 3, (0.3, 0.3))
    stage.restrict([raking, low], to=lit)


def build() -> None:
    with stage.collecting() as made:
        _shell()
        marquee.build()
        _message()
        _surround()
        _middle_frame()
        _towers()
        controls.build()
        _lever_mount()
        stand.build()
    _lights([thing for thing in made if thing.type == "MESH"])
