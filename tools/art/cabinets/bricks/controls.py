"""The arrows and buttons. Each is built twice: unlit on the cabinet, and lit as a sprite."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from tools.art.cabinets.bricks import measurements, pieces
from tools.art.cabinets.bricks.measurements import PLATE, STUD
from tools.art.cabinets.bricks.plastic import plastic
from tools.art.kit import lettering, outlines, shapes
from tools.art.kit.materials import Finish
from tools.art.kit.space import Rect

_ARROW = ("..#", ".##", "###", ".##", "..#")


def _arrow(way: int, rect: Rect, finish: Finish, _ink: Finish) -> None:
    rows = [row[::way] for row in _ARROW]
    pieces.mosaic(rows, rect.centre, measurements.ARROW_Y, finish, 2 * PLATE)


def _bet_button(plus: bool, rect: Rect, finish: Finish, ink: Finish) -> None:
    (x, z), y, radius = rect.centre, measurements.BET_BUTTON_Y, rect.width / 2 - 0.001
    shapes.slab(outlines.circle((x, z), radius, 24), y, y + 2 * PLATE, finish, 0.003)
    shapes.block(Rect.around(x, z, 0.044, 0.012), y - 0.002, y, ink, 0)
    if plus:
        shapes.block(Rect.around(x, z, 0.012, 0.044), y - 0.0022, y, ink, 0)


def _collect(rect: Rect, finish: Finish, ink: Finish) -> None:
    (x, z), y = rect.centre, measurements.COLLECT_Y
    pieces.tile(rect, y, finish, 2 * PLATE)
    lettering.text("COLLECT", (x, y - 0.001, z), 0.054, ink, spacing=1.12, stretch=1.05)
    for side in (-1, 1):
        for lift in (-1, 0, 1):
            pieces.stud((x + side * 4.5 * STUD, y, z + lift * STUD), finish, "-y")


@dataclass(frozen=True)
class Control:
    model: Callable[[Rect, Finish, Finish], None]  # From its rect, plastic and print.
    places: list[Rect]
    unlit: str
    lit: str


_MINUS, _PLUS = measurements.BET_BUTTONS.values()
CONTROLS = {
    "arrow_left": Control(partial(_arrow, 1), measurements.ARROWS["left"], "#c8500a", "#ffe11e"),
    "arrow_right": Control(partial(_arrow, -1), measurements.ARROWS["right"], "#c8500a", "#ffe11e"),
    "minus": Control(partial(_bet_button, False), [_MINUS], "#0a328c", "#1e8cff"),
    "plus": Control(partial(_bet_button, True), [_PLUS], "#0a328c", "#1e8cff"),
    "collect": Control(_collect, [measurements.COLLECT], "#08601e", "#14c83c"),
}


def build() -> None:
    for control in CONTROLS.values():
        for rect in control.places:
            control.model(rect, plastic(control.unlit), Finish("#b4bcb8", 0.6))
