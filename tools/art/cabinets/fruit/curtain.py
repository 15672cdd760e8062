"""The curtain that the game draws across the stage: its left half, as a sprite."""

import numpy as np

from tools.art.cabinets.fruit.measurements import STAGE
from tools.art.cabinets.fruit.paints import CURTAIN, GILT
from tools.art.files import TEXTURES
from tools.art.kit import camera, darkroom, shapes, stage
from tools.art.kit.space import Rect, View

_PIXELS_A_METRE = 560
_FOLDS = 7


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


def render(draft: bool) -> None:
    half = Rect(-STAGE.width / 2, -STAGE.height / 2, 0, STAGE.height / 2)
    stage.clear("#ffb090", 0.2)
    _cloth(half)
    stage.spot_light((1.15, -0.8, 0.5), (-0.05, 0, -0.04), "#ffe2bc", 120, 50)
    stage.panel_light((-0.2, -0.25, -0.55), (-0.2, 0, -0.1), "#ffb060", 0.9, (0.9, 0.05))
    camera.frame(View((0, -3.2, 0), half), 0)
    size = (round(side * _PIXELS_A_METRE) for side in (half.width, half.height))
    light = camera.render(*size, 4 if draft else 16, transparent=True)
    darkroom.save(darkroom.develop(light), TEXTURES / "fruit" / "curtain.png")
