"""The still layers that the `low` tier draws as cards."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from tools.art import layout
from tools.art.cabinets.catalogue import CABINETS
from tools.art.files import TEXTURES
from tools.art.kit import camera, darkroom, stage
from tools.art.kit.camera import Pixels
from tools.art.kit.space import Rect, View
from tools.art.scene import arcade

_ROOM_MARGIN = 0.4  # Metres over which the room fades to black.
_STREET_DOOR = (-3.62, 3.3)  # Where the top of the stairs appears on the room plate.
_PREVIEW_GROUND = (0.16, 0.12, 0.11)


@dataclass(frozen=True)
class Exposure:
    pixels_per_metre: float
    samples: int
    crop: Rect | None = None


def _inside(inner: Rect, outer: Rect, shape: tuple[int, ...]) -> Pixels:
    """1 on the pixels of an image of `outer` that lie within `inner`."""
    x = np.linspace(outer.x0, outer.x1, shape[1])
    z = np.linspace(outer.z1, outer.z0, shape[0])
    mask = np.outer((z > inner.z0) & (z < inner.z1), (x > inner.x0) & (x < inner.x1))
    return mask[..., None].astype(np.float32)


def _room_fade(rect: Rect, shape: tuple[int, ...]) -> Pixels:
    """1 where the room is fully lit, easing to 0 at its edges, for an image of `rect`."""
    room = layout.PLATES["room"].view.rect
    x = np.linspace(rect.x0, rect.x1, shape[1])
    z = np.linspace(rect.z1, rect.z0, shape[0])
    insets = (np.minimum(z - room.z0, room.z1 - z), np.minimum(x - room.x0, room.x1 - x))
    down, across = (darkroom.ease(inset / _ROOM_MARGIN) for inset in insets)
    return np.outer(down, across)[..., None]


def _stair_haze(rect: Rect, shape: tuple[int, ...]) -> Pixels:
    """Street light hanging in the dust. Painting it costs nothing; tracing a volume does."""
    x = np.linspace(rect.x0, rect.x1, shape[1])[None, :] - _STREET_DOOR[0]
    z = np.linspace(rect.z1, rect.z0, shape[0])[:, None] - _STREET_DOOR[1]
    off_axis = np.degrees(np.arctan2(z, x)) + 55
    streaks = 1 + 0.22 * np.sin(off_axis * 0.9) + 0.14 * np.sin(off_axis * 2.3 + 1)
    shaft = np.exp(-((off_axis / 13) ** 4) - (np.hypot(x, z) / 2.3) ** 2) * streaks
    haze: Pixels = shaft[..., None] * np.array((0.014, 0.03, 0.066)) + (0.001, 0.0008, 0.0014)
    return haze


def _set_scene(name: str) -> tuple[layout.Plate, tuple[Rect, ...]]:
    """Build what the plate shows. Returns it, and its openings."""
    if name in layout.PLATES:
        arcade.build_for(name)
        return layout.PLATES[name], (layout.WINDOW,) if name == "pit" else ()
    cabinet = CABINETS[name]
    arcade.build_alone(name, cabinet)
    return cabinet.plate(name), cabinet.openings


def _expose(
    name: str, plate: layout.Plate, openings: tuple[Rect, ...], exposure: Exposure
) -> Pixels:
    rect, density = exposure.crop or plate.view.rect, exposure.pixels_per_metre
    width, height = round(rect.width * density), round(rect.height * density)
    stage.show_only(name)
    camera.frame(View(plate.view.eye, rect), plate.blur)
    light = camera.render(width, height, exposure.samples, transparent=name != "room")
    halo = darkroom.bloom(light[..., :3], density)
    if name == "room":
        halo += _stair_haze(rect, halo.shape)
        return darkroom.tone(light[..., :3] + halo) * _room_fade(rect, halo.shape)
    halo *= 0.6 * darkroom.edge_fade(height, width, 0.08 * density)
    for opening in openings:
        halo *= 1 - _inside(opening.grown(0.005), rect, halo.shape)
    picture = darkroom.bled(darkroom.develop(light, halo))
    if plate.depth < 0:  # Near things run off the picture, so they dissolve with the room.
        picture[..., 3:] *= _room_fade(rect, picture.shape)
    return picture


def render(name: str, draft: bool) -> None:
    plate, openings = _set_scene(name)
    exposure = Exposure(plate.pixels_per_metre, plate.samples)
    if draft:
        exposure = Exposure(plate.pixels_per_metre * (0.3 if name == "room" else 0.45), 6)
    picture, path = _expose(name, plate, openings, exposure), TEXTURES / "plates" / plate.image
    if plate.depth:
        darkroom.save(picture, path)
    else:
        darkroom.save_cut_out(picture, path)


def preview(name: str, exposure: Exposure, path: Path) -> None:
    """A quick look, on a dull ground that shows what is clear."""
    picture = _expose(name, *_set_scene(name), exposure)
    if picture.shape[-1] == 4:
        alpha = picture[..., 3:]
        picture = picture[..., :3] * alpha + np.multiply(_PREVIEW_GROUND, 1 - alpha)
    darkroom.save(picture, path)
