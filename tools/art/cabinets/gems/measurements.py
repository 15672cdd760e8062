"""Where Gem Roll's live parts go. The model is built about x = 0, then moved to `X`."""

from tools.art.kit import outlines
from tools.art.kit.space import Point, Rect, Vec
from tools.art.layout import PIVOTS

X = PIVOTS["gems"]
FACE_Y = -0.004
CELLS = 5
BOARD = Rect(-0.405, 1.075, 0.325, 1.805)
CELL = BOARD.width / CELLS
COLUMNS = [BOARD.x0 + CELL * (index + 0.5) for index in range(CELLS)]
ROWS = [BOARD.z1 - CELL * (index + 0.5) for index in range(CELLS)]
ARROW_RADIUS = 0.046
ROW_ARROWS = [(BOARD.x0 - 0.075, z) for z in ROWS]
COLUMN_ARROWS = [(x, BOARD.z1 + 0.075) for x in COLUMNS]
LAMP_RADIUS = 0.037
LAMPS = [[(0.403, z), (0.489, z)] for z in ROWS]
DISPLAY = Rect(-0.5, 1.952, 0.5, 2.078)
METERS = {
    name: Rect.around(x, 0.965, 0.31, 0.072)
    for name, x in (("credits", -0.352), ("score", 0.0), ("target", 0.352))
}
CAPTIONS = {
    name: Rect.around(rect.centre[0], rect.z1 + 0.029, 0.32, 0.043) for name, rect in METERS.items()
} | {"lamps": Rect.around(0.446, COLUMN_ARROWS[0][1] - 0.03, 0.182, 0.052)}
RULES = Rect(-0.53, 0.712, 0.53, 0.9)
LEVER_PIVOT = (0.662, 0.12, 1.25)
CROWN = [(0.5, 2.1), (0.545, 2.16), (0.37, 2.3), (-0.37, 2.3), (-0.545, 2.16), (-0.5, 2.1)]
BULB_RADIUS = 0.013
BULB_Y = -0.05
_BULBS_RIGHT = [*outlines.spaced([(0.1, 2.3), CROWN[2]], 4), *outlines.spaced(CROWN[2:0:-1], 4)[1:]]
BULBS = [(-x, z) for x, z in reversed(_BULBS_RIGHT)] + _BULBS_RIGHT


def in_hall(rect: Rect) -> Rect:
    return rect._replace(x0=rect.x0 + X, x1=rect.x1 + X)


def _panel(rect: Rect, y: float = FACE_Y) -> dict[str, object]:
    return {"rect": in_hall(rect), "y": y}


def _points(points: list[Point], y: float = FACE_Y) -> list[Vec]:
    return [(x + X, y, z) for x, z in points]


FOR_THE_GAME = {
    "board": _panel(BOARD),
    "row_arrows": _points(ROW_ARROWS),
    "column_arrows": _points(COLUMN_ARROWS),
    "arrow_radius": ARROW_RADIUS,
    "lamps": [_points(pair) for pair in LAMPS],
    "lamp_radius": LAMP_RADIUS,
    "display": _panel(DISPLAY),
    "meters": {name: _panel(rect) for name, rect in METERS.items()},
    "captions": {name: _panel(rect, -0.009) for name, rect in CAPTIONS.items()},
    "rules": _panel(RULES),
    "lever": {
        "pivot": (LEVER_PIVOT[0] + X, *LEVER_PIVOT[1:]),
        "length": 0.48,
        "ball_radius": 0.055,
    },
    "bulbs": _points(BULBS, BULB_Y),
    "bulb_radius": BULB_RADIUS,
}
