"""Walnut cupboards that raise a cabinet or a showcase to playing height."""

from tools.art.kit import ornaments, outlines, shapes, stage
from tools.art.kit.space import Rect
from tools.art.scene.palette import BRASS, DARK_ENAMEL, OLD_BRASS, WALNUT, WALNUT_ACROSS


def cupboard(front: Rect, depth: float, doors: int) -> list[Rect]:
    """Build one that fills `front`, and return its door panels."""
    x0, _, x1, top = front
    y = -0.02
    shapes.box((x0, y, 0.1), (x1, depth, top - 0.03), WALNUT)
    for reach, low, high in (
        (0.04, top - 0.034, top),
        (0.02, top - 0.06, top - 0.034),
        (0.02, 0.06, 0.13),
    ):
        corner = (x0 - reach, y - reach * 1.8, low)
        shapes.box(corner, (x1 + reach, depth, high), WALNUT_ACROSS, 0.01)
    shapes.wire([(x0 - 0.02, 0.132), (x1 + 0.02, 0.132)], y - 0.026, 0.005, OLD_BRASS)
    bun = [(0.022, 0), (0.036, 0.015), (0.04, 0.035), (0.028, 0.052), (0.034, 0.062)]
    for x in (x0 + 0.03, x1 - 0.03):
        for foot_y in (0.0, depth - 0.05):
            shapes.lathe(bun, (x, foot_y, 0), OLD_BRASS, sides=14)
        shapes.lathe([(0.028, 0.13), (0.028, top - 0.06)], (x, y, 0), WALNUT, reeds=9)
        for z in (0.135, top - 0.085):
            shapes.lathe([(0.03, 0), (0.034, 0.012), (0.03, 0.024)], (x, y, z), OLD_BRASS, sides=14)
    for side, x in ((-1, x0), (1, x1)):
        with stage.on_side(side, x, (depth + 0.03) / 2):
            panel = Rect(0.08 - depth / 2, 0.185, depth / 2 - 0.08, top - 0.11)
            ornaments.frame(outlines.corners(panel), 0, 0.022, WALNUT_ACROSS)
            shapes.bead(outlines.rounded(panel.grown(-0.02), 0.025, 1), 0, 0.003, BRASS)
    width = (front.width - 0.14) / doors
    panels = [
        Rect(x0 + 0.07 + width * door, 0.15, x0 + 0.07 + width * (door + 1), top - 0.075).grown(
            -0.035
        )
        for door in range(doors)
    ]
    for panel in panels:
        ornaments.frame(outlines.corners(panel), y, 0.022, WALNUT_ACROSS)
        shapes.bead(outlines.rounded(panel.grown(-0.02), 0.025, 1), y, 0.003, BRASS)
    return panels


def build() -> None:
    for panel in cupboard(Rect(-0.6, 0, 0.6, 0.72), 0.78, doors=2):
        x, z = panel.centre
        diamond = outlines.star((x, z), 0.165, 0.13, points=2)
        shapes.slab(diamond, -0.025, -0.019, DARK_ENAMEL)
        shapes.bead(diamond, -0.024, 0.005, BRASS)
        ornaments.clover((x, -0.026, z), 0.062, BRASS)
        shapes.ball((0.045 if x > 0 else -0.045, -0.05, z + 0.05), 0.013, BRASS)
