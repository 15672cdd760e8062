"""What is clipped on to the cabinet when the rules call for it: the wanted board, the power keys,
the Repeat key and the shutter. Their light is painted on, so they need no bake.

The wing and the mounts are in the cabinet's coordinates. A part that moves is about its middle.
"""

from collections.abc import Iterator

from tools.art.cabinets.bricks.measurements import (
    BAND_HEIGHT,
    COLUMN_WIDTH,
    COURSE,
    DECK_Y,
    MIDDLE,
    PLATE,
    STUD,
    TILE_Y,
    TOWER_Y,
    across,
    area,
)
from tools.art.files import MODELS, write_json
from tools.art.kit.export import Mesh, write_model
from tools.art.kit.lofts import Loft, Paint, Ring, joined, loft
from tools.art.kit.space import Rect

_RED = Paint("#4a0406", "#c8141a", "#ff6a58")
_YELLOW = Paint("#6a4204", "#f0b812", "#ffe880")
_BLUE = Paint("#041650", "#0c46be", "#5c9cff")
_WHITE = Paint("#6e6a62", "#f0ece0", "#ffffff")
_PAPER = Paint("#7a5c30", "#fbe8b8", "#fffbe8", "matte")
_GREY = Paint("#24282e", "#9098a2", "#e4eaf0")
_SCREEN = Paint("#020304", "#07090c", "#20242a", "matte")

_BEVEL = 0.003
_LEFT, _BOTTOM, _TOP = -9, 20, 48  # the wing's edges, in studs and courses
_HEADING = area(-8.5, 44.4, -0.5, 46.6)
_POSTERS = [area(-8.1, top - 5.9, -0.9, top) for top in (43.9, 37.65, 31.4)]
_TOLL_LABEL, _TOLL = area(-8.5, 23.7, -0.5, 24.9), area(-8.5, 21.3, -0.5, 23.7)
_KEY_Y = DECK_Y - 3 * PLATE
_KEYS = [
    Rect.around(across(MIDDLE + studs), 19.4 * COURSE, 3.2 * STUD, 3.3 * STUD)
    for studs in (-18.5, -15, -11.5, -8, 8, 11.5, 15, 18.5)
]
_REPEAT = area(41.3, 21.5, 45.7, 23.5)
_SLATS = 6


def _block(rect: Rect, front: float, depth: float, paint: Paint, shade: float = 1) -> Loft:
    rings = [
        Ring(rect, front + depth, 90, 0.7 * shade),
        Ring(rect, front + _BEVEL, 70, shade),
        Ring(rect.grown(-_BEVEL), front, 0, shade),
    ]
    return loft(rings, 0.002, paint, capped=True)


def _stud(x: float, z: float, front: float, paint: Paint) -> Loft:
    rect = Rect.around(x, z, 0.6 * STUD, 0.6 * STUD)
    rings = [Ring(rect, front, 90, 0.6), Ring(rect.grown(-0.002), front - 0.22 * STUD, 25, 1)]
    return loft(rings, 0.0056, paint, capped=True)


def _wing() -> Iterator[Loft]:
    for course in range(_BOTTOM, _TOP):
        paint = {_BOTTOM: _YELLOW, _TOP - 1: _RED}.get(course, _BLUE)
        front = TOWER_Y if paint is _BLUE else 2 * TOWER_Y
        joint = -3 if course % 2 else -6
        for left, right in ((_LEFT, joint), (joint, 0)):
            shade = (1, 0.9, 0.96)[(course + left) % 3]
            yield _block(area(left, course, right, course + 1), front, 4 * STUD, paint, shade)
    for step in range(1, 4):  # a stepped bracket
        rect = area(_LEFT + 2.5 * step, _BOTTOM - step, 0, _BOTTOM - step + 1)
        yield _block(rect, TOWER_Y, 4 * STUD, (_YELLOW, _RED)[step % 2])
    for studs in range(_LEFT, 0):
        x = across(studs + 0.5)
        yield _stud(x, (_TOP - 0.5) * COURSE, 2 * TOWER_Y, _RED)
    yield _block(_HEADING, TILE_Y, PLATE, _YELLOW)


def _centred(rect: Rect) -> Rect:
    return Rect.around(0, 0, rect.width, rect.height)


def _poster() -> Iterator[Loft]:
    rect = _centred(_POSTERS[0])
    yield _block(rect, 0, PLATE, _PAPER)
    for x in (rect.x0 + 0.5 * STUD, rect.x1 - 0.5 * STUD):
        yield _stud(x, rect.z1 - 0.5 * STUD, 0, _RED)


def _shutter() -> Iterator[Loft]:
    """It hangs from its origin, so that scaling it rolls it up."""
    height = BAND_HEIGHT / _SLATS
    for slat in range(_SLATS):
        rect = Rect.around(0, -(slat + 0.5) * height, COLUMN_WIDTH, height)
        paint = _YELLOW if slat == _SLATS - 1 else _GREY
        yield _block(rect, 0, PLATE, paint, (1, 0.88)[slat % 2])
    for x in (-1.5, -0.5, 0.5, 1.5):
        yield _stud(x * STUD, height / 2 - BAND_HEIGHT, 0, _YELLOW)


def _meshes() -> Iterator[Mesh]:
    yield joined("wing", list(_wing()), "enamel")
    toll = [_block(_TOLL_LABEL, TILE_Y, PLATE, _YELLOW), _block(_TOLL, TILE_Y, PLATE, _SCREEN)]
    yield joined("toll", toll, "matte")
    yield joined("poster", list(_poster()), "matte")
    yield joined("shutter", list(_shutter()), "enamel")
    yield joined("key", [_block(_centred(_KEYS[0]), 0, 3 * PLATE, _WHITE)], "enamel")
    yield joined("repeat", [_block(_centred(_REPEAT), 0, PLATE, _WHITE)], "enamel")
    bracket = [
        _block(area(41, course, 46, course + 1), TOWER_Y, 3 * STUD, _YELLOW)
        for course in range(21, 24)
    ]
    yield joined("bracket", bracket, "enamel")


def write() -> None:
    def panel(rect: Rect, y: float) -> dict[str, object]:
        return {"rect": rect, "y": y}

    write_model("brick_fittings", list(_meshes()))
    layout = {
        "left": across(_LEFT),
        "heading": panel(_HEADING, TILE_Y),
        "posters": [panel(rect, TILE_Y) for rect in _POSTERS],
        "toll_label": panel(_TOLL_LABEL, TILE_Y),
        "toll": panel(_TOLL, TILE_Y),
        "keys": [panel(rect, _KEY_Y) for rect in _KEYS],
        "repeat": panel(_REPEAT, TILE_Y),
    }
    write_json(layout, MODELS / "brick_fittings.json")
