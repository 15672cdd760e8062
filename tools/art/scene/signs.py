"""What hangs on the back wall: a string of bulbs, posters and a clock."""

from collections.abc import Callable
from itertools import pairwise

from PIL import Image

from tools.art.kit import ornaments, outlines, shapes, stage
from tools.art.kit.materials import Finish, Picture, glowing
from tools.art.kit.space import Rect
from tools.art.layout import ROOM_RIGHT, WALL_Y
from tools.art.scene import paintings
from tools.art.scene.palette import COPPER, IRON, LAMPLIGHT, OLD_BRASS, SOOT


def _further_hooks(first: float) -> list[float]:
    return [first + 2 * step for step in range(int((ROOM_RIGHT - first) / 2) + 1)]


def _festoon() -> None:
    hooks = (-5.0, -2.72, -0.1, 2.36, 5.32, *_further_hooks(7.4))
    for left, right in pairwise(hooks):
        sag = outlines.bezier((left, 2.86), ((left + right) / 2, 2.4), (right, 2.86), 16)
        shapes.wire(sag, 1.7, 0.005, SOOT, 0)
        for x, z in outlines.spaced(sag, round((right - left) / 0.26))[1:-1]:
            shapes.wire([(x, z), (x, z - 0.04)], 1.7, 0.011, SOOT)
            bulb = shapes.ball((x, 1.7, z - 0.058), 0.021, glowing("#ff9838", 4), 10)
            bulb.visible_diffuse = False
        stage.point_light(((left + right) / 2, 1.6, 2.55), "#ffa648", 3.5, 0.15)


def _poster(rect: Rect, paint: Callable[[], Image.Image]) -> None:
    paper = Finish("#a08060", 0.6, specular=0.2, picture=Picture(paint, rect))
    shapes.block(rect, WALL_Y - 0.012, WALL_Y, paper, 0)
    ornaments.frame(outlines.corners(rect), WALL_Y - 0.008, 0.025, OLD_BRASS)


def _picture_lamp(x: float, z: float) -> None:
    shapes.wire([(x - 0.12, z), (x + 0.12, z)], WALL_Y - 0.13, 0.018, COPPER, 2)
    shapes.tube(
        [(x, WALL_Y, z - 0.03), (x, WALL_Y - 0.05, z + 0.03), (x, WALL_Y - 0.13, z)], 0.006, COPPER
    )
    stage.spot_light((x, WALL_Y - 0.26, z - 0.02), (x, WALL_Y, z - 0.8), LAMPLIGHT, 6, 110)


def _clock(x: float, z: float) -> None:
    face = outlines.circle((x, z), 0.15)
    shapes.slab(face, WALL_Y - 0.04, WALL_Y, Finish("#cdbf9a", 0.5, glow=0.04))
    ornaments.frame(face, WALL_Y - 0.035, 0.03, IRON)
    marks = [(0.115, 0.14, angle) for angle in range(0, 360, 30)]
    for start, end, angle in (*marks, (-0.02, 0.08, 66), (-0.02, 0.125, 162)):
        ends = [outlines.polar((x, z), reach, angle) for reach in (start, end)]
        shapes.wire(ends, WALL_Y - 0.043, 0.005, SOOT, 0)


def build() -> None:
    _festoon()
    for x, z, paint in (
        (-2.24, 1.72, paintings.luck_poster),
        (1.9, 1.66, paintings.star_poster),
        (2.86, 1.8, paintings.heart_poster),
        (6.75, 1.7, paintings.luck_poster),
    ):
        _poster(Rect.around(x, z, 0.46, 0.67), paint)
        _picture_lamp(x, z + 0.42)
    _clock(4.76, 2.2)
    stage.spot_light((4.76, 1.3, 2.9), (4.76, 2.0, 1.8), LAMPLIGHT, 14, 80)
