"""The four fruits, at the size of their Bullet bodies."""

import math

import numpy as np

from tools.art.icons.palette import DEEP_GREEN, GREEN, RED, candy
from tools.art.kit import export, miniature, outlines, shapes, stage
from tools.art.kit.materials import Finish
from tools.art.kit.space import Vec

_BARK = Finish("#5a3010", 0.6)
_TRIANGLES, _LINE_TRIANGLES = 190, 110
_LINE = 0.04  # The outline's width.


def _leaf(at: Vec, turn: float, length: float) -> None:
    blade = outlines.bezier((0, 0), (0.4, -0.46), (1, 0))[:-1]
    blade += outlines.bezier((1, 0), (0.35, 0.46), (0, 0))[:-1]
    with stage.placed(at, (0, turn, 0), length):
        shapes.pillow(blade, (0.42, 0), 0, 0.12, GREEN, steps=6)
        shapes.wire([(0.04, 0), (0.42, 0.01), (0.74, 0)], -0.112, 0.022, DEEP_GREEN)


def cherry() -> None:
    berry = [*outlines.arc((0, 0), (0.25, 0.24), -90, 62, 16), (0.07, 0.21), (0, 0.17)]
    for x, y, z in ((-0.19, 0.12, -0.1), (0.19, -0.14, -0.17)):
        with stage.placed((x, y, z), (22, -40 * x, 0)):
            shapes.lathe(berry, (0, 0, 0), RED, sides=32)
        stalk = outlines.bezier((x * 0.85, z + 0.16), (x * 0.8, 0.26), (0.07, 0.42))
        shapes.wire(stalk, y - 0.07, 0.028, candy("#6f9a1c"), 3)
    _leaf((0.07, -0.25, 0.4), 170, 0.42)


def lemon() -> None:
    along = np.linspace(-1, 1, 41)
    body = 0.335 * np.sqrt((1 - (along / 0.86) ** 2).clip(0))
    nubs = 0.1 * np.sqrt(1 - along**8)
    profile = list(zip((body**4 + nubs**4) ** 0.25, along * 0.5, strict=True))
    peel = Finish("#f2ee14", 0.3, specular=0.4, ripple=0.012, glow=0.06)
    shapes.lathe(profile, (0, 0, 0), peel, "x", sides=36)
    shapes.ball((-0.48, -0.02, 0), 0.05, candy("#6f9a1c"))


def orange() -> None:
    profile = [*outlines.arc((0, 0), (0.4, 0.385), -90, 78, 24), (0, 0.36)]
    with stage.placed(turn=(26, 0, 0)):
        peel = Finish("#ff8200", 0.28, specular=0.22, ripple=0.02, glow=0.08)
        shapes.lathe(profile, (0, 0, 0), peel, sides=40)
        shapes.ball((0, 0, 0.37), 0.045, _BARK)
    _leaf((0.01, -0.36, 0.33), -12, 0.42)


def banana() -> None:
    def length(start: float, end: float, finish: Finish) -> None:
        rings = []
        for along in np.linspace(start, end, 28):
            bend = along * 1.08
            girth = max(0.042, 0.17 * max(0.0, 1 - abs(along) ** 3.2) ** 0.7)
            girth *= start < along < end
            rings.append(
                [
                    (
                        (0.54 + girth * math.cos(turn)) * math.sin(bend),
                        girth * math.sin(turn),
                        0.42 - (0.54 + girth * math.cos(turn)) * math.cos(bend),
                    )
                    for turn in np.linspace(0.3, 0.3 - 2 * math.pi, 7, endpoint=False)
                ]
            )
        shapes.skin(rings, finish, crease=40)

    length(-1.04, 1.04, Finish("#ffc21a", 0.36, specular=0.35, stain=0.08, glow=0.05))
    length(-1.1, -0.95, _BARK)
    length(0.93, 1.3, Finish("#7d7a1c", 0.5))


def write() -> None:
    """They keep their size and their origin, which is their body's."""
    for model in (cherry, lemon, orange, banana):
        original = miniature.built(model)
        mesh = miniature.miniature(model.__name__, original, _TRIANGLES, all_round=True)
        mesh = miniature.outlined(mesh, original, _LINE_TRIANGLES, _LINE)
        export.write_model(f"props/fruit/{model.__name__}", [mesh])
