"""Pictures of the figures: the strip for the reels, the cheering poses and the heads."""

from functools import partial

import numpy as np
from mathutils import Matrix
from PIL import Image, ImageColor, ImageDraw

from tools.art.cabinets.bricks.figures import FIGURES, Figure
from tools.art.cabinets.bricks.figures.blocks import BAND, WIDTH
from tools.art.files import TEXTURES
from tools.art.kit import camera, darkroom, stage
from tools.art.kit.camera import Pixels
from tools.art.steps import icons

FOLDER = TEXTURES / "bricks"
_UNIT = 10  # Pixels.
_SCALE = 0.05  # Brings a figure to the size that the icon lights suit.
_STANDING = (WIDTH * _UNIT, 3 * BAND * _UNIT)
_CHEERING = (340, 560)
_INK = (0.07, 0.04, 0.05)
# Depth is drawn up and to the right. Unlike a turn, this leaves necks and waists level.
_OBLIQUE = Matrix(((1, 0.13, 0, -0.15), (0, 1, 0, 0), (0, 0.18, 1, 0), (0, 0, 0, 1)))


def _pose(figure: Figure, cheering: bool) -> None:
    figure.build(cheering)
    for thing in stage.meshes():
        thing.data.transform(Matrix.Scale(_SCALE, 4) @ _OBLIQUE @ thing.matrix_basis)
        thing.matrix_basis = Matrix.Translation((0, 0, -1.5 * BAND * _SCALE))


def _photograph(figure: Figure, cheering: bool, draft: bool) -> Pixels:
    width, height = _CHEERING if cheering else _STANDING
    icons.set_up(partial(_pose, figure, cheering))
    metres = _SCALE / _UNIT
    camera.frame_flat(width * metres, (0, 0, (height - _STANDING[1]) / 2 * metres))
    light = camera.render(width, height, 4 if draft else 20, transparent=True)
    return darkroom.outlined(darkroom.develop(light), 3.6, _INK)


def _backdrop(tint: str) -> Pixels:
    """A tinted baseplate, drawn large and reduced so that its studs are smooth."""
    pitch, (width, height) = 100, (3 * side for side in _STANDING)
    colour = np.array(ImageColor.getrgb(tint))
    face, shadow = (tuple(np.rint(shade).astype(int)) for shade in (colour, colour * 0.92))
    glint = tuple((colour + 255) // 2)
    image = Image.new("RGB", (width, height), face)
    draw = ImageDraw.Draw(image)
    for x in range(pitch // 2, width, pitch):
        for y in np.linspace(0, height, 31)[1::2]:
            for shift, fill in ((6, shadow), (-3, glint), (0, face)):
                draw.circle((x + shift, y + shift), 29, fill)
    draw.rectangle((0, -9, width - 1, height + 9), outline=tuple(colour * 3 // 4), width=3)
    return np.asarray(image.reduce(3).convert("RGBA"), np.float32) / 255


def _head(standing: Pixels) -> Pixels:
    height = BAND * _UNIT - 5  # Just clear of the shoulders' outline.
    spare = WIDTH * _UNIT - height
    head = np.pad(standing[:height], ((spare // 2, spare - spare // 2), (0, 0), (0, 0)))
    small = darkroom.to_image(darkroom.outlined(head, 3, _INK)).resize((120, 120))
    return np.asarray(small, np.float32) / 255


def render_standing(draft: bool) -> None:
    photos = [_photograph(figure, False, draft) for figure in FIGURES.values()]
    for name, photo in zip(FIGURES, photos, strict=True):
        darkroom.save(_head(photo), FOLDER / f"head_{name}.png", colours=256)
    backdrops = np.hstack([_backdrop(figure.backdrop) for figure in FIGURES.values()])
    darkroom.save(backdrops, FOLDER / "backdrops.png", colours=256)
    row = np.hstack(photos)
    backdrops[..., :3] += (row[..., :3] - backdrops[..., :3]) * row[..., 3:]
    darkroom.save(backdrops, FOLDER / "figures.png", colours=256)


def render_cheering(draft: bool) -> None:
    for name, figure in FIGURES.items():
        darkroom.save(_photograph(figure, True, draft), FOLDER / f"cheer_{name}.png", colours=256)
