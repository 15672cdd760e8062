"""Where everything sits on the Brick Heroes cabinet, counted in studs across and courses up."""

from tools.art.kit.space import Rect, Vec
from tools.art.layout import PIVOTS

# A brick is 1.2 studs tall, and a plate is a third of a brick.
STUD = 0.032
COURSE = 1.2 * STUD
PLATE = COURSE / 3

EYE = (PIVOTS["bricks"], -3.2, 1.55)
STUDS_WIDE = 41
_LEFT = EYE[0] - 22 * STUD  # Off centre, to leave room for the lever.
MIDDLE = STUDS_WIDE / 2


def across(studs: float) -> float:
    return _LEFT + studs * STUD


def area(left: float, bottom: float, right: float, top: float) -> Rect:
    return Rect(across(left), bottom * COURSE, across(right), top * COURSE)


WINDOW = area(9, 26, 32, 43)
COLUMN_WIDTH = 8 * STUD
BAND_HEIGHT = WINDOW.height / 3
BAND_MIDDLES = [WINDOW.z1 - (band + 0.5) * BAND_HEIGHT for band in range(3)]
REEL_RADIUS = 0.98
REEL_FRONT = 0.02

ARROW_Y = -2 * PLATE
ARROWS = {
    side: [Rect.around(across(studs), z, 3 * STUD, 5 * STUD) for z in BAND_MIDDLES]
    for side, studs in (("left", 7.5), ("right", 33.5))
}

TOWER_Y = -STUD  # The face of the two side columns.
TILE_Y = TOWER_Y - PLATE
METERS = {
    name: area(0.5, course, 5.5, course + 2.25)
    for name, course in (("coins", 39.25), ("bet", 35.25), ("nudges", 27.25), ("score", 23.25))
}
CAPTIONS = {
    name: Rect(rect.x0, rect.z1, rect.x1, rect.z1 + 1.2 * COURSE) for name, rect in METERS.items()
} | {"store": area(35.5, 41.5, 40.5, 42.7)}
BET_BUTTON_Y = TOWER_Y - 2 * PLATE
BET_BUTTONS = {
    name: Rect.around(across(studs), 33.5 * COURSE, 2.4 * STUD, 2.4 * STUD)
    for name, studs in (("minus", 1.7), ("plus", 4.3))
}
_STORE_COURSES = [37.2 - 4 * place for place in range(5)]
STORE_TILES = [area(35.5, course + 1.1, 40.5, course + 3.8) for course in _STORE_COURSES]
STORE_TAGS = [area(35.5, course, 40.5, course + 1.1) for course in _STORE_COURSES]

MESSAGE = area(2, 44, 39, 47)
MESSAGE_Y = -STUD + 0.008
RANKS = area(6.5, 21.25, 34.5, 25)
RANKS_Y = -PLATE

DECK_Y = -3 * STUD
COLLECT = area(15.5, 18.25, 25.5, 20.75)
COLLECT_Y = DECK_Y - 2 * PLATE
COLLECT_CAPTION = Rect.around(*COLLECT.centre, 8.2 * STUD, 2.1 * COURSE)  # Between its studs.

LEVER_PIVOT = (across(STUDS_WIDE) + 0.056, 0.03, 30 * COURSE)
BULB_RADIUS = 0.0135
BULB_Y = -2 * STUD - PLATE
BULBS: list[Vec] = [(across(studs + 0.5), BULB_Y, 47.5 * COURSE) for studs in range(0, 41, 2)]

TRAY_LOW = (across(16), -2 * STUD, 5 * COURSE)
TRAY_HIGH = (across(25), 0.0, 5.3 * COURSE)
CHUTE = (across(MIDDLE), -0.01, 7 * COURSE)

PLATE_RECT = Rect(3.49, -0.08, 4.97, 2.4)
SHOT = Rect(3.52, 0.645, 5.0, 1.85)  # Up to the bulbs: the marquee would outshine the reels.


def _panel(rect: Rect, y: float) -> dict[str, object]:
    return {"rect": rect, "y": y}


def published() -> dict[str, object]:
    """What the game needs in order to place its live parts."""
    x, z = WINDOW.centre
    return {
        "shot": SHOT,
        "window": _panel(WINDOW, 0.0),
        "drums": {
            "centre": (x, REEL_FRONT + REEL_RADIUS, z),
            "radius": REEL_RADIUS,
            "column": COLUMN_WIDTH,
            "band": BAND_HEIGHT,
        },
        "arrows": {
            side: [_panel(rect, ARROW_Y) for rect in rects] for side, rects in ARROWS.items()
        },
        "meters": {name: _panel(rect, TILE_Y) for name, rect in METERS.items()},
        "buttons": {
            **{name: _panel(rect, BET_BUTTON_Y) for name, rect in BET_BUTTONS.items()},
            "collect": _panel(COLLECT, COLLECT_Y),
        },
        "captions": {
            **{name: _panel(rect, TILE_Y - 0.003) for name, rect in CAPTIONS.items()},
            "collect": _panel(COLLECT_CAPTION, COLLECT_Y - 0.003),
        },
        "store": [
            {"tile": _panel(tile, TILE_Y), "tag": _panel(tag, TILE_Y)}
            for tile, tag in zip(STORE_TILES, STORE_TAGS, strict=True)
        ],
        "message": _panel(MESSAGE, MESSAGE_Y),
        "ranks": _panel(RANKS, RANKS_Y),
        "lever": {"pivot": LEVER_PIVOT, "length": 0.48, "ball_radius": 0.055},
        "bulbs": BULBS,
        "bulb_radius": BULB_RADIUS,
        "tray": {"low": TRAY_LOW, "high": TRAY_HIGH, "chute": CHUTE},
    }
