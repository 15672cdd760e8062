"""Pictures of convex stones, by following rays through their facets.

Cycles needs hundreds of samples to see through glass. A convex solid is only a list of planes, so
here each pixel takes one path, free of noise, and its brightness picks a colour from a ramp.
"""

import numpy as np
from scipy.spatial import ConvexHull

from tools.art.kit.camera import Pixels
from tools.art.kit.space import Rect

Ramp = tuple[str, str, str]  # A stone's shadow, body and highlight.

_INDEX = 1.9
_BOUNCES = 4
_KEY = np.array((-0.48, -0.58, 0.66))
# Each lamp's direction, how tightly it is focused, and its power.
_LAMPS = (
    (_KEY, 7, 1.5),
    ((0.75, -0.55, -0.35), 9, 1.0),
    ((0.35, -0.85, 0.4), 30, 1.1),
    ((-0.5, -0.75, -0.45), 22, 0.7),
    ((0.2, 0.6, -0.77), 4, 0.5),
)


def _studio(rays: Pixels) -> Pixels:
    light = np.full(len(rays), 0.16)
    for way, focus, power in _LAMPS:
        light += power * np.exp(focus * (rays @ way / np.linalg.norm(way) - 1))
    return light


def _refracted(rays: Pixels, normals: Pixels, ratio: float) -> tuple[Pixels, Pixels]:
    """The bent rays, and the share of light that crosses. `normals` face the rays."""
    cosine = -(rays * normals).sum(-1, keepdims=True)
    beyond = np.sqrt((1 - ratio**2 * (1 - cosine**2)).clip(0))
    share = 0.88 * (1 - (1 - beyond) ** 5)
    return ratio * rays + (ratio * cosine - beyond) * normals, share[:, 0]


def _fire(planes: Pixels, at: Pixels, rays: Pixels) -> Pixels:
    """The light that rays inside the stone find, as they leak out a little at each bounce."""
    normals, offsets = planes[:, :3], planes[:, 3]
    found, left = np.zeros(len(at)), np.ones(len(at))
    for _ in range(_BOUNCES):
        reach = -(at @ normals.T + offsets) / (rays @ normals.T).clip(1e-9)
        reach[rays @ normals.T <= 0] = np.inf
        wall = normals[reach.argmin(1)]
        at = at + rays * reach.min(1, keepdims=True)
        escaping, share = _refracted(rays, -wall, _INDEX)
        found += left * share * _studio(escaping)
        left *= (1 - share) * 0.94
        rays = rays - 2 * (rays * wall).sum(-1, keepdims=True) * wall
    return found + 0.2 * left


def shine(points: Pixels, rect: Rect, width: int) -> tuple[Pixels, Pixels]:
    """How bright the hull of `points` looks over `rect`, from 0 to about 1, and where it is."""
    planes = np.unique(ConvexHull(points).equations.round(5), axis=0)
    height = round(width * rect.height / rect.width)
    z, x = np.mgrid[rect.z1 : rect.z0 : height * 1j, rect.x0 : rect.x1 : width * 1j]
    depths = -(np.outer(x, planes[:, 0]) + np.outer(z, planes[:, 2]) + planes[:, 3])
    depths /= np.where(planes[:, 1] == 0, 1e-7, planes[:, 1])
    facing = planes[:, 1] < 0
    entry, facet = depths[:, facing].max(1), depths[:, facing].argmax(1)
    hit = entry < depths[:, ~facing].min(1)
    at = np.stack([x.ravel(), entry, z.ravel()], 1)[hit]
    normals = planes[facing][facet[hit], :3]
    # Slightly spread, as from a near eye, so that no facet is one flat colour.
    rays = (at - points.mean(0)) * (0.16, 0, 0.16) / np.ptp(points, axis=0).max() + (0, 1, 0)
    rays /= np.linalg.norm(rays, axis=1, keepdims=True)
    mirrored = rays - 2 * (rays * normals).sum(-1, keepdims=True) * normals
    fire = _fire(planes, at, _refracted(rays, normals, 1 / _INDEX)[0])
    form = (normals @ _KEY).clip(0) ** 1.5
    light = np.zeros(hit.shape)
    light[hit] = 0.62 * fire + 0.46 * form + 0.24 * _studio(mirrored) ** 2 - 0.06
    facets = facet.reshape(x.shape)
    edges = (facets != np.roll(facets, 1, 0)) | (facets != np.roll(facets, 1, 1))
    return light.reshape(x.shape) * (1 + 0.25 * edges) + 0.13 * edges, hit.reshape(x.shape)


def tinted(light: Pixels, ramp: Ramp) -> Pixels:
    """sRGB from 0 to 1."""
    stops = np.array([list(bytes.fromhex(colour[1:])) for colour in (*ramp, "#ffffff")]) / 255
    return np.dstack([np.interp(light, (0.14, 0.5, 0.86, 1.25), channel) for channel in stops.T])
