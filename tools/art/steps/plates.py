"""The still layers that the `low` tier draws as cards."""

import numpy as np

from tools.art import layout
from tools.art.files import TEXTURES, save_half
from tools.art.kit import camera, darkroom, stage
from tools.art.kit.camera import Pixels
from tools.art.kit.space import Rect
from tools.art.scene import arcade, cabinet

_ROOM_MARGIN = 0.4  # Metres over which the room fades to black.
_STREET_DOOR = (-3.45, 2.95)  # Where the top of the stairs appears on the room plate.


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
    shaft = np.exp(-((off_axis / 13) ** 4) - (np.hypot(x, z) / 1.9) ** 2) * streaks
    haze: Pixels = shaft[..., None] * np.array((0.014, 0.03, 0.066)) + (0.001, 0.0008, 0.0014)
    return haze


def render(name: str, draft: bool) -> None:
    """Render one group. The others stay out of sight, but still cast light and shadow."""
    plate = layout.PLATES[name]
    arcade.build()
    for thing in stage.meshes():
        thing.visible_camera = thing["group"] == name
        thing.is_holdout = cabinet.DRUM_BAY in thing
    rect = plate.view.rect
    density = plate.pixels_per_metre * ((0.3 if name == "room" else 0.45) if draft else 1)
    width, height = round(rect.width * density), round(rect.height * density)
    camera.frame(plate.view, plate.blur)
    light = camera.render(width, height, 6 if draft else plate.samples, transparent=name != "room")
    halo = darkroom.bloom(light[..., :3], density)
    if name == "room":
        halo += _stair_haze(rect, halo.shape)
        picture = darkroom.tone(light[..., :3] + halo)
        picture *= _room_fade(rect, picture.shape)
    else:
        halo *= 0.6 * darkroom.edge_fade(height, width, 0.08 * density)
        if name == "pit":
            halo *= 1 - _inside(layout.WINDOW.grown(0.005), rect, halo.shape)
        picture = darkroom.bled(darkroom.develop(light, halo))
        if plate.depth < 0:  # Near things run off the picture, so they dissolve with the room.
            picture[..., 3:] *= _room_fade(rect, picture.shape)
    darkroom.save(picture, TEXTURES / "plates" / plate.image)
    if not plate.depth:
        save_half(TEXTURES / "plates" / plate.image)
