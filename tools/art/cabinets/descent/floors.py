"""The rooms under the arcade: a row of stone arches, dressed and lit anew for each floor."""

from dataclasses import replace
from functools import partial
from random import Random

import numpy as np
from PIL import Image, ImageOps

from tools.art.cabinets.descent.vaults import BAY, DEPTH, VAULTS, Vault
from tools.art.files import TEXTURES, replacing
from tools.art.kit import camera, darkroom, outlines, shapes, stage
from tools.art.kit.materials import Finish, Picture
from tools.art.kit.space import Rect, View
from tools.art.layout import HOME_EYE
from tools.art.scene import paintings

# The game draws each picture over this much of the plane y = 0, as if it stood at `_WALL_Y`.
_VIEW = View(HOME_EYE, Rect(-2.5, -0.3, 2.9, 3.1))
_WALL_Y = 1.6
_BAYS = (-3.85, -2.22, -0.59, 1.04, 2.67, 4.3)  # two show beside the cabinet in play
_PIXELS_PER_METRE = 200  # they are out of focus
_FADE = 0.45  # metres


def _masonry(colour: str) -> Image.Image:
    bricks = paintings.bricks().convert("RGBA")
    stone = ImageOps.colorize(ImageOps.autocontrast(bricks.convert("L")), "#141210", colour)
    stone.putalpha(bricks.getchannel("A"))
    return stone


def _arch(stone: Finish, dice: Random) -> None:
    radius = BAY.width / 2
    centre = (0.0, BAY.z1 - radius)
    for start in range(0, 180, 20):
        outer = outlines.arc(centre, (radius + 0.21,) * 2, start + 0.6, start + 19.4, 2)
        inner = outlines.arc(centre, (radius - 0.01,) * 2, start + 19.4, start + 0.6, 2)
        shapes.slab(outer + inner, -dice.uniform(0.05, 0.09), 0.1, stone, 0.012)
    for course in range(8):
        z, reach = course * centre[1] / 8, 0.17 + 0.07 * (course % 2)
        for side in (-1, 1):
            x0, x1 = sorted((side * (radius - 0.01), side * (radius + reach)))
            block = Rect(x0, z + 0.006, x1, z + centre[1] / 8 - 0.006)
            shapes.block(block, -dice.uniform(0.04, 0.08), DEPTH, stone, 0.014)


def _build(vault: Vault) -> None:
    stage.clear(vault.ambient, 0.55)
    stone = Finish(vault.stone, 0.75, specular=0.3, stain=0.65, grain=(5, 5, 5))
    courses = Picture(partial(_masonry, vault.stone), Rect(0, 0, 3.6, 2.2), relief=0.02)
    wall = replace(stone, picture=courses, grain=(1.5, 1.5, 1))
    opening = outlines.arch(BAY._replace(z0=0.01), BAY.width / 2, 16)
    holes = [outlines.moved(opening, (x, 0)) for x in _BAYS]
    whole = Rect(-5, -0.1, 5.5, 4.2)
    shapes.slab(outlines.corners(whole), _WALL_Y, _WALL_Y + DEPTH, wall, holes=holes)
    shapes.block(whole, _WALL_Y + DEPTH, _WALL_Y + 1, wall, 0)
    shapes.box((whole.x0, -1.6, -0.1), (whole.x1, _WALL_Y + DEPTH, 0), stone, 0)
    stage.panel_light(
        (0, -1.5, 3.2), (0, _WALL_Y, 1.8), "#ffe2c0", 22, (6, 1)
    )  # the cabinet's spill
    for x in _BAYS:
        dice = Random(f"{vault.fill.__name__} {x}")
        with stage.placed((x, _WALL_Y, 0)):
            _arch(stone, dice)
            vault.fill(dice)


def render(name: str, draft: bool) -> None:
    _build(VAULTS[name])
    density = _PIXELS_PER_METRE // (2 if draft else 1)
    width, height = (round(side * density) for side in (_VIEW.rect.width, _VIEW.rect.height))
    camera.frame(_VIEW, blur=0.012)
    light = camera.render(width, height, 3 if draft else 4)[..., :3]
    picture = darkroom.tone(0.8 * light + 2 * darkroom.bloom(light, density))
    picture *= darkroom.edge_fade(height, width, _FADE * density)
    with replacing(TEXTURES / "descent" / f"{name}.jpg") as scratch:
        darkroom.to_image(np.asarray(picture)).save(scratch, quality=84, optimize=True)


STEPS = {name: partial(render, name) for name in VAULTS}
