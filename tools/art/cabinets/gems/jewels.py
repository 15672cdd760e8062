"""Stones set into the cabinet: real facets, lit from within by their traced pictures."""

from functools import partial

import bmesh
import numpy as np
from PIL import Image

from tools.art.cabinets.gems import optics, stones
from tools.art.cabinets.gems.finishes import ROSE_GOLD
from tools.art.cabinets.gems.measurements import in_hall
from tools.art.cabinets.gems.optics import Ramp
from tools.art.cabinets.gems.stones import Gem
from tools.art.kit import darkroom, outlines, shapes
from tools.art.kit.camera import Pixels
from tools.art.kit.materials import Finish, Picture
from tools.art.kit.space import Rect, Vec

AMETHYST = ("#2a0660", "#9030ec", "#f0b0ff")
ICE = ("#10308c", "#3cb4ff", "#c8f8ff")
ROSE = ("#5c0648", "#f03cb0", "#ffc0e8")
DIAMOND = ("#4a48b0", "#b8d0ff", "#ffffff")
_PIXELS_PER_METRE = 1100


def _paint(points: Pixels, rect: Rect, ramp: Ramp) -> Image.Image:
    light, solid = optics.shine(points, rect, max(12, round(rect.width * _PIXELS_PER_METRE)))
    light *= np.linspace(1.25, 0.7, len(light))[:, None]
    # The picture is projected from the front, so the sides need colour from beyond the outline.
    return darkroom.to_image(darkroom.bled(np.dstack([optics.tinted(light, ramp), solid]))[..., :3])


def stone(points: Pixels, ramp: Ramp, glow: float = 0.8) -> None:
    (x0, _, z0), (x1, _, z1) = points.min(0), points.max(0)
    rect = Rect(x0, z0, x1, z1).grown(0.002)
    picture = Picture(partial(_paint, points, rect, ramp), in_hall(rect))
    editable = bmesh.new()
    bmesh.ops.convex_hull(editable, input=[editable.verts.new(point) for point in points])
    finish = Finish(ramp[1], 0.08, specular=0.5, glow=glow, picture=picture)
    shapes.finished(shapes.to_mesh(editable), finish, crease=2)


def mounted(gem: Gem, at: Vec, radius: float) -> None:
    """A gem in a rose-gold collet."""
    stone(gem.points * radius + at, gem.ramp)
    girdle = [(x, z) for x, y, z in gem.points if y == 0]
    edge = outlines.moved(girdle, (at[0], at[2]), scale=radius)
    rim = min(0.006, radius * 0.2)
    collet = [(rim * 1.3, at[1] + radius), (rim * 1.3, at[1]), (rim / 2, at[1] - rim), (0, at[1])]
    shapes.moulding(edge, collet, ROSE_GOLD)


def crystal(foot: Vec, length: float, radius: float, lean: float, ramp: Ramp) -> None:
    """`lean` is in degrees to the right."""
    points = stones.turned(stones.quartz(length / radius), 6, lean, 7 * lean)
    stone(points * radius + foot, ramp, glow=0.7)
