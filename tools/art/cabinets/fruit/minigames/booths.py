"""What stands still in each booth, seen from the eye that the game draws its models from.

The eyes and the sizes are those in cloverpit/games/fruit/view/minigames/booths/.
"""

import math
from collections.abc import Callable

import bpy
import numpy as np

from tools.art.files import TEXTURES
from tools.art.icons.palette import GOLD
from tools.art.kit import camera, darkroom, outlines, shapes, stage
from tools.art.kit.materials import Finish, glowing
from tools.art.kit.space import Vec

_SIZE = (990, 720)
_RED = Finish("#b8141c", 0.4, specular=0.25, stain=0.2, grain=(0.5, 3, 5))
_CREAM = Finish("#f4e2bc", 0.6, specular=0.1)
_TEAL = Finish("#14808c", 0.9, specular=0)
_NAVY = Finish("#14305c", 0.9, specular=0)
_BAIZE = Finish("#0e5c50", 0.95, specular=0, stain=0.12, grain=(0.6, 0.6, 0.6))
_PLUM = Finish("#481458", 0.8, specular=0.05)
_WOOD = Finish("#b87838", 0.5, specular=0.2, stain=0.35, grain=(0.25, 4, 4))
_IRON = Finish("#140c0c", 0.6)
_BULB = glowing("#ffd890", 5)
_FLAGS = (_RED, Finish("#ffc428", 0.7), _CREAM, Finish("#38b058", 0.7))


def _canvas(y: float, low: float, high: float, first: Finish, second: Finish) -> None:
    """A striped wall of cloth, each stripe a fold."""
    for stripe in range(-12, 12):
        fold = outlines.arc((stripe * 0.9 + 0.45, y), (0.45, 0.22), 180, 360, 6)
        rings = [[(x, depth, z) for x, depth in fold] for z in (low, high)]
        shapes.skin(rings, second if stripe % 2 else first, closed=False)


def _bunting(half: float, y: float, z: float, sag: float, flags: int) -> None:
    """Two swags, with a bulb between each pair of flags."""
    across = np.linspace(-half, half, 2 * flags + 1)
    cord = [(x, z - sag * abs(math.sin(math.pi * x / half))) for x in across]
    shapes.wire(cord, y, 0.025, _IRON)
    for flag in range(flags):
        (x0, z0), (x1, z1), (x2, z2) = cord[2 * flag : 2 * flag + 3]
        cloth = [(x0 + 0.1, z0), (x1, z1 - 0.85 * (x2 - x0)), (x2 - 0.1, z2)]
        shapes.slab(cloth, y - 0.02, y, _FLAGS[flag % len(_FLAGS)])
        shapes.ball((x0, y - 0.1, z0 - 0.08), 0.08, _BULB)


def _stars(half: float, y: float, z: float, count: int, size: float) -> None:
    for x in np.linspace(-half, half, count):
        shapes.pillow(outlines.star((x, z), size, 0.45 * size), (x, z), y, 0.3 * size, GOLD, 1)


def _rail(start: Vec, end: Vec, bulbs: int = 0) -> None:
    shapes.tube([start, end], 0.06, GOLD, 3)
    for x, y, z in np.linspace(start, end, bulbs):
        shapes.ball((x, y, z + 0.1), 0.1, _BULB)


def _shy() -> None:
    for row, y in enumerate((1, 5, 9)):
        top = 0.4 + 0.26 * y
        shapes.box((-12, y - 2, top - 0.14), (12, y + 2, top), _WOOD, 0.04)
        shapes.box((-12, y - 1.9, -3), (12, y + 2, top - 0.14), _NAVY if row else _RED)
        shapes.box((-12, y - 0.22, top), (12, y + 0.22, top + 0.01), _IRON)
        for edge in (-0.28, 0.28):
            _rail((-12, y + edge, top - 0.02), (12, y + edge, top - 0.02))
        _stars(9, y - 1.9, top - 0.58, 13, 0.22)
    _canvas(11, 2, 10, _TEAL, _NAVY)
    _bunting(8.8, 10.3, 6.35, 0.6, 22)
    stage.panel_light((-4, -7, 12), (0, 4, 2), "#fff0d8", 2300, (5, 4))
    stage.spot_light((0, 0, 10), (0, 11, 4), "#ffe4b8", 4200, 75)


