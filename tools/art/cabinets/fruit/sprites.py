"""What the game draws over the cabinet: the curtain, the showcard and the number reels' digits."""

from functools import partial

import numpy as np

from tools.art.cabinets.fruit import trims
from tools.art.cabinets.fruit.measurements import STAGE
from tools.art.cabinets.fruit.paints import CANVAS_WHITE, CURTAIN, GILT, NAVY, RED_ACROSS, ROPE, SEA
from tools.art.files import TEXTURES
from tools.art.icons.palette import candy
from tools.art.kit import camera, darkroom, lettering, ornaments, outlines, shapes, stage
from tools.art.kit.space import Rect, View
from tools.art.steps import icons

_PIXELS_A_METRE = 560
_FOLDS = 7
_CARD = Rect.around(0, -0.02, 0.68, 0.5)
_CARD_PICTURE = Rect(-0.4, -0.34, 0.4, 0.4)
_DIGIT_COLOURS = ("#8a93a6", "#1878f5", "#12b634", "#e00612")


def _cloth(half: Rect) -> None:
    across = np.linspace(0, 1, 141)
    down = np.linspace(1, 0, 41)[:, None]
    sway = 0.5 * down * np.sin(across * 11 + 1) + 0.35 * np.sin(across * 17)
    depth = -(0.03 + 0.016 * down) * np.abs(np.sin(np.pi * _FOLDS * across + sway)) ** 0.9
    xs = np.broadcast_to(half.x0 - 0.01 + across * (half.width + 0.02), depth.shape)
    zs = np.broadcast_to(half.z1 + 0.02 - down * (half.height + 0.04), depth.shape)
    shapes.skin(np.dstack([xs, depth, zs]), CURTAIN, closed=False, crease=80)
    hem = list(zip(xs[0], depth[2] - 0.003, strict=True))
    for lift, radius in ((0.048, 0.0045), (0.068, 0.002)):
        shapes.tube([(x, y, half.z0 + lift) for x, y in hem], radius, GILT)
    for x, y in hem[::2]:
        shapes.tube([(x, y, half.z0 + 0.046), (x, y - 0.002, half.z0)], 0.0028, GILT)
    shapes.wire([(half.x1 - 0.004, half.z0), (half.x1 - 0.004, half.z1)], -0.03, 0.003, CURTAIN)


def _shoot(rect: Rect, name: str, draft: bool) -> None:
    camera.frame(View((0, -3.2, 0), rect), 0)
    width, height = (round(side * _PIXELS_A_METRE) for side in (rect.width, rect.height))
    light = camera.render(width, height, 4 if draft else 12, transparent=True)
    picture = darkroom.bled(darkroom.develop(light))
    darkroom.save(picture, TEXTURES / "fruit" / f"{name}.png", colours=256)


def curtain(draft: bool) -> None:
    """Its left half. The game mirrors it."""
    half = Rect(-STAGE.width / 2, -STAGE.height / 2, 0, STAGE.height / 2)
    stage.clear("#ffb090", 0.2)
    _cloth(half)
    stage.spot_light((1.15, -0.8, 0.5), (-0.05, 0, -0.04), "#ffe2bc", 120, 50)
    stage.panel_light((-0.2, -0.25, -0.55), (-0.2, 0, -0.1), "#ffb060", 0.9, (0.9, 0.05))
    _shoot(half, "curtain", draft)


def showcard(draft: bool) -> None:
    """A blank board on two ropes, for a minigame's result."""
    stage.clear("#ffe0c0", 0.35)
    face = outlines.rounded(_CARD, 0.04)
    shapes.slab(face, 0, 0.01, NAVY, bevel=0)
    border = [(0.04, 0.01), (0.04, -0.012), (0.004, -0.016), (0, 0)]
    shapes.moulding(face, border, RED_ACROSS)
    ornaments.frame(outlines.rounded(_CARD.grown(-0.004), 0.038), -0.008, 0.011, GILT)
    shapes.bead(face, -0.012, 0.005, GILT, offset=0.04)
    track = outlines.rounded(_CARD.grown(0.022), 0.06)
    for x, z in outlines.spaced([*track, track[0]], 45)[1:]:
        shapes.ball((x, -0.014, z), 0.008, CANVAS_WHITE, 10)
    for side in (-1, 1):
        shapes.wire([(side * 0.26, _CARD.z1 + 0.03), (side * 0.26, 0.45)], 0, 0.006, ROPE, 2)
        trims.star((side * 0.29, 0, _CARD.z1 - 0.058), 0.022, SEA)
    stage.panel_light((-0.8, -1.4, 1.2), (0, 0, 0), "#ffe6c4", 34, (1.3, 0.9))
    _shoot(_CARD_PICTURE, "showcard", draft)


def _digit(number: int) -> None:
    finish = candy(_DIGIT_COLOURS[number])
    lettering.text(str(number), (0, 0, 0), 1.8, finish, 0.2, 0.08, 0.02, stretch=1.25)


def digits(draft: bool) -> None:
    """With a margin, since they are seen through round holes."""
    for number in range(len(_DIGIT_COLOURS)):
        picture = icons.photograph(partial(_digit, number), 136, draft)
        padded = np.pad(picture, ((12, 12), (12, 12), (0, 0)))
        darkroom.save(padded, TEXTURES / "fruit" / f"number_{number}.png")
