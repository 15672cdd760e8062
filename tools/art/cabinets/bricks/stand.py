"""The control deck, and the stand under it with the coin slot."""

from tools.art.cabinets.bricks import measurements, pieces, sides
from tools.art.cabinets.bricks.measurements import COURSE, DECK_Y, MIDDLE, PLATE, STUD, across, area
from tools.art.cabinets.bricks.plastic import (
    BLUE,
    GREEN,
    GREY,
    PRINT,
    RED,
    SHADOW,
    WHITE,
    YELLOW,
    plastic,
)
from tools.art.kit import lettering, outlines, shapes
from tools.art.kit.materials import Finish
from tools.art.kit.space import Rect

_STAR = ("...#...", "..###..", "#######", ".#####.", ".##.##.", "##...##")


def _deck() -> None:
    pieces.wall((0, 41), (18, 20), DECK_Y, BLUE, 4)
    pieces.wall((0, 41), (20, 21), DECK_Y, YELLOW, 4, ledge=2)
    z = 19 * COURSE
    for place, finish in enumerate((RED, WHITE, GREEN, YELLOW)):
        for way in (-1, 1):
            x = across(MIDDLE + way * (8 + 3.5 * place))
            pieces.studded(Rect.around(x, z, 2 * STUD, 2 * STUD), DECK_Y - PLATE, finish)


def _chevrons(at: int, course: int) -> Finish | None:
    if 16 <= at < 25 and 5 <= course < 8:
        return None  # The mouth of the coin cup.
    stripe = course - abs(at - 20) // 2
    return {-3: YELLOW, -2: YELLOW, -1: WHITE}.get(stripe, BLUE if stripe < 0 else RED)


def _coin_door() -> None:
    x = across(MIDDLE)
    pieces.studded(area(16, 8.5, 25, 8.5 + 1 / 1.2), -PLATE, GREY)
    door = area(16, 9.4, 25, 15)
    pieces.tile(door, -PLATE, GREY)
    z = door.centre[1] + 0.03
    shapes.slab(outlines.circle((x, z), 2 * STUD, 24), -2 * PLATE, -PLATE, plastic("#ffb400", 0.5))
    shapes.block(Rect.around(x, z, 0.016, 0.084), -2 * PLATE - 0.001, -PLATE, SHADOW, 0)
    lettering.text("1 COIN", (x, -PLATE - 0.0005, door.z0 + 0.038), 0.04, PRINT, stretch=1.2)
    for way in (-1, 1):
        for lift in (-1, 1):
            at = (x + way * 4 * STUD, -PLATE, door.centre[1] + lift * (door.height - STUD) / 2)
            pieces.stud(at, GREY, "-y")
    cup_y = measurements.TRAY_LOW[1] - STUD
    pieces.wall((15, 26), (4, 5), cup_y, YELLOW, 4, ledge=1)
    for left in (15, 25):
        pieces.wall((left, left + 1), (5, 6), cup_y + STUD, YELLOW, 2, ledge=2)


def build() -> None:
    _deck()
    shapes.block(area(3.3, 0, 37.7, 18), 0.024, 21 * STUD, SHADOW, 0)
    pieces.wall((3, 38), (2, 15), 0, _chevrons)
    for reach, course in enumerate(range(15, 18)):
        pieces.wall((4 - reach, 37 + reach), (course, course + 1), 0, RED)
        pieces.slope(2 - reach, course, 1, -STUD, YELLOW, hung=True)
        pieces.slope(39 + reach, course, -1, -STUD, YELLOW, hung=True)
    for edge, way in ((3, -1), (38, 1)):
        sides.build(edge, way, range(18))
        star = (across(MIDDLE + way * 11), 12.5 * COURSE)
        pieces.mosaic(_STAR, star, -PLATE, YELLOW, PLATE)
    pieces.wall((2, 39), (1, 2), -STUD, GREEN, 3, ledge=1)
    pieces.wall((1, 40), (0, 1), -2 * STUD, GREEN, 4, ledge=1)
    _coin_door()
