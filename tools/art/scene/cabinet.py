"""The Clover Pit cabinet: a 1940s mechanical machine in green enamel and brass."""

from dataclasses import replace

import numpy as np
from PIL import Image

from tools.art import layout
from tools.art.kit import lettering, ornaments, outlines, shapes, stage
from tools.art.kit.materials import Finish, Picture
from tools.art.kit.space import Rect
from tools.art.layout import PANEL_Y, PAY_TABLE, WINDOW
from tools.art.scene import marquee, stand, tray
from tools.art.scene.palette import (
    BRASS,
    CHROME,
    DARK_ENAMEL,
    ENAMEL,
    GOLD,
    IVORY,
    OLD_BRASS,
    PANEL,
    RED_ENAMEL,
    SOOT,
)

_COLUMN_X = 0.518
_LANTERN = Rect(-1, 1.66, 1, 1.89)


def _body() -> None:
    side = outlines.symmetric([(0.55, 0.74), (0.55, 1.9), (0.47, 1.9), (0.47, 1.97)])
    shapes.slab(side, 0, 0.02, ENAMEL, 0.004, holes=[outlines.rounded(WINDOW.grown(0.006), 0.02)])
    reel_bay = outlines.corners(Rect(-0.45, 1.09, 0.45, 1.77))
    shapes.slab(side, 0.021, 0.75, ENAMEL, 0.012, holes=[reel_bay])
    stage.opening(shapes.moulding(reel_bay, [(-0.003, 0.02), (-0.003, 0.72), (-0.34, 0.72)], SOOT))
    shapes.block(Rect(-0.48, 1.06, 0.48, 1.8), 0.74, 0.755, ENAMEL, 0)
    for reach, low, high, finish in (
        (0.05, 0.72, 0.742, BRASS),
        (0.038, 0.742, 0.76, DARK_ENAMEL),
    ):
        shapes.box((-0.55 - reach, -reach - 0.03, low), (0.55 + reach, 0.77, high), finish, 0.008)


def _reel_window() -> None:
    opening = outlines.rounded(WINDOW, 0.018)
    ornaments.frame(opening, -0.004, 0.036, BRASS)
    shapes.bead(opening, -0.017, 0.0028, SOOT, offset=0.0005)
    groove = outlines.rounded(WINDOW.grown(0.013), 0.03)
    for x, z in outlines.spaced([*groove, groove[0]], 190)[1:]:
        shapes.lathe([(0.0052, 0), (0.0038, 0.004), (0, 0.006)], (x, -0.019, z), GOLD, "-y", 6)
    for gap in (-1.5, -0.5, 0.5, 1.5):
        x = gap * layout.REEL_PITCH
        shapes.block(Rect.around(x, WINDOW.centre[1], 0.011, WINDOW.height), 0.002, 0.005, SOOT, 0)
        shapes.wire([(x, WINDOW.z0 - 0.004), (x, WINDOW.z1 + 0.004)], 0, 0.003, BRASS, 2)
        for z, way in ((WINDOW.z0 - 0.004, 1), (WINDOW.z1 + 0.004, -1)):
            foot = outlines.moved([(-0.013, 0), (0.013, 0), (0, 0.03)], (x, z), 90 - 90 * way)
            shapes.pillow(foot, (x, z + 0.006 * way), -0.004, 0.01, BRASS, steps=1)
    for side in (-1, 1):
        at = (side * (WINDOW.x1 + 0.018), WINDOW.centre[1])
        pointer = outlines.moved(
            [(-0.012, -0.022), (0.024, 0), (-0.012, 0.022)], at, 90 + 90 * side
        )
        shapes.pillow(pointer, at, -0.029, 0.008, replace(RED_ENAMEL, colour="#e01820"), steps=1)
        shapes.wire([*pointer, pointer[0]], -0.029, 0.0025, BRASS)
    stage.panel_light((0, 0.012, 1.43), (0, -1, 1.43), "#ffe6b8", 0.8, (0.8, 0.4))


