"""The measurements that the models and the game share, and models/layout.json made from them."""

from tools.art.files import MODELS, write_json
from tools.art.kit import outlines
from tools.art.kit.space import Rect, Vec

# Where the front pictures are taken from.
HOME_EYE = (0.0, -3.2, 1.55)
STORE_EYE = (1.15, -3.2, 1.55)
# The x about which each cabinet is modelled. `hall/plan.py` puts that point in the hall.
PIVOTS = {"fruit": -1.9, "pit": 0.0, "gems": 2.5, "bricks": 4.25, "prizes": 6.0}

WINDOW = Rect.around(0, 1.43, 0.86, 0.455)
REEL_CENTRE = (0.0, 0.345, 1.43)
REEL_RADIUS = 0.32
REEL_PITCH = 0.172
PANEL_Y = -0.004  # The face of the meters and the pay table.
METERS = {
    name: Rect.around(x, 1.75, 0.26, 0.085)
    for name, x in (("money", -0.298), ("win", 0.0), ("spins", 0.298))
}
PAY_TABLE = Rect.around(0, 1.058, 0.84, 0.17)
MARQUEE = Rect(-0.445, 1.882, 0.445, 2.15)  # The line that the bulbs follow.
MARQUEE_RISE = 0.17
CREST = Rect.around(0, 2.164, 0.108, 0.108)  # As the front picture shows it.
PIT_BODY = Rect(-0.72, -0.08, 0.72, 2.32)  # What its front picture shows of the plane y = 0.
BULB_RADIUS = 0.016
LEVER_PIVOT = (0.63, 0.12, 1.25)
LEVER_LENGTH = 0.48
LEVER_BALL_RADIUS = 0.055
BUTTONS = {"odds": (-0.345, -0.03, 0.872), "store": (0.345, -0.03, 0.872)}
BUTTON_RADIUS = 0.035
# A caption's word is modelled in the middle of its rect, and the game's name plate fills it.
METER_CAPTIONS = {
    name: Rect.around(rect.centre[0], rect.z1 + 0.036, 0.274, 0.046)
    for name, rect in METERS.items()
}
BUTTON_CAPTIONS = {
    name: Rect.around(x, z - 0.08, 0.183, 0.058) for name, (x, _, z) in BUTTONS.items()
}
COIN_RADIUS = 0.028
TRAY_LOW = (-0.2, -0.215, 0.762)
TRAY_HIGH = (0.2, -0.01, 0.804)
CHUTE = (0.0, -0.06, 0.858)

STORE = Rect(0.93, 0.78, 1.37, 1.98)
STORE_BODY = Rect(0.83, -0.06, 1.47, 2.28)
STORE_CAPTION = Rect.around(STORE.centre[0], 2.097, 0.324, 0.104)
SHELF_PITCH = 0.3
SHELF_EDGE = 0.068
SHELF_BOTTOMS = [STORE.z0 + SHELF_PITCH * index for index in (3, 2, 1, 0)]
TAGS = [Rect.around(STORE.centre[0], z + SHELF_EDGE / 2, 0.2, 0.055) for z in SHELF_BOTTOMS]
TAG_Y = -0.008


def _bulbs() -> list[Vec]:
    """Clockwise from the bottom left corner. The crest takes the place of the topmost."""
    over = outlines.spaced(outlines.arch(MARQUEE, MARQUEE_RISE, 96)[::-1], 15)
    under = outlines.spaced([over[-1], over[0]], 12)[1:-1]
    return [(x, -0.062, z) for x, z in over[:7] + over[8:] + under]


BULBS = _bulbs()


def write() -> None:
    pit = {
        "window": {"rect": WINDOW, "y": 0.0},
        "drums": {"centre": REEL_CENTRE, "radius": REEL_RADIUS, "pitch": REEL_PITCH},
        "meters": {name: {"rect": rect, "y": PANEL_Y} for name, rect in METERS.items()},
        "pay_table": {"rect": PAY_TABLE, "y": PANEL_Y},
        "bulbs": BULBS,
        "bulb_radius": BULB_RADIUS,
        "lever": {"pivot": LEVER_PIVOT, "length": LEVER_LENGTH, "ball_radius": LEVER_BALL_RADIUS},
        "buttons": BUTTONS,
        "tray": {"low": TRAY_LOW, "high": TRAY_HIGH, "chute": CHUTE},
        "captions": {
            **{name: {"rect": rect, "y": -0.008} for name, rect in METER_CAPTIONS.items()},
            **{name: {"rect": rect, "y": -0.017} for name, rect in BUTTON_CAPTIONS.items()},
        },
    }
    slots = [
        {"foot": (STORE.centre[0], 0.05, z + SHELF_EDGE), "tag": {"rect": tag, "y": TAG_Y}}
        for z, tag in zip(SHELF_BOTTOMS, TAGS, strict=True)
    ]
    layout = {
        "bodies": {
            "pit": {"rect": PIT_BODY, "emblems": [CREST]},
            "store": {"rect": STORE_BODY, "emblems": []},
        },
        "pit": pit,
        "store": {"slots": slots, "rect": STORE, "caption": {"rect": STORE_CAPTION, "y": -0.011}},
    }
    write_json(layout, MODELS / "layout.json")
