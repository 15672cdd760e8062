"""The Collector: an automaton in a top hat, with a cracked porcelain face and brass fingers."""

from collections.abc import Callable
from functools import partial

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from tools.art.cabinets.descent.measurements import EYE_RADIUS, EYES, HEAD, JOINTS, MOUTH, X
from tools.art.kit import ornaments, outlines, shapes, stage
from tools.art.kit.camera import Pixels
from tools.art.kit.materials import Finish, Picture
from tools.art.kit.space import Outline, Rect, Vec
from tools.art.scene.palette import BRASS, GOLD, RED_ENAMEL, SOOT

_FACE = Rect.around(X, HEAD[2], 0.26, 0.26)
_COAT = Finish("#18161c", 0.55, specular=0.25, stain=0.3, grain=(40, 40, 40))
_SILK = Finish("#121016", 0.3, specular=0.5)
_LINEN = Finish("#d8ccb4", 0.6)
_TEETH = Finish("#fff0cc", 0.3, glow=0.15)
# Each swelling of the face: across, up, width, height and depth, from the head's centre.
_FEATURES = (
    (0.036, 0.02, 0.021, 0.017, -0.016),  # eye socket
    (0.034, 0.047, 0.03, 0.009, 0.009),  # brow
    (0.054, -0.014, 0.018, 0.014, 0.016),  # cheekbone
    (0.0, 0.006, 0.007, 0.028, 0.011),  # bridge of the nose
    (0.0, -0.02, 0.011, 0.012, 0.018),  # its tip
    (0.0, -0.108, 0.016, 0.014, 0.012),  # chin
)
_HEIGHTS = (-0.128, -0.12, -0.095, -0.05, -0.01, 0.04, 0.1)
_HALF_WIDTHS = (0.001, 0.02, 0.044, 0.071, 0.084, 0.081, 0.074)


def _depth(x: Pixels, z: Pixels) -> Pixels:
    """The face's y at these offsets from the head's centre."""
    width = np.interp(z, _HEIGHTS, _HALF_WIDTHS)
    out = (0.035 + 0.5 * width) * np.sqrt((1 - (x / width) ** 2).clip(0))
    for across, up, wide, tall, deep in _FEATURES:
        for side in (-1, 1):
            out = out + deep * np.exp(-(((x - side * across) / wide) ** 2) - ((z - up) / tall) ** 2)
    y: Pixels = HEAD[1] - out
    return y


def _on_face(path: Outline, lift: float = 0.002) -> list[Vec]:
    x, z = np.array(path).T
    return list(zip(X + x, _depth(x, z) - lift, HEAD[2] + z, strict=True))


def _grin(sag: float) -> Outline:
    return outlines.bezier((-0.058, -0.036), (0, -0.036 - 2 * sag), (0.058, -0.036), 12)


def _paint_face() -> Image.Image:
    size = 520
    image = Image.new("RGB", (size, size), "#e6d8bc")

    def pixels(path: Outline) -> Outline:
        return [(size / 2 + x * 2000, size / 2 - z * 2000) for x, z in path]

    for side in (-1, 1):
        draw = ImageDraw.Draw(image)
        draw.polygon(pixels(outlines.circle((side * 0.056, -0.016), 0.014)), "#c8584c")
        draw.polygon(pixels(outlines.circle((side * 0.036, 0.021), 0.027)), "#5a3a40")
    image = image.filter(ImageFilter.GaussianBlur(10))
    draw = ImageDraw.Draw(image)
    for side in (-1, 1):
        socket = [(0.012, 0.012), (0.032, 0.002), (0.058, 0.014), (0.06, 0.044), (0.016, 0.028)]
        draw.polygon(pixels([(side * x, z) for x, z in outlines.softened(socket, 0.01)]), "#000000")
    draw.polygon(pixels(_grin(0.018) + _grin(0.052)[::-1]), "#0c0202")
    crack = [(-0.03, 0.09), (-0.022, 0.066), (-0.034, 0.054), (-0.04, 0), (-0.032, -0.014)]
    draw.line(pixels([*crack, (-0.044, -0.03)]), "#2a1a16", 4)
    return image


