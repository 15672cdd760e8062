"""Where each decoration goes in the hall, its picture, and models/decor.json."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from tools.art.cabinets.prizes import decorations
from tools.art.files import MODELS, TEXTURES, write_json
from tools.art.kit import camera, darkroom, stage
from tools.art.kit.camera import Pixels
from tools.art.kit.space import Rect, Vec, View
from tools.art.layout import HOME_EYE
from tools.art.scene import studio

_MARGIN = 0.05  # Metres over which a picture fades out at its edges.


@dataclass(frozen=True)
class Decoration:
    build: Callable[[], None]
    foot: Vec
    rect: Rect  # About its foot.
    pixels_per_metre: int


# Those on the floor stand in the gaps, level with the cabinets' faces, so no cabinet hides them.
_ALL = (
    Decoration(decorations.potted_clover, (-0.95, 0.05, 0), Rect(-0.32, -0.15, 0.32, 1.26), 450),
    Decoration(decorations.lava_lamp, (1.63, 0.05, 0), Rect(-0.2, -0.15, 0.2, 1.46), 450),
    Decoration(decorations.goldfish, (3.35, 0.05, 0), Rect(-0.2, -0.15, 0.2, 1.05), 450),
    Decoration(decorations.mirror_ball, (1.15, 0.05, 2.32), Rect(-0.25, -0.08, 0.25, 0.5), 400),
    Decoration(decorations.neon_moon, (-2.25, 1.9, 2.95), Rect(-0.48, -0.2, 0.56, 0.76), 220),
    Decoration(decorations.bunting, (4.7, 1.9, 2.95), Rect(-1.08, -0.07, 1.08, 0.64), 220),
)


def _picture(item: Decoration, draft: bool) -> Pixels:
    stage.clear("#8f98cc", 0.2)
    item.build()
    studio.lights(0.75)
    rect, density = item.rect, item.pixels_per_metre
    # The eye looks down on what stands on the floor, and level at the rest.
    height = rect.centre[1] if item.foot[2] else HOME_EYE[2]
    camera.frame(View((0, HOME_EYE[1], height), rect))
    size = round(rect.width * density), round(rect.height * density)
    light = camera.render(*size, 4 if draft else 16, transparent=True)
    picture = darkroom.develop(light, darkroom.bloom(light[..., :3], density))
    if not item.foot[2]:
        x, z = np.meshgrid(
            np.linspace(rect.x0, rect.x1, size[0]), np.linspace(rect.z1, rect.z0, size[1])
        )
        shadow = 0.8 * np.exp(-(((x / 0.17) ** 2 + ((z + 0.01) / 0.085) ** 2) ** 2))[..., None]
        cover = picture[..., 3:] + shadow * (1 - picture[..., 3:])
        picture = np.dstack([picture[..., :3] * picture[..., 3:] / cover.clip(1e-4), cover])
    picture[..., 3:] *= darkroom.edge_fade(size[1], size[0], _MARGIN * density)
    return darkroom.bled(picture)


def render(draft: bool) -> None:
    listing = {}
    for item in _ALL:
        name, (x, y, z) = item.build.__name__, item.foot
        image = f"decor/{name}.png"
        darkroom.save(darkroom.coarsened(_picture(item, draft)), TEXTURES / image)
        listing[name] = {"image": image, "rect": np.add(item.rect, (x, z, x, z)).tolist(), "y": y}
    write_json(listing, MODELS / "decor.json")
