"""Triangles with the picture that they wear."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from tools.art.kit.camera import Pixels
from tools.art.kit.export import Mesh, Surface
from tools.art.kit.furniture.sight import Survey
from tools.art.kit.furniture.triangles import Triangles
from tools.art.kit.materials import Finish

_FINE = 0.02**2  # A part whose triangles are smaller than this is trim.
_WAIST = 0.72  # Below this, a cabinet is out of the picture in play.


@dataclass(frozen=True)
class Skin:
    triangles: Triangles
    uv: Pixels
    picture: Pixels

    @classmethod
    def of(cls, seen: Survey, uv: Pixels, picture: Pixels) -> "Skin":
        """A sheet that is seen from both sides gets a back, which looks like its front."""
        doubled = np.concatenate([np.arange(len(uv)), np.flatnonzero(seen.two_sided)])
        backs = np.arange(len(doubled)) >= len(uv)
        uv = np.where(backs[:, None, None], uv[doubled, ::-1], uv[doubled])
        return cls(seen.triangles[doubled].flipped(backs), uv, picture)

    def meshes(self, picture: str, surfaces: Sequence[Surface]) -> Iterator[Mesh]:
        """One for each kind of surface. `surfaces` has that of each part."""
        kinds = np.array(surfaces)[self.triangles.part]
        for surface in sorted(set(surfaces)):
            own, uv = self.triangles[kinds == surface], self.uv[kinds == surface]
            name = f"{picture.partition('/')[0]}-{surface}"
            yield Mesh(name, own.points, own.normals, surface, picture=picture, uv=uv)


def surface_of(finish: Finish) -> Surface:
    if finish.metallic >= 0.5:
        return "metal"
    if finish.glow >= 0.5:
        return "glass" if finish.roughness <= 0.2 else "matte"
    if finish.roughness > 0.4 or finish.specular < 0.05:
        return "matte"
    return "wood" if max(finish.grain) > 5 * min(finish.grain) else "enamel"


def importance(seen: Survey) -> Pixels:
    """How densely each triangle deserves texels, from 0 to 1."""
    triangles = seen.triangles
    turned = np.interp(triangles.facing[:, 1], (-0.6, -0.4, 0.5, 0.9), (1, 0.55, 0.55, 0.2))
    parts = triangles.part
    fine = (np.bincount(parts, triangles.areas) < _FINE * np.bincount(parts))[parts]
    turned = np.where(fine, np.sqrt(turned), turned)
    low = np.where(triangles.points[..., 2].max(1) < _WAIST, 0.8, 1)
    return np.where(seen.exposed & ~triangles.lining, turned * low, 0.04)
