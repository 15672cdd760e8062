"""The counter under the stage: meters, buttons, and a shell that pays into a tray."""

from tools.art.cabinets.fruit import trims
from tools.art.cabinets.fruit.measurements import (
    BUTTONS,
    CAPTIONS,
    CHUTE,
    METERS,
    PANEL_Y,
    STOCK_TAGS,
    TRAY_HIGH,
    TRAY_LOW,
)
from tools.art.cabinets.fruit.paints import CANVAS_WHITE, GILT, NAVY, RED, RED_ACROSS, SEA, WINE
from tools.art.kit import lettering, ornaments, outlines, shapes, stage
from tools.art.kit.materials import Finish
from tools.art.kit.space import Rect
from tools.art.layout import BUTTON_RADIUS
from tools.art.scene.palette import LAMPLIGHT, SOOT

_SIGNWRITING = Finish("#5e0308", 0.5, specular=0)


def _readout(rect: Rect, width: float) -> None:
    face = outlines.rounded(rect.grown(0.002), 0.012, 3)
    shapes.slab(face, PANEL_Y, 0.001, NAVY, bevel=0)
    ornaments.frame(face, -0.002, width, RED_ACROSS)
    shapes.bead(face, -0.007, 0.0028, GILT, offset=0.001)


def _meters() -> None:
    for name, rect in METERS.items():
        _readout(rect, 0.012)
        x, z = CAPTIONS[name].centre
        lettering.text(name.upper(), (x, -0.001, z), 0.03, _SIGNWRITING, 0, 0, 0.0006, 1.2, 1.25)
        for side in (-1, 1):
            trims.star((x + side * (0.035 + 0.0125 * len(name)), 0, z), 0.014, SEA)
    for rect in STOCK_TAGS:
        _readout(rect, 0.007)


def _buttons() -> None:
    for x, y, z in BUTTONS.values():
        rim = [
            (BUTTON_RADIUS + 0.011, 0.016),
            (BUTTON_RADIUS + 0.008, -y + 0.004),
            (BUTTON_RADIUS, -y),
        ]
        shapes.lathe(rim, (x, 0, z), GILT, "-y", 20)
        rosette = [(BUTTON_RADIUS + 0.022, 0), (BUTTON_RADIUS + 0.02, 0.012), (BUTTON_RADIUS, 0.02)]
        shapes.lathe(rosette, (x, 0, z), RED, "-y", reeds=12)
        shapes.lathe([(BUTTON_RADIUS + 0.002, 0), (0, 0)], (x, y + 0.001, z), SOOT, "-y")


def _help_panel() -> None:
    panel = outlines.rounded(Rect(0.225, 0.778, 0.56, 0.898), 0.03, 4)
    shapes.slab(panel, -0.005, 0.001, SEA, bevel=0)
    ornaments.frame(panel, -0.003, 0.009, GILT)
    x, middle = CAPTIONS["help"].centre
    for words, z in (("HOW TO", middle + 0.0235), ("PLAY", middle - 0.0235)):
        lettering.text(words, (x, -0.006, z), 0.034, CANVAS_WHITE, 0, 0, 0.0006, 1.15, 1.2)


def _shell() -> None:
    x, _, z = CHUTE
    niche = outlines.arch(Rect(-0.175, 0.76, 0.175, 0.905), 0.11, 20)
    shapes.slab(niche, -0.004, 0, SEA, bevel=0)
    ornaments.frame(niche, -0.002, 0.013, RED_ACROSS)
    ornaments.fan((0, -0.006, 0.8), (0.158, 0.097), (0, 180), 11, CANVAS_WHITE)
    mouth = outlines.arch(Rect.around(x, z - 0.014, 0.1, 0.05), 0.032, 10)
    shapes.slab(mouth, -0.024, 0, SOOT, bevel=0)
    shapes.moulding(mouth, [(0.014, -0.004), (0.01, -0.036), (0, -0.038), (0, -0.016)], GILT)


def _tray() -> None:
    (x0, front, floor), (x1, _, lip) = TRAY_LOW, TRAY_HIGH
    plan = outlines.rounded(Rect(x0, front, x1, 0.04), 0.03)
    with stage.placed(turn=(-90, 0, 0)):  # Lay the outline flat: its depth becomes height.
        rolled = outlines.arc((0.007, -lip + 0.006), (0.007, -0.006), 0, 180, 4)
        shapes.moulding(plan, [*rolled, (-0.003, -floor)], GILT)
        shapes.moulding(plan, [(-0.02, -0.745), (0.011, -0.755), (0.011, -lip + 0.006)], RED_ACROSS)
        shapes.slab(plan, -floor - 0.001, -floor + 0.004, WINE, bevel=0)
    stage.point_light((0, -0.16, 0.92), LAMPLIGHT, 0.12, 0.02)


def build() -> None:
    _meters()
    _buttons()
    _help_panel()
    _shell()
    _tray()
    stage.panel_light((0, -0.55, 1.02), (0, 0, 0.92), "#fff0d8", 1.3, (1.2, 0.1))