def _toss() -> None:
    shapes.box((-12, -6, -1), (12, 12, -0.05), _WOOD)
    shapes.box((-4.3, -1.45, -0.05), (4.3, 6.3, 0), _BAIZE, 0.02)
    # The lines that pay, from bottle to bottle.
    spots = [(2.7 * column, 2.4 * row, 0.0) for row in range(3) for column in (-1, 0, 1)]
    for first, last in ((0, 2), (3, 5), (6, 8), (0, 6), (1, 7), (2, 8), (0, 8), (2, 6)):
        shapes.tube([spots[first], spots[last]], 0.022, Finish("#8cc8a8", 0.8), 2)
    for spot in spots:
        shapes.lathe([(0.86, 0), (0.84, 0.02), (0.78, 0.02)], spot, GOLD, sides=40)
        shapes.lathe([(0.78, 0.02), (0, 0.02)], spot, _RED, sides=40)
    for side in (-1, 1):
        shapes.box((side * 4.3, -1.8, 0), (side * 4.75, 6.7, 0.18), _RED, 0.06)
        _rail((side * 4.52, -1.6, 0.18), (side * 4.52, 6.4, 0.18), 10)
    for y in (-1.8, 6.3):
        shapes.box((-4.3, y, 0), (4.3, y + 0.4, 0.18), _RED, 0.06)
    _canvas(7.1, -0.1, 6, _RED, _CREAM)
    stage.panel_light((-5, -4, 12), (0, 2.4, 0), "#fff0d8", 1300, (4, 4))
    stage.spot_light((0, 0, 12), (0, 2.4, 0), "#ffe4b8", 2600, 58)


def _pusher() -> None:
    shapes.box((-4.05, 0, -0.3), (4.05, 6, 0), _NAVY, 0.03)
    shapes.box((-4.05, -0.03, -0.2), (4.05, 0.1, 0.005), Finish("#dfe8f5", 0.35, 0.6), 0.03)
    shapes.box((-4.05, 0.05, -3), (4.05, 6, -0.3), _RED)
    _stars(3.4, 0.05, -0.75, 9, 0.25)
    shapes.box((-6, -4, -2), (6, 0.1, -1.6), Finish("#6c4410", 0.4, 0.6))
    for side in (-1, 1):
        shapes.box((side * 4.05, -2.5, -2), (side * 4.6, 5.3, 0.55), _RED, 0.08)
        shapes.box((side * 4.6, -2.5, -2), (side * 9, 5.3, 0.3), _PLUM)
        _rail((side * 4.32, -2, 0.55), (side * 4.32, 5.1, 0.55), 11)
    shapes.box((-9, 5.3, 0), (9, 6, 6), _PLUM)
    shapes.box((-4.05, 5.27, 0), (4.05, 5.3, 0.58), _IRON)
    _rail((-4.3, 5.25, 0.66), (4.3, 5.25, 0.66))
    _stars(6, 5.3, 1.25, 11, 0.3)
    for fence in (-2.43, -0.81, 0.81, 2.43):
        _rail((fence, 0.1, 0.03), (fence, 5.3, 0.03))
    stage.panel_light((-4, -5, 12), (0, 2.4, 0), "#fff0d8", 2000, (5, 5))
    stage.spot_light((0, -3, 10), (0, 3, 0), "#ffe4b8", 2200, 60)


# Each booth, and its eye: the place, the degrees that it looks down, and the focal length.
_BOOTHS: dict[str, tuple[Callable[[], None], Vec, float, float]] = {
    "coconut_shy": (_shy, (0, -13, 6), 10, 15.5),
    "ring_toss": (_toss, (0, -10, 12), 40.5, 19),
    "coin_pusher": (_pusher, (0, -9, 12), 45, 19),
}


def render(draft: bool) -> None:
    width, height = (side // 3 if draft else side for side in _SIZE)
    for name, (build, eye, pitch, focal) in _BOOTHS.items():
        stage.clear("#c8d0ff", 0.22)
        build()
        lens = camera.place(eye)
        lens.lens = lens.sensor_width * focal / 11  # the field's width
        bpy.context.scene.camera.rotation_euler = (math.radians(90 - pitch), 0, 0)
        light = camera.render(width, height, 6)[..., :3]
        light = light + darkroom.bloom(light, width / 1.1)
        across = np.abs(np.linspace(-1, 1, width))[:, None]
        darkroom.save(
            darkroom.tone(light * (1 - 0.55 * across**4)),
            TEXTURES / "fruit" / "booths" / f"{name}.jpg",
        )
