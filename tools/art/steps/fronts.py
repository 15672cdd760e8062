"""The path-traced picture of each cabinet's front, which textures the faces that it shows well."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from tools.art.cabinets import Cabinet
from tools.art.files import TEXTURES
from tools.art.kit import camera, darkroom, stage
from tools.art.kit.camera import Pixels
from tools.art.kit.space import Rect, View
from tools.art.scene import studio

_PREVIEW_GROUND = (0.16, 0.12, 0.11)


@dataclass(frozen=True)
class Exposure:
    rect: Rect
    pixels_per_metre: float
    samples: int


def _inside(inner: Rect, outer: Rect, shape: tuple[int, ...]) -> Pixels:
    """1 on the pixels of an image of `outer` that lie within `inner`."""
    x = np.linspace(outer.x0, outer.x1, shape[1])
    z = np.linspace(outer.z1, outer.z0, shape[0])
    mask = np.outer((z > inner.z0) & (z < inner.z1), (x > inner.x0) & (x < inner.x1))
    return mask[..., None].astype(np.float32)


def _expose(cabinet: Cabinet, exposure: Exposure) -> Pixels:
    rect, density = exposure.rect, exposure.pixels_per_metre
    width, height = round(rect.width * density), round(rect.height * density)
    studio.set_up(cabinet)
    stage.show_only(studio.SUBJECT)
    camera.frame(View(cabinet.view.eye, rect))
    light = camera.render(width, height, exposure.samples, transparent=True)
    halo = darkroom.bloom(light[..., :3], density)
    halo *= 0.6 * darkroom.edge_fade(height, width, 0.08 * density)
    for opening in cabinet.openings:
        halo *= 1 - _inside(opening.grown(0.005), rect, halo.shape)
    return darkroom.bled(darkroom.develop(light, halo))


def render(name: str, cabinet: Cabinet, draft: bool) -> None:
    exposure = Exposure(cabinet.rect, cabinet.pixels_per_metre, cabinet.samples)
    if draft:
        exposure = Exposure(cabinet.rect, cabinet.pixels_per_metre * 0.45, 6)
    darkroom.save(_expose(cabinet, exposure), TEXTURES / "fronts" / f"{name}.jpg")


def preview(cabinet: Cabinet, exposure: Exposure, path: Path) -> None:
    """A quick look, on a dull ground that shows what is clear."""
    picture = _expose(cabinet, exposure)
    alpha = picture[..., 3:]
    darkroom.save(picture[..., :3] * alpha + np.multiply(_PREVIEW_GROUND, 1 - alpha), path)
