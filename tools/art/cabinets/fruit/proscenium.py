"""The proscenium, and the reel board that stands on the stage."""

from tools.art.cabinets.fruit import trims
from tools.art.cabinets.fruit.measurements import (
    BOARD_Y,
    MESSAGE,
    NUMBER_WINDOWS,
    PAY_TABLE,
    PICTURE_WINDOWS,
    SIGNAL_RADIUS,
    SIGNALS,
    STAGE,
)
from tools.art.cabinets.fruit.paints import CREAM, GILT, NAVY, RED, RED_ACROSS, SEASIDE, WINE
from tools.art.kit import ornaments, outlines, shapes, stage
from tools.art.kit.materials import Finish
from tools.art.kit.space import Outline, Rect
from tools.art.scene.palette import SOOT

_UNLIT_GLASS = {"ready": "#06481c", "busy": "#560608"}


def _column(x: float) -> None:
    trims.barley_twist((x, -0.022, 1.14), 0.74, 0.031, (RED, CREAM))
    collar = [
        (0.037, 0),
        (0.037, 0.012),
        (0.028, 0.018),
        (0.035, 0.03),
        (0.035, 0.038),
        (0.024, 0.048),
    ]
    shapes.lathe(collar, (x, -0.022, 1.1), GILT, sides=14)
    shapes.lathe([(r, -z) for r, z in reversed(collar)], (x, -0.022, 1.915), GILT, sides=14)


def _opening(window: Rect) -> Outline:
    return outlines.rounded(window, 0.03, 4)


def _picture_frame(window: Rect) -> None:
    opening, y = _opening(window), BOARD_Y
    surround = [(0.026, y), (0.026, y - 0.012), (0.006, y - 0.016), (0, y - 0.008), (0, y + 0.008)]
    shapes.moulding(opening, surround, RED)
    shapes.bead(opening, y - 0.014, 0.0045, GILT, offset=0.003)
    shapes.bead(opening, y - 0.011, 0.003, CREAM, offset=0.025)
    track = outlines.rounded(window.grown(0.015), 0.045)
    for x, z in outlines.spaced([*track, track[0]], 27)[1:]:
        shapes.lathe([(0.0045, 0), (0.003, 0.004), (0, 0.005)], (x, y - 0.014, z), GILT, "-y", 6)


def _plaque(rect: Rect) -> None:
    face = outlines.rounded(rect.grown(0.002), 0.014, 3)
    shapes.slab(face, BOARD_Y - 0.012, BOARD_Y, NAVY, bevel=0)
    ornaments.frame(face, BOARD_Y - 0.01, 0.012, GILT)


def _signal(name: str) -> None:
    x, y, z = SIGNALS[name]
    cup = [(SIGNAL_RADIUS + 0.016, 0), (SIGNAL_RADIUS + 0.013, 0.018), (SIGNAL_RADIUS, 0.024)]
    shapes.lathe(cup, (x, BOARD_Y, z), GILT, "-y", reeds=10)
    glass = Finish(_UNLIT_GLASS[name], 0.1, specular=0.6)
    shapes.ball((x, y + 0.012, z), SIGNAL_RADIUS, glass, 16)


def _board() -> None:
    portholes = [outlines.circle(hole.centre, hole.width / 2, 24) for hole in NUMBER_WINDOWS]
    holes = [*map(_opening, PICTURE_WINDOWS), *portholes]
    shapes.slab(outlines.corners(STAGE.grown(0.01)), BOARD_Y, BOARD_Y + 0.008, SEASIDE, 0, holes)
    stage.opening(shapes.bay(Rect(-0.45, 1.14, 0.45, 1.885), BOARD_Y + 0.009, 0.72, SOOT))
    for window in PICTURE_WINDOWS:
        _picture_frame(window)
    for window in NUMBER_WINDOWS:
        x, z = window.centre
        trims.lifebuoy((x, BOARD_Y - 0.004, z), window.width / 2, 0.03)
    for rect in (MESSAGE, PAY_TABLE):
        _plaque(rect)
    for name in SIGNALS:
        _signal(name)
    for side in (-1, 1):
        trims.drape(side, STAGE.x1, STAGE.z0, STAGE.z1, BOARD_Y)
        trims.star((side * 0.135, BOARD_Y, 1.345), 0.026)


def build() -> None:
    _board()
    reveal = [(0.012, 0), (0.012, -0.008), (0, -0.008), (0, 0)]
    shapes.moulding(outlines.corners(STAGE), reveal, GILT)
    shapes.moulding(outlines.corners(STAGE), [(0, 0), (0, BOARD_Y)], WINE)
    shapes.box((-0.635, -0.062, 1.074), (0.635, 0.01, 1.098), RED_ACROSS, 0.008)
    shapes.wire([(-0.63, 1.088), (0.63, 1.088)], -0.062, 0.004, GILT)
    for side in (-1, 1):
        _column(side * 0.588)
    # Footlights.
    stage.panel_light((0, -0.16, 1.12), (0, 0.03, 1.5), "#ffd9a0", 0.9, (0.9, 0.03))
