"""Textures a cabinet from its front picture, wherever that shows it well.

An atlas spends a texel or less on each face of a stud or a tooth, and so they come out speckled.
The picture has the same light, twice as fine and with no seams.
"""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from tools.art.kit import darkroom
from tools.art.kit.camera import Pixels
from tools.art.kit.furniture.atlas import Atlas
from tools.art.kit.furniture.sight import LIFT, Audience, Obstacles
from tools.art.kit.furniture.triangles import Mask, Triangles, dot, lengths, unit
from tools.art.kit.space import View

_SPACING = 0.008
# Whatever hides a face in the picture is printed on it, and shows from the side as a ghost.
_GHOST_DEPTH, _SMALL_GHOST_DEPTH, _SMALL = 0.006, 0.016, 0.012**2
_OWN_DEPTH = 0.04  # The back of a bead may wear its own front.
_GHOST_AREA, _GHOST_SHARE = 0.007**2, 0.6
_EDGE_ON, _SMEAR = 0.3, 0.014  # A face seen edge on is smeared if it is deeper than this.
_INSET = 0.0012  # A flank takes its colour from just inside its outline.


def sample(picture: Pixels, uv: Pixels) -> Pixels:
    height, width = picture.shape[:2]
    places = (1 - uv[:, 1]) * height - 0.5, uv[:, 0] * width - 0.5
    channels = np.moveaxis(picture, -1, 0)
    read = [ndimage.map_coordinates(each, places, order=1, mode="nearest") for each in channels]
    return np.stack(read, axis=-1)


@dataclass(frozen=True)
class Front:
    picture: Pixels
    view: View

    def uv(self, triangles: Triangles) -> Pixels:
        return self._project(triangles.points - triangles.normals * (_INSET, 0, _INSET))

    def shows_well(self, triangles: Triangles, obstacles: Obstacles) -> Mask:
        owners, points = triangles.samples(_SPACING)
        ways = points - self.view.eye
        met, reached = obstacles.cast(points - ways, ways, lengths(ways))
        small = np.where(triangles.areas < _SMALL, _SMALL_GHOST_DEPTH, _GHOST_DEPTH)[owners]
        own = obstacles.triangles.part[met] == triangles.part[owners]
        hidden = lengths(ways) - reached > np.where(own, _OWN_DEPTH, small)
        ghost = hidden | ~self._frames(points)
        audience = Audience.of(obstacles.triangles)
        eyes = np.vstack([audience.players, audience.walkers])
        glimpsed = triangles.share(owners, ghost) > _GHOST_SHARE
        ghost[ghost] = obstacles.in_sight(points[ghost], triangles.facing[owners[ghost]], eyes)
        share = triangles.share(owners, ghost)
        haunted = (share * triangles.areas > _GHOST_AREA) | (glimpsed & (share > 0))
        sight = unit(triangles.points.mean(1) - self.view.eye)
        depth = np.ptp(dot(triangles.points, sight[:, None]), axis=1)
        smeared = (-dot(sight, triangles.facing) < _EDGE_ON) & (depth > _SMEAR)
        unknown = glimpsed & (triangles.areas > _SMALL)
        shown: Mask = ~(haunted | smeared | unknown | triangles.lining)
        return shown

    def copy(self, atlas: Atlas, obstacles: Obstacles) -> tuple[Pixels, Pixels]:
        """The picture laid out as `atlas`, and how far each texel of that can be trusted."""
        texels, triangles = atlas.texels, atlas.triangles
        normals, ways = triangles.facing[texels.triangle], self.view.eye - texels.points
        trust = darkroom.ease((dot(unit(ways), normals) - _EDGE_ON) / 0.25)
        trust *= self._frames(texels.points) & ~triangles.lining[texels.triangle]
        tried = np.flatnonzero(trust)
        starts = texels.points[tried] + normals[tried] * LIFT
        trust[tried] *= obstacles.cast(starts, ways[tried], lengths(ways[tried]))[0] < 0
        # Kept clear of every outline, whose pixels are mixed with what stands in front.
        soft = ndimage.uniform_filter(ndimage.minimum_filter(atlas.picture(trust), 5), 3)
        shrink = self.picture.shape[1] / self.view.rect.width / atlas.texels_per_metre
        smooth = ndimage.gaussian_filter(self.picture, (0.3 * shrink, 0.3 * shrink, 0))
        return atlas.picture(sample(smooth, self._project(texels.points))), soft

    def _project(self, points: Pixels) -> Pixels:
        eye, rect = np.array(self.view.eye), self.view.rect
        crossing = eye + (points - eye) * (-eye[1] / (points[..., 1:2] - eye[1]))
        uv: Pixels = (crossing[..., ::2] - rect[:2]) / (rect.width, rect.height)
        return uv

    def _frames(self, points: Pixels) -> Mask:
        return np.asarray(np.abs(self._project(points) - 0.5).max(-1) < 0.5)
