"""The decorations that the counter sells. Each is modelled about x = 0, with its foot at z = 0."""

from itertools import pairwise

import numpy as np

from tools.art.hall import neon, parts
from tools.art.hall.surfaces import BLACK_IRON, BRIGHT_BRASS, TURNED_OAK
from tools.art.kit import ornaments, outlines, shapes, stage
from tools.art.kit.materials import Finish, glowing
from tools.art.kit.space import Outline
from tools.art.scene.palette import SOOT

_CREAM = Finish("#fff0d4", 0.6)
_STEEL = Finish("#c0c4d0", 0.35, metallic=1)


def _vessel(profile: Outline, liquid: Finish) -> None:
    """Turned inside out: only its far wall is drawn, so what floats in it shows from any side."""
    glass = parts.turned(profile[::-1], (0, 0, 0), liquid, 14)
    glass["inside_out"], glass.visible_shadow = True, False


def _mat(radius: float) -> None:
    """The floor's light is baked without the decorations, so this stands in for a shadow."""
    parts.turned([(radius, 0.004), (0, 0.004)], (0, 0, 0), Finish("#1c1012", 1, specular=0), 14)


def plant_stand(height: float) -> None:
    _mat(0.19)
    foot = [(0.16, 0), (0.15, 0.03), (0.06, 0.05), (0.025, 0.11), (0.045, 0.22), (0.02, 0.34)]
    neck = [(0.018, -0.16), (0.034, -0.12), (0.02, -0.07), (0.14, -0.025), (0.14, 0), (0, 0)]
    parts.turned(foot + [(radius, height + z) for radius, z in neck], (0, 0, 0), TURNED_OAK)
    parts.turned([(0.143, -0.022), (0.143, -0.004)], (0, 0, height), BRIGHT_BRASS)


def potted_clover() -> None:
    _mat(0.16)
    pot = [(0.12, 0), (0.095, 0.04), (0.15, 0.16), (0.16, 0.27), (0.14, 0.31), (0.17, 0.335)]
    parts.turned([*pot, (0.15, 0.345), (0.14, 0.32)], (0, 0, 0), BRIGHT_BRASS, 12)
    parts.turned([(0.15, 0.32), (0, 0.33)], (0, 0, 0), SOOT)
    random = np.random.default_rng(5)
    heads = ((0, 1.08), (-0.13, 0.92), (0.13, 0.88), (-0.02, 0.76), (-0.15, 0.64), (0.15, 0.62))
    for index, (x, z) in enumerate((*heads, (0.02, 0.52), (-0.12, 0.43), (0.14, 0.42))):
        y = 0.12 - 0.034 * index
        stalk = outlines.bezier((0.2, 0.32), (0.2, z * 0.85), (1, z), 4)
        parts.rod([(x * out, y * out, up) for out, up in stalk], 0.006, Finish("#4c9a28"), 3)
        green = Finish(("#12a63c", "#0c8034", "#34b838")[index % 3], 0.4, specular=0.2)
        lean = np.add(random.uniform(-18, 18, 3), (-15, 0, 200 * x))
        with stage.placed((x, y, z), tuple(lean)):
            for leaf in ornaments.clover_leaves((0, 0), 0.12 - 0.004 * index, 12):
                for outline, swell in ((leaf, 0.02), (leaf[::-1], -0.004)):
                    half = shapes.pillow(outline, tuple(np.mean(leaf, 0)), 0, swell, green, 1)
                    half.data.shade_smooth()


def lava_lamp() -> None:
    parts.turned([(0.095, 0), (0.045, 0.1), (0.085, 0.19), (0, 0.19)], (0, 0, 0), _STEEL, 14)
    _vessel(
        [(0.085, 0.19), (0.084, 0.24), (0.065, 0.38), (0.042, 0.51)], Finish("#9018c8", glow=0.6)
    )
    parts.turned([(0, 0.51), (0.044, 0.51), (0.03, 0.585), (0, 0.586)], (0, 0, 0), _STEEL, 14)
    blobs = ((0, 0.2, 0.066, 0.5), (0.025, 0.28, 0.026, 1.2), (-0.016, 0.36, 0.032, 1.35))
    for x, z, radius, stretch in (*blobs, (0.008, 0.455, 0.018, 1.2)):
        profile = outlines.arc((0, z), (radius, radius * stretch), -90, 90, 5)
        parts.turned(profile, (x, 0, 0), glowing("#ff6010", 1.7), 8).visible_shadow = False
    stage.point_light((0, 0, 0.27), "#ff7090", 0.5, 0.02)