def _head() -> None:
    rings = []
    for z in np.linspace(_HEIGHTS[0], _HEIGHTS[-1], 56):
        x = -np.cos(np.linspace(0, np.pi, 49)) * np.interp(z, _HEIGHTS, _HALF_WIDTHS)
        rings.append(np.stack([X + x, _depth(x, x * 0 + z), x * 0 + HEAD[2] + z], 1))
    porcelain = Finish("#e6d8bc", 0.42, specular=0.12, picture=Picture(_paint_face, _FACE))
    shapes.skin(rings, porcelain, closed=False, crease=180)
    for side in (-1, 1):
        brow = outlines.bezier((side * 0.01, 0.032), (side * 0.05, 0.062), (side * 0.07, 0.05), 8)
        shapes.tube(_on_face(brow), 0.0045, _SILK)
        shapes.lathe(
            [(0.02, 0), (0.02, 0.012), (0, 0.016)],
            (X + side * 0.086, HEAD[1], HEAD[2] - 0.012),
            BRASS,
            "-y",
            reeds=8,
        )
    for index, (top, bottom) in enumerate(zip(_grin(0.02), _grin(0.05), strict=True)):
        if 0 < index < 12:
            tooth = [top, (top[0], (top[1] * 2 + bottom[1] * 3) / 5)]
            shapes.tube(_on_face(tooth, 0), 0.0043, GOLD if index == 8 else _TEETH)
    x, y, z = EYES[1]
    rim = outlines.circle((x, z), EYE_RADIUS + 0.011, 20)
    shapes.wire([*rim, rim[0]], y - 0.016, 0.003, GOLD)
    for link in outlines.bezier((x + 0.026, z - 0.012), (x + 0.075, z - 0.2), (x + 0.09, 1.85), 22):
        shapes.ball((link[0], y - 0.012, link[1]), 0.0034, GOLD, 6)


def _hat() -> None:
    with stage.placed(JOINTS["hat"], (7, -7, 0)):
        brim = shapes.lathe([(0, -0.002), (0.128, 0), (0.132, 0.006), (0, 0.008)], (0, 0, 0), _SILK)
        for vertex in brim.data.vertices:
            vertex.co.z += 1.5 * vertex.co.x**2
            vertex.co.y *= 0.85
        crown = [(0.08, 0), (0.077, 0.07), (0.083, 0.13), (0.094, 0.175), (0, 0.178)]
        shapes.lathe(crown, (0, 0, 0), _SILK, sides=28)
        shapes.lathe([(0.083, 0.008), (0.081, 0.048)], (0, 0, 0), RED_ENAMEL, sides=28)
        ornaments.clover((0.012, -0.086, 0.03), 0.022, BRASS)


def _shoulders() -> None:
    half = [(0.19, 1.75), (0.195, 1.84), (0.175, 1.885), (0.05, 1.915)]
    torso = outlines.moved(outlines.softened(outlines.symmetric(half), 0.02), (X, 0))
    shapes.pillow(torso, (X, 1.8), 0.07, 0.06, _COAT)
    shapes.lathe([(0.03, 1.85), (0.028, MOUTH[2])], (X, 0.05, 0), BRASS, reeds=8)
    bib = outlines.moved([(0, 1.76), (0.055, 1.89), (-0.055, 1.89)], (X, 0))
    shapes.slab(bib, 0.004, 0.03, _LINEN)
    for side in (-1, 1):
        lapel = [(0.004, 1.77), (0.105, 1.85), (0.085, 1.868), (0.135, 1.965), (0.052, 1.9)]
        edge = [(X + side * x, z) for x, z in lapel][::side]
        shapes.slab(edge, 0.0, 0.03, RED_ENAMEL)
        shapes.bead(edge, 0.0, 0.002, BRASS)
        bow = [(X + side * x, 1.84 + z) for x, z in ((0, 0), (0.042, -0.018), (0.042, 0.018))]
        shapes.pillow(bow[::side], (X + side * 0.026, 1.84), -0.004, 0.012, _SILK, 2)
    shapes.ball((X, -0.01, 1.84), 0.009, GOLD, 10)


def _fingers(x: float) -> None:
    """Curled over the counter's edge."""
    for index, reach in enumerate((0.014, 0.026, 0.028, 0.018)):
        across = x + (index - 1.5) * 0.019
        joints = [(x + (across - x) * 0.7, 0.01, 1.805), (across, -0.03, 1.822)]
        joints += [(across, -0.054, 1.796), (across, -0.052, 1.79 - reach)]
        shapes.tube(joints, 0.0068, BRASS)
        for joint in joints[1:]:
            shapes.ball(joint, 0.0088, GOLD, 8)
    shapes.ball((x, 0.02, 1.8), 0.03, SOOT, 10)


LIMBS: dict[str, Callable[[], None]] = {
    "head": _head,
    "hat": _hat,
    "left_hand": partial(_fingers, JOINTS["left_hand"][0]),
    "right_hand": partial(_fingers, JOINTS["right_hand"][0]),
}


def build() -> None:
    for limb in LIMBS.values():
        limb()
    body()


def body() -> None:
    """All of him that never moves."""
    _shoulders()
    lights()


def lights() -> None:
    for side in (-1, 1):
        stage.point_light((X + side * 0.15, 0.09, 2.1), "#ff4020", 0.7, 0.03)
    stage.spot_light((X, -0.22, 1.76), (X, 0, 2.0), "#ffb070", 1.6, 60)
