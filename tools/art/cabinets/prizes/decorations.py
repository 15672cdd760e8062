"""The decorations that the counter sells. Each is modelled about x = 0, with its foot at z = 0."""

from itertools import pairwise

import numpy as np
from PIL import Image

from tools.art.cabinets.prizes.toys import CREAM
from tools.art.kit import ornaments, outlines, shapes, stage
from tools.art.kit.materials import Finish, Picture, glowing
from tools.art.kit.space import Rect
from tools.art.scene.palette import BRASS, CHROME, IRON, OLD_BRASS, SOOT, WALNUT


def _lit_from_within(colour: str, rect: Rect) -> Finish:
    """Liquid that is brightest in the middle of `rect`."""

    def paint() -> Image.Image:
        z, x = np.mgrid[-1:1:64j, -1:1:64j]
        light = np.exp(-1.3 * (x * x + z * z))[..., None] ** (1.5, 1.2, 0.7)
        return Image.fromarray((light * list(bytes.fromhex(colour[1:]))).astype(np.uint8))

    return Finish(colour, 0.1, specular=0.3, glow=1.0, picture=Picture(paint, rect))


def _plant_stand(height: float) -> None:
    foot = [(0.13, 0), (0.13, 0.025), (0.06, 0.05), (0.025, 0.11), (0.045, 0.22), (0.02, 0.34)]
    neck = [(0.018, -0.16), (0.034, -0.12), (0.02, -0.07), (0.125, -0.025), (0.125, 0), (0, 0)]
    shapes.lathe(foot + [(radius, height + z) for radius, z in neck], (0, 0, 0), WALNUT)
    for radius, z in ((0.131, 0.008), (0.024, 0.34), (0.126, height - 0.02)):
        shapes.lathe([(radius, 0), (radius + 0.005, 0.008), (radius, 0.016)], (0, 0, z), BRASS)


def potted_clover() -> None:
    pot = [(0.1, 0), (0.11, 0.02), (0.095, 0.04), (0.15, 0.16), (0.16, 0.27), (0.14, 0.31)]
    shapes.lathe([*pot, (0.17, 0.33), (0.15, 0.345)], (0, 0, 0), BRASS, reeds=14)
    shapes.lathe([(0.15, 0.32), (0, 0.33)], (0, 0, 0), SOOT)
    random = np.random.default_rng(5)
    heads = ((0, 1.08), (-0.13, 0.92), (0.13, 0.88), (-0.02, 0.76), (-0.15, 0.64), (0.15, 0.62))
    for index, (x, z) in enumerate((*heads, (0.02, 0.52), (-0.12, 0.43), (0.14, 0.42))):
        y = 0.08 - 0.022 * index
        stalk = outlines.bezier((x * 0.2, 0.32), (x * 0.2, z * 0.85), (x, z))
        shapes.wire(stalk, y + 0.02, 0.005, Finish("#4c9a28"))
        leaf = Finish(("#12a63c", "#0c8034", "#34b838")[index % 3], 0.4, specular=0.2)
        with stage.placed((x, y, z), tuple(random.uniform(-22, 22, 3))):
            ornaments.clover((0, 0, 0), 0.115 - 0.004 * index, leaf)


def lava_lamp() -> None:
    _plant_stand(0.8)
    shapes.lathe([(0.09, 0), (0.045, 0.1), (0.085, 0.19)], (0, 0, 0.8), CHROME)
    glass = _lit_from_within("#c030e0", Rect.around(0, 1.02, 0.2, 0.8))
    shapes.lathe([(0.085, 0), (0.084, 0.04), (0.042, 0.32)], (0, 0, 0.99), glass)
    shapes.lathe([(0.044, 0), (0.03, 0.075), (0, 0.076)], (0, 0, 1.31), CHROME)
    for x, z, radius in (
        (0, 1.0, 0.055),
        (0.02, 1.06, 0.024),
        (-0.015, 1.15, 0.03),
        (0.008, 1.25, 0.018),
    ):
        wax = shapes.ball((0, 0, 0), radius, glowing("#ff6010", 1.9))
        wax.location, wax.scale = (
            (x, -0.088 + (z - 1) * 0.13, z + 0.012),
            (1, 0.3, 0.6 if z == 1 else 1.25),
        )
    stage.point_light((0, -0.16, 1.0), "#ff7040", 0.5)