def goldfish() -> None:
    centre, radius = (0, 0.14), 0.17
    _vessel(outlines.arc(centre, (radius, radius), -55, 30, 5), Finish("#1890b0", glow=0.4))
    _vessel(outlines.arc(centre, (radius, radius), 30, 52, 2), Finish("#405c70", glow=0.15))
    for ring, z, colour in ((0.148, 0.225, "#80e0f0"), (0.106, 0.275, "#c8e8f8")):
        rim = [(x, y, z) for x, y in parts.closed(outlines.circle((0, 0), ring, 14))]
        parts.rod(rim, 0.004, Finish(colour, glow=0.4), 3)
    parts.turned([(0.098, 0), (0.125, 0.03), (0, 0.045)], (0, 0, 0), Finish("#d8b878"), 14)
    for x, y, top in ((0.07, 0.04, 0.18), (0.095, 0, 0.13), (-0.06, 0.06, 0.15)):
        weed = [(x + 0.008 * np.sin(z * 90), z) for z in np.linspace(0.03, top, 7)]
        parts.wire(weed, y, 0.007, Finish("#18b040", glow=0.2), 3)
    scales = Finish("#ff5a04", 0.4, glow=0.45)
    body = [(0, -0.058), (0.026, -0.04), (0.037, -0.01), (0.027, 0.025), (0.008, 0.052)]
    with stage.placed((-0.03, -0.03, 0.135)):
        shapes.lathe(body, (0, 0, 0), scales, "x", 8).scale.y = 0.6
        tail = [(0.04, 0), (0.1, -0.04), (0.085, 0), (0.1, 0.04)]
        for fin in (tail, [(-0.02, 0.03), (0.03, 0.02), (0.022, 0.058)]):
            shapes.slab(fin, -0.002, 0.002, scales, 0)
        for side in (-1, 1):
            shapes.ball((-0.035, side * 0.015, 0.008), 0.007, SOOT, 6)


def mirror_ball() -> None:
    random = np.random.default_rng(2)
    tints = ("#f4f4ff", "#9aa4c8", "#565c80", "#303450", "#c8d0f0", "#ff9ad0", "#8ae0ff")
    radius, step = 0.2, np.radians(15)
    shapes.ball((0, 0, radius), radius * 0.96, SOOT, 12)
    for up in np.arange(-5.5, 6) * step:
        count = max(4, round(24 * np.cos(up)))
        for around in np.arange(count) * 2 * np.pi / count:
            across, tall = 0.92 * np.pi / count, 0.46 * step
            rows = [
                [
                    radius * np.array((np.cos(a) * np.cos(b), np.sin(a) * np.cos(b), 1 + np.sin(b)))
                    for a in (around - across, around + across)
                ]
                for b in (up - tall, up + tall)
            ]
            flash = 3.5 if random.random() < 0.035 else 0.3 + 0.2 * round(np.sin(up), 1)
            shapes.skin(rows, Finish(random.choice(tints), 0.25, metallic=1, glow=flash), False)
    parts.turned([(0.03, 0), (0.02, 0.04), (0, 0.05)], (0, 0, 2 * radius - 0.005), BRIGHT_BRASS, 6)


def cord(foot: float, top: float) -> None:
    parts.wire([(0, foot), (0, top)], 0, 0.006, BLACK_IRON, 3)


def neon_moon() -> None:
    """On a board of night blue, which takes its glow."""
    centre = (0, 0.38)
    rings = [(0.38, -0.05), *((radius, 0) for radius in np.linspace(0.38, 0, 6))]
    shapes.lathe(rings, (0, 0, 0.38), Finish("#1c2458", 0.8, specular=0), "-y", 20)
    parts.frame(outlines.circle(centre, 0.37, 20), 0, 0.02, BRIGHT_BRASS)
    outer = outlines.arc(centre, (0.28, 0.28), 80, 320, 14)
    crescent = outer + outlines.bezier(outer[-1], (-0.27, 0.22), outer[0], 9)[1:]
    neon.tubes([crescent], -0.04, 0.014, "#ffb020")
    stars = (((0.12, 0.4), 0.09), ((0.22, 0.55), 0.05))
    strokes = [parts.closed(outlines.star(at, size, size * 0.36, 4)) for at, size in stars]
    neon.tubes(strokes, -0.04, 0.009, "#1888e0")
    stage.point_light((-0.17, -0.13, 0.33), "#ffd050", 3.5)
    stage.point_light((0.15, -0.1, 0.45), "#28a8ff", 1.5)


def bunting(flags: int = 9) -> None:
    colours = ("#e02028", "#fff0d4", "#18a058", "#ffc020", "#2070d8")
    half = flags * 0.11
    line = outlines.bezier(
        (-half, 0.22 + 0.22 * half), (0, 0.22 - 0.22 * half), (half, 0.22 + 0.22 * half), flags
    )
    parts.wire(line, 0, 0.007, _CREAM, 3)
    for index, (left, right) in enumerate(pairwise(line)):
        x, z = np.add(left, right) / 2
        flag = [left, (x + right[1] - left[1], z - 0.24), right]
        cloth = Finish(colours[index % len(colours)], 0.8, specular=0.1, glow=0.1)
        for outline, swell in ((flag, 0.02), (flag[::-1], -0.004)):
            shapes.pillow(outline, (x, z - 0.08), 0, swell, cloth, 1).data.shade_smooth()
