"""Raised letters in the game's display face."""

import bpy
import font_fjallaone
from mathutils import Matrix

from tools.art.kit import shapes
from tools.art.kit.materials import Finish
from tools.art.kit.space import Vec
from tools.art.kit.untyped import Data, Object

DISPLAY_FONT = str(font_fjallaone.font_files["FjallaOne"])


def _curve(words: str) -> Data:
    curve = bpy.data.curves.new("text", "FONT")
    curve.font = bpy.data.fonts.load(DISPLAY_FONT, check_existing=True)
    curve.body, curve.align_x, curve.resolution_u = words, "CENTER", 3
    return curve


def _capital_height() -> float:
    sample = bpy.data.objects.new("sample", _curve("H"))
    height = max(vertex.co.y for vertex in sample.to_mesh().vertices)
    bpy.data.objects.remove(sample)
    return float(height)


def text(
    words: str,
    at: Vec,
    height: float,
    finish: Finish,
    depth: float = 0.0,
    bevel: float = 0.0,
    bold: float = 0.0,
    spacing: float = 1.1,
    stretch: float = 1.0,
) -> Object:
    """Capitals `height` tall, centred on `at`, standing `depth` out from it."""
    curve = _curve(words)
    curve.size, curve.space_character = height / _capital_height(), spacing
    curve.extrude, curve.offset = depth / 2, bold
    curve.bevel_depth, curve.bevel_resolution = bevel, 1
    thing = shapes.from_curve(curve, finish, -depth / 2)
    # Letter spacing trails the last letter, so Blender's own centring is a little off.
    across = [vertex.co.x for vertex in thing.data.vertices]
    thing.data.transform(Matrix.Translation((-(min(across) + max(across)) / 2, 0, 0)))
    thing.data.set_sharp_from_angle(angle=0.35)
    corner = (at[0], at[1], at[2] - height / 2)
    thing.data.transform(Matrix.LocRotScale(corner, None, (stretch, 1, 1)))
    thing["lettering"] = True
    return thing
