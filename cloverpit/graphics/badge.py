"""A stand-in picture for a modded symbol that has none: its initials on a coloured shape."""

import colorsys

import numpy as np
from panda3d.core import Filename, PNMImage, PNMTextMaker, Texture

from cloverpit.graphics.fonts import Face

_SHAPES = (0, 4, 6, 3, 8, 5)  # sides; 0 is a disc


def badge(name: str, number: int, size: int) -> PNMImage:
    """Each `number` has a shape and a hue of its own."""
    up, across = np.mgrid[-1 : 1 : size * 1j, -1 : 1 : size * 1j]
    outward = np.hypot(across, up)
    if sides := _SHAPES[number % len(_SHAPES)]:
        sector = 2 * np.pi / sides
        off_centre = np.arctan2(across, up) % sector - sector / 2
        outward *= np.cos(off_centre) / np.cos(sector / 2)
    colour = colorsys.hsv_to_rgb((0.08 + 0.382 * number) % 1, 0.85, 0.62)
    inside = np.clip((0.86 - outward) * size / 3, 0, 1)
    shade = inside * (1 + 0.3 * up) + 0.1 * (1 - inside)
    alpha = np.clip((0.97 - outward) * size / 3, 0, 1)
    bgra = np.dstack([*(channel * shade for channel in reversed(colour)), alpha])

    shape, image = Texture(), PNMImage()
    shape.setup_2d_texture(size, size, Texture.T_unsigned_byte, Texture.F_rgba)
    shape.set_ram_image((bgra * 255).astype(np.uint8).tobytes())
    shape.store(image)
    letters = PNMTextMaker(Filename.from_os_specific(str(Face.DISPLAY.path())), 0)
    letters.set_pixel_size(size * 0.36)
    letters.set_align(PNMTextMaker.A_center)
    letters.set_fg((1, 1, 1, 1))
    letters.generate_into(name[:2].upper(), image, size // 2, round(size * 0.65))
    return image
