"""Art-deco details that any cabinet can wear."""

import numpy as np

from tools.art.kit import outlines, shapes
from tools.art.kit.materials import Finish
from tools.art.kit.space import Outline, Point, Vec

_SLOT = Finish("#0c0804", roughness=0.9, specular=0)


def screw(at: Vec, finish: Finish, radius: float = 0.006) -> None:
    x, y, z = at
    shapes.lathe(outlines.arc((0, 0), (radius, radius / 2), 0, 90, 2), at, finish, "-y", 10)
    # The slot's angle comes from the position, so that no two line up and rebuilds agree.
    turn = 977 * x + 1311 * z
    slot = [outlines.polar((x, z), radius * 0.85, turn + end) for end in (0, 180)]
    shapes.wire(slot, y - radius * 0.4, radius / 6, _SLOT, roundness=0)


def clover_leaves(centre: Point, radius: float, steps: int = 24) -> list[Outline]:
    leaf = outlines.heart(radius * 0.94, steps)
    narrow = [(x * 0.95, z + radius * 0.02) for x, z in leaf]
    return [outlines.moved(narrow, centre, turn) for turn in (45, 135, 225, 315)]


def clover(at: Vec, radius: float, finish: Finish, rim: Finish | None = None) -> None:
    """A four-leaf clover in relief."""
    x, y, z = at
    for leaf in clover_leaves((x, z), radius):
        peak = np.mean(leaf, axis=0)
        shapes.pillow(leaf, tuple(peak), y, radius * 0.2, finish, steps=3)
        if rim:
            shapes.wire([*leaf, leaf[0]], y, radius * 0.05, rim)
    shapes.ball((x, y - radius * 0.06, z), radius * 0.13, rim or finish, sides=8)


def frame(outline: Outline, y: float, width: float, finish: Finish) -> None:
    """A picture-frame moulding outside `outline`: an outer roll, a cove and an inner lip."""
    roll = outlines.arc((0.72, 0.35), (0.28, 0.35), 0, 160, 4)
    profile = [(1, 0), *roll, (0.3, 0.3), (0.2, 0.4), (0.07, 0.38), (0, 0.25), (0, -0.15)]
    shapes.moulding(outline, [(out * width, y - up * width) for out, up in profile], finish)


def fan(at: Vec, radii: Point, angles: Point, ribs: int, finish: Finish) -> None:
    """A scallop shell: rounded ribs that spread from `at`."""
    x, y, z = at
    turn = np.radians(np.linspace(*angles, ribs * 4 + 1))
    rib = np.abs(np.sin(np.linspace(0, ribs * np.pi, turn.size)))
    height = radii[1] * (turn[-1] - turn[0]) / ribs * 0.3
    rings = []
    for reach, lift in ((1, -0.3), (0.985, 0.5), (0.92, 1), (0.5, 1), (0.05, 0.8)):
        far = reach * (0.93 + 0.07 * rib)
        out = height * lift * (0.5 + reach * rib)
        rings.append(
            np.stack(
                [x + radii[0] * far * np.cos(turn), y - out, z + radii[1] * far * np.sin(turn)], 1
            )
        )
    shapes.skin(rings, finish, closed=False, crease=60)
