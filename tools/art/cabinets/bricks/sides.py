"""The side walls, which carry the front's stripes round to a lightning bolt."""

from functools import partial
from itertools import groupby

from tools.art.cabinets.bricks import pieces
from tools.art.cabinets.bricks.measurements import STUD, across, area
from tools.art.cabinets.bricks.plastic import BLUE, GREEN, RED, WHITE, YELLOW
from tools.art.kit import coarse, stage
from tools.art.kit.materials import Finish

_LENGTH = 20
_STRIPES = {
    **dict.fromkeys((0, 1), GREEN),
    **dict.fromkeys((2, 3, 4, 18, 19, 44, 45, 46), BLUE),
    **dict.fromkeys((5, 6, 20, 43), YELLOW),
    **dict.fromkeys((7, 49, 51, 53), WHITE),
}
_BOLT_FOOT = 25
# The studs that it spans in each course, from the front. It clears the lever's bracket.
_BOLT = (
    *((9, 10), (9, 11), (10, 12), (10, 13), (11, 14), (11, 15), (12, 16)),
    *((8, 17), (8, 18), (9, 13), (9, 14), (10, 15), (10, 16), (11, 17), (11, 18)),
)


def _paint(course: int, way: int, at: int) -> Finish:
    back = at if way > 0 else -1 - at
    row = course - _BOLT_FOOT
    if 0 <= row < len(_BOLT) and back in range(*_BOLT[row]):
        return YELLOW
    return _STRIPES.get(course, RED)


def _course(course: int, way: int, start: int) -> None:
    joint = start + (8, 12)[course % 2]
    for left, end in ((start, joint), (joint, start + _LENGTH)):
        for finish, run in groupby(range(left, end), partial(_paint, course, way)):
            studs = list(run)
            pieces.tile(area(studs[0], course, studs[-1] + 1, course + 1), 0, finish, STUD)


def build(edge: int, way: int, courses: range) -> None:
    start = 0 if way > 0 else -_LENGTH
    with stage.on_side(way, across(edge), STUD), stage.placed((-across(0), 0, 0)):
        if coarse.wanted():
            pieces.tile(area(start, courses.start, start + _LENGTH, courses.stop), 0, RED, STUD)
        else:
            for course in courses:
                _course(course, way, start)
