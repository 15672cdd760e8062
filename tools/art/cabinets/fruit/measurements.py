"""Where things are on Fruit Fair. The model is built about x = 0, then moved to `X`."""

from tools.art.kit import outlines
from tools.art.kit.space import Outline, Rect, Vec
from tools.art.layout import LEVER_BALL_RADIUS, LEVER_LENGTH, PIVOTS

X = PIVOTS["fruit"]
HALF_WIDTH = 0.61
STAGE = Rect(-0.55, 1.1, 0.55, 1.9)
BOARD_Y = 0.035  # The reel board stands this far behind the proscenium.
PIN_XS = (-0.27, 0.0, 0.27)
PICTURE_WINDOWS = [Rect.around(x, 1.585, 0.216, 0.28) for x in PIN_XS]
PICTURE_RADIUS = 0.41
NUMBER_WINDOWS = [Rect.around(x, 1.325, 0.116, 0.116) for x in PIN_XS]
NUMBER_RADIUS = 0.22
REEL_FRONT = 0.046
MESSAGE = Rect.around(0, 1.82, 0.56, 0.078)
SIGNALS = {"ready": (-0.357, 0.005, 1.82), "busy": (0.357, 0.005, 1.82)}
SIGNAL_RADIUS = 0.033
PAY_TABLE = Rect.around(0, 1.168, 0.86, 0.086)
PANEL_Y = -0.004
METERS = {
    "credits": Rect.around(-0.385, 0.976, 0.3, 0.078),
    "bet": Rect.around(0, 0.976, 0.14, 0.078),
    "score": Rect.around(0.385, 0.976, 0.3, 0.078),
}
CAPTIONS = {
    name: Rect.around(rect.centre[0], rect.z1 + 0.032, max(rect.width, 0.19), 0.042)
    for name, rect in METERS.items()
} | {"help": Rect.around(0.335, 0.8375, 0.196, 0.102)}
BUTTONS = {
    "bet_down": (-0.148, -0.03, 0.976),
    "bet_up": (0.148, -0.03, 0.976),
    "multiplier_0": (-0.5, -0.03, 0.858),
    "multiplier_1": (-0.385, -0.03, 0.858),
    "multiplier_2": (-0.27, -0.03, 0.858),
    "help": (0.495, -0.03, 0.838),
}
STOCK_TAGS = [Rect.around(x, 0.783, 0.085, 0.04) for x in (-0.5, -0.385, -0.27)]
LEVER_PIVOT = (0.664, 0.12, 1.2)
TRAY_LOW, TRAY_HIGH = (-0.17, -0.2, 0.778), (0.17, -0.01, 0.79)
CHUTE = (0.0, -0.06, 0.845)
BULB_RADIUS = 0.015
SIGN_FOOT = 2.0


def sign_edge() -> Outline:
    """The top of the rounding board, from left to right: a swell between two low shoulders."""
    half = outlines.bezier((0, 2.268), (0.2, 2.268), (0.31, 2.228))[:-1]
    half += outlines.bezier((0.31, 2.228), (0.38, 2.202), (0.45, 2.2), 6)[:-1]
    half += outlines.arc((0.45, 2.125), (0.075, 0.075), 90, 0, 6)
    return [(-x, z) for x, z in half[:0:-1]] + half


def _bulbs() -> list[Vec]:
    """Clockwise from the bottom left corner. The crest takes the place of the topmost."""
    over = outlines.spaced([(-0.525, SIGN_FOOT + 0.024), *sign_edge(), (0.525, 2.024)], 19)
    under = outlines.spaced([over[-1], over[0]], 15)[1:-1]
    return [(x, -0.092, z) for x, z in over[:9] + over[10:] + under]


BULBS = _bulbs()


def in_world(rect: Rect) -> Rect:
    return rect._replace(x0=rect.x0 + X, x1=rect.x1 + X)


def _point(at: Vec) -> Vec:
    return at[0] + X, at[1], at[2]


def _panel(rect: Rect, y: float) -> dict[str, object]:
    return {"rect": in_world(rect), "y": y}


def _pins(windows: list[Rect], radius: float) -> dict[str, object]:
    panels = [_panel(window, BOARD_Y) for window in windows]
    return {"windows": panels, "radius": radius, "front": REEL_FRONT}


FOR_THE_GAME = {
    "stage": _panel(STAGE, 0.0),
    "pictures": _pins(PICTURE_WINDOWS, PICTURE_RADIUS),
    "numbers": _pins(NUMBER_WINDOWS, NUMBER_RADIUS),
    "message": _panel(MESSAGE, BOARD_Y - 0.012),
    "pay_table": _panel(PAY_TABLE, BOARD_Y - 0.012),
    "meters": {name: _panel(rect, PANEL_Y) for name, rect in METERS.items()},
    "captions": {  # The meters' plates stand well out, as a ledge overhangs them.
        name: _panel(rect, -0.022 if name in METERS else -0.01) for name, rect in CAPTIONS.items()
    },
    "stock_tags": [_panel(rect, PANEL_Y) for rect in STOCK_TAGS],
    "signals": {name: _point(at) for name, at in SIGNALS.items()},
    "signal_radius": SIGNAL_RADIUS,
    "bulbs": [_point(at) for at in BULBS],
    "bulb_radius": BULB_RADIUS,
    "buttons": {name: _point(at) for name, at in BUTTONS.items()},
    "lever": {
        "pivot": _point(LEVER_PIVOT),
        "length": LEVER_LENGTH,
        "ball_radius": LEVER_BALL_RADIUS,
    },
    "tray": {"low": _point(TRAY_LOW), "high": _point(TRAY_HIGH), "chute": _point(CHUTE)},
}
