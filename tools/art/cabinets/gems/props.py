"""The gems that the game puts on the board: flat facets, painted with the light inside them."""

import numpy as np
from scipy.spatial import ConvexHull

from tools.art.cabinets.gems import optics
from tools.art.cabinets.gems.stones import GEMS, Gem
from tools.art.files import TEXTURES
from tools.art.kit import darkroom, export
from tools.art.kit.camera import Pixels
from tools.art.kit.space import Rect

_PICTURE = "gems/facets.jpg"  # A column for each gem, with its front over its back.
_TILE = 132
_OVERSAMPLING = 3
_SPAN = 1.06  # Of a tile, where a gem is 1.
_BRIGHTER = 1.15  # The moving highlight darkens the facets that it misses.
_FROM_BEHIND = (-1, -1, 1)


def _fitted(gem: Gem) -> Pixels:
    """One unit across, with the girdle in y = 0."""
    low, high = gem.points.min(0), gem.points.max(0)
    points: Pixels = (gem.points - (low + high) / 2 * (1, 0, 1)) / (high - low)[::2].max()
    return points


def _tile(points: Pixels, gem: Gem) -> Pixels:
    light, solid = optics.shine(points, Rect.around(0, 0, _SPAN, _SPAN), _TILE * _OVERSAMPLING)
    picture = darkroom.bled(np.dstack([optics.tinted(light * _BRIGHTER, gem.ramp), solid]))[..., :3]
    small: Pixels = picture.reshape(_TILE, _OVERSAMPLING, _TILE, _OVERSAMPLING, 3).mean((1, 3))
    return small


def _mesh(name: str, points: Pixels, column: int) -> export.Mesh:
    hull = ConvexHull(points)
    corners, normals = points[hull.simplices], hull.equations[:, None, :3].repeat(3, 1)
    inside_out = np.linalg.det(corners) < 0
    corners[inside_out] = corners[inside_out, ::-1]
    front = normals[..., 1:2] < 0
    within = np.where(front, corners, corners * _FROM_BEHIND)[..., ::2] / _SPAN + 0.5
    uv = (within + np.where(front, (column, 1), (column, 0))) / (len(GEMS), 2)
    return export.Mesh(name, corners, normals, "glass", picture=_PICTURE, uv=uv)


def write() -> None:
    columns = []
    for column, (name, gem) in enumerate(GEMS.items()):
        points = _fitted(gem)
        columns.append(np.vstack([_tile(points, gem), _tile(points * _FROM_BEHIND, gem)]))
        export.write_model(f"props/gems/{name}", [_mesh(name, points, column)])
    darkroom.save(np.hstack(columns), TEXTURES / _PICTURE)
