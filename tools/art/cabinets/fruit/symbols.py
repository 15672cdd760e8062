"""The three symbols that Fruit Fair adds to those of the Clover Pit."""

import numpy as np

from tools.art.files import TEXTURES
from tools.art.icons.palette import DEEP_GREEN, GOLD, GREEN, INK, RED, VIOLET, candy
from tools.art.kit import darkroom, outlines, shapes, stage
from tools.art.kit.materials import Finish
from tools.art.steps import icons

_SIZE = 384


def grape() -> None:
    with stage.placed(turn=(0, 16, 0)):
        for row, count in enumerate((3, 4, 3, 2, 1)):
            for place in range(count):
                x = (place - (count - 1) / 2) * 0.41
                y = 0.55 * x * x - 0.1 * (2 - abs(row - 2))
                shapes.ball((x, y, 0.5 - 0.335 * row), 0.255, VIOLET, 28)
        stalk = outlines.bezier((0, 0.55), (-0.04, 0.95), (-0.3, 1.05))
        shapes.wire(stalk, 0.1, 0.065, candy("#7a4418"), 3)
        blade = outlines.bezier((0, 0), (0.35, -0.45), (0.88, 0))[:-1]
        blade += outlines.bezier((0.88, 0), (0.3, 0.45), (0, 0))[:-1]
        with stage.placed((0.0, -0.3, 0.78), (0, -14, 0)):
            shapes.pillow(blade, (0.4, 0), 0, 0.12, GREEN, steps=6)
            shapes.wire([(0.04, 0), (0.4, 0.01), (0.66, 0)], -0.112, 0.016, DEEP_GREEN)


def bell() -> None:
    brass = candy("#ffb412", 0.55)
    flare = outlines.bezier((0.86, -0.5), (0.52, -0.3), (0.5, 0.25))
    profile = [*flare[:-1], *outlines.arc((0, 0.25), (0.5, 0.52), 0, 90, 10)]
    with stage.placed(turn=(-17, -14, 0)):
        shapes.lathe(profile, (0, 0, 0), brass, sides=48)
        shapes.lathe(
            outlines.arc((0.84, -0.56), (0.085, 0.085), -180, 180, 12), (0, 0, 0), GOLD, sides=48
        )
        shapes.lathe(
            outlines.arc((0.575, -0.16), (0.04, 0.06), -120, 120, 8), (0, 0, 0), RED, sides=48
        )
        shapes.lathe([(0, -0.55), (0.82, -0.56)], (0, 0, 0), INK, sides=48)
        shapes.ball((0.05, -0.25, -0.72), 0.21, RED, 28)
        shapes.wire(outlines.arc((0, 0.87), (0.16, 0.16), -60, 240, 20), 0, 0.06, GOLD, 4)


def diamond() -> None:
    """A brilliant from the side. Each facet has its own colour, as if light had split in it."""
    table = [(x, -0.2 + 0.3 * x * x, 0.72) for x in (-0.56, -0.2, 0.2, 0.56)]
    girdle = [(x, -0.5 + 0.5 * x * x, 0.22) for x in (-1, -0.52, 0, 0.52, 1)]
    point = (0, 0, -0.95)
    facets = [(girdle[n], girdle[n + 1], table[n]) for n in range(4)]
    facets += [(table[n], girdle[n + 1], table[n + 1]) for n in range(3)]
    facets += [(girdle[n], point, girdle[n + 1]) for n in range(4)]
    shades = "28a8f4 1890e8 0c84e8 0660cc 58c8ff 7adcff 34b4fa 1894f0 48c4ff 0c78e4 0248c8"
    edge = Finish("#e8fbff", 0.3, glow=0.5)
    for (first, second, third), shade in zip(facets, shades.split(), strict=True):
        finish = Finish(f"#{shade}", 0.25, specular=0.15, glow=0.22)
        shapes.skin(np.array([[first, second], [third, third]]), finish, closed=False)
        for start, end in ((first, second), (second, third), (third, first)):
            shapes.tube([start, end], 0.014, edge)
    glint = outlines.star((-0.36, 0.3), 0.36, 0.06, 4)
    shapes.slab(glint, -0.62, -0.6, Finish("#ffffff", glow=2), bevel=0)


def render(draft: bool) -> None:
    for model in (grape, bell, diamond):
        picture = icons.photograph(model, _SIZE, draft)
        darkroom.save(picture, TEXTURES / "symbols" / f"{model.__name__}.png", colours=256)