def _meters() -> None:
    for name, rect in layout.METERS.items():
        opening = outlines.rounded(rect.grown(0.002), 0.009, 3)
        shapes.slab(opening, PANEL_Y, 0.001, PANEL, bevel=0)
        ornaments.frame(opening, -0.002, 0.012, BRASS)
        x, z = layout.METER_CAPTIONS[name].centre
        lettering.text(name.upper(), (x, -0.002, z), 0.031, IVORY, 0.003, spacing=1.2, stretch=1.2)
        for side in (-1, 1):
            for lift, reach in ((-0.009, 0.115), (0, 0.132), (0.009, 0.115)):
                start = 0.022 + 0.0118 * len(name)
                line = [(x + side * start, z + lift), (x + side * reach, z + lift)]
                shapes.wire(line, -0.001, 0.0024, BRASS)


def _pay_table() -> None:
    opening = outlines.rounded(PAY_TABLE.grown(0.003), 0.012, 1)
    shapes.slab(opening, PANEL_Y, 0.001, PANEL, bevel=0)
    ornaments.frame(opening, -0.002, 0.014, BRASS)
    for x in (-0.452, 0.452):
        for z in (0.975, 1.06, 1.145, 1.72, 1.835):
            ornaments.screw((x, 0, z), BRASS, 0.007)


def _paint_lantern() -> Image.Image:
    z, x = np.mgrid[1:-1:64j, -1:1:1024j]
    heat = np.exp(-(((np.abs(x) - _COLUMN_X) / 0.024) ** 2) - (z / 0.75) ** 2)
    ramp = [(120, 235, 255), (30, 118, 214), (2, 16, 120)]
    colour = np.dstack([np.interp(heat, (0, 0.5, 1), stops) for stops in ramp])
    return Image.fromarray(colour.astype(np.uint8))


def _collar(x: float, z: float, rings: int = 3) -> None:
    profile = [(0.0, 0.0)]
    for ring in range(rings):
        profile += outlines.arc((0.043, 0.006 + ring * 0.0125), (0.007, 0.006), -90, 90, 3)
    shapes.lathe([*profile, (0, profile[-1][1])], (x, 0, z), BRASS)


def _column(x: float) -> None:
    """A reeded column that carries an amber lantern and a stepped spire."""
    shapes.lathe([(0.047, 0), (0.047, 0.64)], (x, 0, 0.99), ENAMEL, reeds=10)
    for angle in (-144, -72, -108, -36):
        across, out = outlines.polar((x, 0), 0.0425, angle)
        shapes.tube([(across, out, 1.0), (across, out, 1.62)], 0.0016, BRASS)
    for z, rings in ((0.958, 3), (1.63, 3), (1.875, 2)):
        _collar(x, z, rings)
    for base, way in ((0.995, 1), (1.632, -1)):
        leaves = [
            (0.056, base),
            (0.052, base + way * 0.012),
            (0.052, base + way * 0.036),
            (0.043, base + way * 0.052),
        ]
        shapes.lathe(leaves[::way], (x, 0, 0), BRASS, reeds=10)
    glass = Finish(
        "#ffa030", 0.2, specular=0.2, glow=2.2, picture=Picture(_paint_lantern, _LANTERN)
    )
    shapes.lathe([(0.04, 0), (0.04, 0.21)], (x, 0, 1.666), glass)
    for angle in (-160, -113, -67, -20):
        across, out = outlines.polar((x, 0), 0.041, angle)
        shapes.tube([(across, out, 1.666), (across, out, 1.876)], 0.0024, OLD_BRASS)
    spire = [
        (0.043, 0),
        (0.04, 0.022),
        (0.031, 0.025),
        (0.029, 0.05),
        (0.02, 0.053),
        (0.018, 0.076),
    ]
    shapes.lathe([*spire, (0.008, 0.082), (0, 0.125)], (x, 0, 1.9), BRASS, reeds=10)
    stage.point_light((x * 1.06, -0.085, 1.77), "#ff9a3a", 0.35).visible_glossy = False


