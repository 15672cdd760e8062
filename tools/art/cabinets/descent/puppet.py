"""The Collector's moving parts: reduced meshes, each painted with its own render from the front."""

from dataclasses import replace

import numpy as np

from tools.art.cabinets.descent import collector
from tools.art.cabinets.descent.measurements import HEAD, JOINTS, X
from tools.art.files import TEXTURES
from tools.art.kit import camera, darkroom, export, miniature, stage

# The triangles of each part, and the pixels across its picture.
_DETAIL = {"head": (1100, 320), "hat": (320, 192), "left_hand": (260, 96), "right_hand": (260, 96)}


def _limb(name: str, draft: bool) -> export.Mesh:
    triangles, pixels = _DETAIL[name]
    mesh = miniature.miniature(name, miniature.built(collector.LIMBS[name]), triangles)
    low, high = mesh.points.min((0, 1)), mesh.points.max((0, 1))
    centre, width = (low + high) / 2, 1.1 * float((high - low)[::2].max())
    stage.clear("#8f98cc", 0.12)
    collector.LIMBS[name]()
    collector.lights()
    stage.panel_light((X - 0.7, -0.9, 2.5), HEAD, "#ffe6c4", 6, (0.6, 0.6))
    for side in (-1, 1):
        stage.panel_light((X + side * 0.7, 0.45, 2.1), HEAD, "#ff3820", 8, (0.4, 1.0))
    camera.frame_flat(width, (centre[0], 0, centre[2]))
    picture = darkroom.develop(camera.render(pixels, pixels, 4 if draft else 24, transparent=True))
    path = f"descent/collector_{name}.jpg"
    darkroom.save(darkroom.bled(picture, 0.9)[..., :3], TEXTURES / path)
    uv = (mesh.points - centre)[..., ::2] / width + 0.5
    points = mesh.points - np.array(JOINTS[name])
    return replace(mesh, points=points, surface="matte", colours=None, picture=path, uv=uv)


def write(draft: bool) -> None:
    """Each part is modelled about its joint."""
    export.write_model("props/collector", [_limb(name, draft) for name in JOINTS])