def goldfish() -> None:
    _plant_stand(0.72)
    centre, radius = (0, 0.845), 0.145
    water = outlines.arc(centre, (radius, radius), 150, 390, 24)
    water = [(x, max(z, 0.725)) for x, z in water]
    shapes.pillow(
        water, centre, 0, 0.03, _lit_from_within("#2cc0d8", Rect.around(*centre, 0.3, 0.34))
    )
    rim = [(x, max(z, 0.725)) for x, z in outlines.arc(centre, (radius, radius), 125, 415, 28)]
    shapes.wire([*rim, rim[0]], 0, 0.004, Finish("#78a8c0", 0.15, metallic=1, glow=0.12))
    shapes.wire(
        outlines.arc(centre, (0.12, 0.12), 160, 200, 6), -0.04, 0.005, glowing("#ffffff", 0.9)
    )
    for x in np.linspace(-0.07, 0.07, 8):
        shapes.ball((x, -0.025, 0.738), 0.014, CREAM, 8)
    for x, top in ((0.06, 0.87), (0.08, 0.83)):
        weed = [(x + 0.008 * np.sin(z * 90), z) for z in np.linspace(0.74, top, 12)]
        shapes.wire(weed, -0.028, 0.005, Finish("#18b040", glow=0.3))
    scales = Finish("#ff5a04", 0.3, glow=0.3)
    body = outlines.arc((-0.025, 0.84), (0.048, 0.032), 0, 360, 16)[:-1]
    shapes.pillow(body, (-0.025, 0.84), -0.04, 0.015, scales)
    for fin in (
        [(0.01, 0.84), (0.062, 0.808), (0.05, 0.84), (0.062, 0.872)],
        [(-0.04, 0.865), (0, 0.86), (-0.005, 0.888)],
    ):
        shapes.slab(fin, -0.04, -0.036, scales, 0)
    shapes.ball((-0.052, -0.054, 0.848), 0.006, SOOT, 8)


def mirror_ball() -> None:
    random = np.random.default_rng(2)
    tints = ("#f4f4ff", "#9aa4c8", "#565c80", "#303450", "#c8d0f0", "#ff9ad0", "#8ae0ff")
    radius, step = 0.17, np.radians(12)
    shapes.ball((0, 0, radius), radius * 0.98, SOOT, 24)
    for up in np.arange(-7, 8) * step:
        count = max(3, round(15 * np.cos(up)))
        for around in (np.arange(count) + 0.5) * np.pi / count:
            across, tall = 0.45 * np.pi / count, 0.45 * step
            rows = [
                [
                    radius
                    * np.array((-np.cos(a) * np.cos(b), -np.sin(a) * np.cos(b), 1 + np.sin(b)))
                    for a in (around - across, around + across)
                ]
                for b in (up - tall, up + tall)
            ]
            flash = 3.5 if random.random() < 0.035 else 0.3 + 0.25 * round(np.sin(up + 0.2), 1)
            shapes.skin(rows, Finish(random.choice(tints), 0.25, metallic=1, glow=flash), False)
    for z in np.arange(2 * radius, 0.62, 0.022):
        shapes.ball((0, 0, z), 0.008, OLD_BRASS, 6)


def neon_moon() -> None:
    outer = outlines.arc((0, 0.28), (0.27, 0.27), 70, 330, 24)
    inner = outlines.bezier(outer[-1], (-0.26, 0.13), outer[0], 16)
    shapes.wire(outer + inner[1:], 0, 0.011, glowing("#ffd050", 3.5))
    for centre, size in (((0.17, 0.36), 0.085), ((0.34, 0.5), 0.055)):
        star = outlines.star(centre, size, size * 0.36, 4)
        shapes.wire([*star, star[0]], 0, 0.008, glowing("#28a8ff", 4))


def bunting() -> None:
    colours = ("#e02028", "#fff0d4", "#18a058", "#ffc020", "#2070d8")
    cord = outlines.bezier((-1.0, 0.56), (0, -0.1), (1.0, 0.56), 32)
    shapes.wire(cord, 0, 0.006, CREAM)
    for x, z in (cord[0], cord[-1]):
        shapes.ball((x, 0, z), 0.022, IRON)
    for index, (left, right) in enumerate(pairwise(outlines.spaced(cord, 12))):
        x, z = np.add(left, right) / 2
        tip = (x + 0.5 * (right[1] - left[1]), z - 0.22)
        cloth = Finish(colours[index % len(colours)], 0.8, specular=0.1)
        shapes.pillow([left, tip, right], (x, z - 0.06), 0, 0.02, cloth, 2)