def _foot(side: int) -> None:
    """A streamlined block under each column, pierced by vents."""
    x = side * 0.525
    shapes.box((x - 0.056, -0.055, 0.755), (x + 0.056, 0.1, 0.96), ENAMEL, 0.016)
    for row in range(5):
        z = 0.8 + row * 0.028
        shapes.box((x - 0.036, -0.056, z - 0.009), (x + 0.036, -0.05, z + 0.002), SOOT, 0)
        shapes.box((x - 0.04, -0.063, z), (x + 0.04, -0.05, z + 0.009), BRASS, 0.004)


def _buttons() -> None:
    radius = layout.BUTTON_RADIUS
    for name, (x, y, z) in layout.BUTTONS.items():
        for lift, reach in ((-0.02, 0.074), (0, 0.088), (0.02, 0.1)):
            feather = outlines.rounded(Rect.around(x, z + lift, 2 * reach, 0.017), 0.008, 3)
            shapes.slab(feather, -0.012, 0.004, BRASS, 0.006)
        rim = outlines.arc((radius + 0.007, -y), (0.006, 0.007), 0, 180, 4)
        shapes.lathe([(radius + 0.014, 0), *rim], (x, 0, z), BRASS, "-y", 28)
        shapes.lathe(
            [(radius + 0.023, 0), (radius + 0.022, 0.015), (radius + 0.012, 0.022)],
            (x, 0, z),
            BRASS,
            "-y",
            reeds=20,
        )
        shapes.lathe([(radius + 0.002, 0), (0, 0)], (x, y + 0.001, z), SOOT, "-y")
        caption = layout.BUTTON_CAPTIONS[name]
        plaque = outlines.rounded(caption.grown(-0.004), 0.012, 1)
        shapes.slab(plaque, -0.012, 0, DARK_ENAMEL)
        shapes.bead(plaque, -0.011, 0.0035, BRASS)
        at = (x, -0.012, caption.centre[1])
        lettering.text(name.upper(), at, 0.031, IVORY, 0.002, spacing=1.18, stretch=1.2)


def _lever_hub() -> None:
    x, y, z = layout.LEVER_PIVOT
    housing = [(0.125, 0), (0.125, 0.026), (0.105, 0.032), (0.1, 0.046), (0.07, 0.05), (0, 0.05)]
    shapes.lathe(housing, (0.552, y, z), BRASS, "x", reeds=14)
    stage.point_light((0.75, -0.15, z + 0.1), "#ffe0b0", 0.8, 0.06)
    shapes.lathe([(0.062, 0), (0.062, 0.01), (0, 0.01)], (0.6, y, z), RED_ENAMEL, "x")
    shapes.lathe([(0.022, 0), (0.022, 0.03)], (x - 0.03, y, z), CHROME, "x")


def _flank() -> None:
    """Speed lines above and below a clover, between a shell and a row of vents."""
    z = layout.LEVER_PIVOT[2]
    for lift in (-0.3, -0.27, -0.24, 0.24, 0.27, 0.3):
        shapes.wire([(-0.315, z + lift), (0.315, z + lift)], 0, 0.006, BRASS)
    medallion = outlines.circle((0, z), 0.115)
    shapes.slab(medallion, -0.004, 0.001, DARK_ENAMEL, bevel=0)
    shapes.bead(medallion, -0.003, 0.007, BRASS)
    ornaments.clover((0, -0.004, z), 0.085, BRASS)
    tympanum = outlines.arch(Rect(-0.25, 1.6, 0.25, 1.84), 0.22, 20)
    shapes.slab(tympanum, -0.003, 0.001, RED_ENAMEL, bevel=0)
    shapes.bead(tympanum, -0.002, 0.006, BRASS)
    ornaments.fan((0, -0.004, 1.612), (0.2, 0.185), (0, 180), 13, BRASS)
    for x in np.linspace(-0.2, 0.2, 9):
        shapes.block(Rect.around(x, 0.845, 0.022, 0.1), -0.002, 0.001, SOOT, 0)


def build() -> None:
    _body()
    marquee.build()
    _meters()
    _reel_window()
    _pay_table()
    _buttons()
    tray.build()
    for side in (-1, 1):
        _column(side * _COLUMN_X)
        _foot(side)
        with stage.on_side(side, side * 0.55, 0.385):
            _flank()
    _lever_hub()
    stand.build()
