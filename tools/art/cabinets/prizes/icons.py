"""Icons for what the counter takes and sells."""

from tools.art.cabinets.prizes import toys
from tools.art.files import TEXTURES
from tools.art.icons.palette import CLAY, GOLD, INK, ORANGE, RED, SILVER, WHITE, candy
from tools.art.kit import darkroom, ornaments, outlines, shapes, stage
from tools.art.kit.materials import Finish
from tools.art.kit.space import Rect
from tools.art.steps.icons import photograph

_SIZE = 144


def ticket() -> None:
    notch = outlines.arc((1, 0), (0.2, 0.2), 270, 90, 8)
    edge = outlines.symmetric([(0.9, -0.6), (1, -0.5), *notch, (1, 0.5), (0.9, 0.6)])
    with stage.placed(turn=(0, -24, 0)):
        shapes.slab(edge, -0.05, 0.05, ORANGE, 0.03)
        shapes.bead(outlines.rounded(Rect(-0.66, -0.44, 0.66, 0.44), 0.1), -0.05, 0.045, WHITE)
        ornaments.clover((0, -0.06, 0), 0.38, WHITE)


def trophy() -> None:
    with stage.placed(turn=(8, 0, 0), scale=2):
        toys.trophy(GOLD, CLAY)
        shapes.pillow(outlines.star((0, 0.76), 0.15, 0.065), (0, 0.76), -0.3, 0.04, WHITE, 1)


def record() -> None:
    vinyl = Finish("#26242e", 0.28)
    shapes.lathe([(1, -0.04), (1, 0), (0, 0)], (0, 0, 0), vinyl, "-y", 48)
    for radius in (0.55, 0.69, 0.83, 0.97):
        shapes.bead(outlines.circle((0, 0), radius, 48), 0, 0.022, vinyl)
    for start in (105, 285):
        for radius in (0.62, 0.76):
            shapes.wire(outlines.arc((0, 0), (radius, radius), start, start + 50), 0, 0.025, WHITE)
    shapes.pillow(outlines.circle((0, 0), 0.42), (0, 0), -0.01, 0.04, RED)
    shapes.bead(outlines.circle((0, 0), 0.3), -0.04, 0.025, GOLD)
    shapes.ball((0, -0.04, 0), 0.075, INK)


def paint_pot() -> None:
    """Pale all over, so that the game can tint it."""
    paint = candy("#ffffff")
    with stage.placed(turn=(20, 0, 0)):
        tin = [(0.76, 0), (0.76, 0.08), (0.72, 0.1), (0.72, 1.26), (0.79, 1.3), (0.79, 1.38)]
        shapes.lathe([*tin, (0.68, 1.38), (0.68, 1.3)], (0, 0, 0), candy("#7c7c84", 0.6), sides=40)
        shapes.lathe([(0.7, 1.34), (0, 1.38)], (0, 0, 0), paint, sides=40)
        for angle, length in ((-132, 0.35), (-112, 0.8), (-92, 0.3), (-72, 0.55), (-52, 0.22)):
            x, y = outlines.polar((0, 0), 0.74, angle)
            shapes.tube([(x, y, 1.34), (x, y, 1.3 - length)], 0.125, paint, 4)
            for z in (1.34, 1.3 - length):
                shapes.ball((x, y, z), 0.135, paint)
        shapes.wire(outlines.arc((0, 1.15), (0.86, 0.8), 0, 180), 0.15, 0.045, SILVER, 2)


def render(draft: bool) -> None:
    for model in (ticket, trophy, record, paint_pot):
        path = TEXTURES / "prizes" / f"{model.__name__}.png"
        darkroom.save(photograph(model, _SIZE, draft), path, colours=256)
