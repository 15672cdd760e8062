"""Finds by casting rays what a player can see of a cabinet."""

from dataclasses import dataclass, fields

import numpy as np
from mathutils.bvhtree import BVHTree

from tools.art.kit.camera import Pixels
from tools.art.kit.furniture.triangles import Indices, Mask, Triangles, dot, lengths

LIFT = 0.0003  # A ray starts this far off its surface.
_EYE_HEIGHT = 1.62
_SPACING = 0.014
_BROAD = 0.1**2  # A face this large is kept unseen, as it may show through a seam.
_SHEET = 0.012**2  # A smaller face is not missed from behind.
_SLIVER = 0.005**2
_CREVICE = 0.003


class Obstacles:
    def __init__(self, triangles: Triangles) -> None:
        self.triangles = triangles
        corners = np.arange(3 * len(triangles)).reshape(-1, 3).tolist()
        self._tree = BVHTree.FromPolygons(triangles.points.reshape(-1, 3).tolist(), corners)

    def cast(self, starts: Pixels, ways: Pixels, reach: Pixels | float) -> tuple[Indices, Pixels]:
        """The triangle that each ray meets, or -1, and how far it went."""
        reaches = np.broadcast_to(reach, len(starts))
        hits = map(self._tree.ray_cast, starts.tolist(), ways.tolist(), reaches.tolist())
        found = np.array([hit[2:] if hit[0] else (-1, 0) for hit in hits]).reshape(-1, 2)
        met = found[:, 0].astype(int)
        return met, np.where(met < 0, reaches, found[:, 1])

    def nearest(self, points: Pixels) -> tuple[Indices, Pixels]:
        """The nearest triangle to each point, and the nearest place on it."""
        hits = map(self._tree.find_nearest, points.tolist())
        found = np.array([(hit[2], *hit[0]) for hit in hits]).reshape(-1, 4)
        return found[:, 0].astype(int), found[:, 1:]

    def in_sight(
        self, points: Pixels, normals: Pixels, eyes: Pixels, owners: Indices | None = None
    ) -> Mask:
        """Whether any eye sees each point, or another that has the same owner."""
        owners = np.arange(len(points)) if owners is None else owners
        seen = np.zeros(owners.max(initial=0) + 1, bool)
        starts = points + normals * LIFT
        for eye in eyes:
            tried = np.flatnonzero(~seen[owners] & (dot(eye - starts, normals) > 0))
            ways = eye - starts[tried]
            seen[owners[tried[self.cast(starts[tried], ways, lengths(ways))[0] < 0]]] = True
        return seen[owners]


@dataclass(frozen=True)
class Audience:
    """Where eyes may be, round a cabinet whose face spans `left` to `right` in y = 0."""

    left: float
    right: float

    @classmethod
    def of(cls, triangles: Triangles) -> "Audience":
        return cls(triangles.points[..., 0].min(), triangles.points[..., 0].max())

    def _arc(self, distance: float, height: float, *degrees: float) -> Pixels:
        turn = np.radians(degrees)
        across = (self.left + self.right) / 2 + distance * np.sin(turn)
        return np.stack([across, -distance * np.cos(turn), np.full_like(turn, height)], 1)

    @property
    def players(self) -> Pixels:
        return self._arc(2.7, _EYE_HEIGHT, 14, -16, 44, -44)

    @property
    def walkers(self) -> Pixels:
        beside = (self.right - self.left) / 2 + 0.5
        close = [(x, -0.5, _EYE_HEIGHT) for x in np.linspace(self.left - 0.2, self.right + 0.2, 4)]
        return np.vstack([close, self._arc(beside, _EYE_HEIGHT, 75, -75, 120, -120)])

    @property
    def everyone(self) -> Pixels:
        far = self._arc(6, _EYE_HEIGHT, 0, 30, -30, 65, -65)
        round_about = self._arc(2.2, _EYE_HEIGHT, 85, -85, 105, -105)
        leaning = [self._arc(2.2, height, 25, -25) for height in (1.0, 2.3)]
        return np.vstack([self.players, self.walkers, far, round_about, *leaning])


@dataclass(frozen=True)
class Survey:
    triangles: Triangles  # Those worth drawing.
    exposed: Mask  # False for one that is only glimpsed through a seam.
    two_sided: Mask
    origin: Indices  # Its place among all the triangles.

    def __getitem__(self, chosen: Mask) -> "Survey":
        return Survey(*(getattr(self, field.name)[chosen] for field in fields(self)))


def _continues(every: Triangles, chosen: Mask) -> Mask:
    """Whether each triangle touches a chosen one that lies in much the same plane."""
    vertex = every.vertices(np.round(every.facing * 3))
    return np.asarray(np.isin(vertex, vertex[chosen]).any(1))


def survey(every: Triangles) -> Survey:
    """Drop what no eye sees, and turn round what is seen only from behind."""
    obstacles, eyes = Obstacles(every), Audience.of(every).everyone
    owners, points = every.samples(_SPACING)
    normals = every.facing[owners]
    front = every.share(owners, obstacles.in_sight(points, normals, eyes, owners)) > 0
    sheet = every.areas[owners] > _SHEET
    behind = obstacles.in_sight(points[sheet], -normals[sheet], eyes, owners[sheet])
    back = every.share(owners[sheet], behind) > 0
    turned = every.flipped(back & ~front)
    seen = (front | back)[owners]
    ways = turned.facing[owners[seen]]
    clear = obstacles.cast(points[seen] + ways * LIFT, ways, _CREVICE)[0] < 0
    exposed = every.share(owners[seen], clear) > 0
    # The samples may have missed the corner by which such a face shows.
    grown = ~(front | back) & (every.areas > _SLIVER) & _continues(every, front & exposed)
    exposed |= grown
    kept = front | back | grown | ((every.areas > _BROAD) & (np.abs(every.facing[:, 2]) < 0.9))
    return Survey(turned[kept], exposed[kept], (front & back)[kept], np.flatnonzero(kept))
