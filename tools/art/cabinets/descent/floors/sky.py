"""The sky at sunrise, as a dome of vertex colours."""

import numpy as np

from tools.art.cabinets.descent.floors.plan import MIDDLE
from tools.art.kit.export import Mesh

RADIUS = 24.0
SUN_BEARING, SUN_HEIGHT = 135.0, 5.8  # From +X, anticlockwise: just left of the charm case.
_HEIGHTS = (-0.5, 2.5, 3.6, 4.6, 5.8, 7.5, 10, 15, 21, RADIUS)
_SHADES = {2.5: (255, 160, 96), 4.6: (255, 196, 150), 7.5: (190, 196, 220), 15: (84, 146, 220)}
_GLARE = (255, 236, 164)


def dome() -> list[Mesh]:
    z, bearing = np.meshgrid(
        _HEIGHTS, np.radians(np.linspace(0, 360, 25) + SUN_BEARING), indexing="ij"
    )
    reach = np.sqrt(RADIUS**2 - z**2)
    points = np.dstack(
        [MIDDLE[0] + reach * np.cos(bearing), MIDDLE[1] + reach * np.sin(bearing), z]
    )
    colours = np.dstack(
        [np.interp(z, list(_SHADES), band) for band in np.transpose([*_SHADES.values()])]
    )
    from_sun = (points - points[_HEIGHTS.index(SUN_HEIGHT), 0]) * (1, 1, 2)
    colours += (_GLARE - colours) * np.exp(-(from_sun**2).sum(-1, keepdims=True) / 50)
    grid = np.dstack([points, colours / 255])
    low, after, above, across = grid[:-1, :-1], grid[:-1, 1:], grid[1:, :-1], grid[1:, 1:]
    halves = [np.stack(corners, 2) for corners in ((low, above, after), (after, above, across))]
    triangles = np.concatenate(halves).reshape(-1, 3, 6)
    inward = ((*MIDDLE, 0) - triangles[..., :3]) / RADIUS
    return [Mesh("sky", triangles[..., :3], inward, colours=triangles[..., 3:])]
