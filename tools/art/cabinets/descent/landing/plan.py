"""The landing's measurements. But for `CORNERS`, the doors' wall is the plane y = 0."""

from tools.art.cabinets.descent.floors.plan import walls_of
from tools.art.files import MODELS, write_json
from tools.art.kit.space import Rect

WALL_Y = -8.4  # in the Clover Pit cabinet's space, where the wall is behind the player
CORNERS = [
    (-2.8, 3.4),
    (2.8, 3.4),
    (5.4, 0.8),
    (5.4, WALL_Y + 1),
    (4.4, WALL_Y),
    (-4.4, WALL_Y),
    (-5.4, WALL_Y + 1),
    (-5.4, 0.8),
]
WALLS = walls_of(CORNERS)
DOOR_WALL = WALLS[4]

DOORS = (-2.7, -0.9, 0.9, 2.7)
# About the middle of one door.
DOORWAY = Rect(-0.62, 0, 0.62, 2.36)
LEAF_Y = 0.1
NAME_BOARD = Rect(-0.66, 2.54, 0.66, 2.86)
CREST_Z = 3.22
SHELVES = (1.66, 1.02)  # on a leaf that shows wares
SHELF_DEPTH = 0.16
PLINTH = 1.2  # on a leaf that shows one thing

# The back room, about the door that leads to it.
COUNTER_Y, COUNTER_Z = 3.8, 0.98
FIGURE_EYES = (0.062, 0.66, 1.83)  # the right one, from the foot of the counter's front


def write_layout() -> None:
    layout = {
        "wall_y": WALL_Y,
        "doors": DOORS,
        "doorway": DOORWAY,
        "leaf_y": LEAF_Y,
        "name_board": NAME_BOARD,
        "shelves": SHELVES,
        "shelf_depth": SHELF_DEPTH,
        "plinth": PLINTH,
        "counter_y": COUNTER_Y,
        "counter_z": COUNTER_Z,
        "eye": FIGURE_EYES,
    }
    write_json(layout, MODELS / "landing.json")
