"""What polished surfaces reflect: lamps all round, so that a cabinet gleams at any heading."""

from functools import cache

import numpy as np
from numpy.typing import NDArray
from panda3d.core import PTA_uchar, SamplerState, Texture

_SIDE = 64
LEVELS = 7  # from a mirror's view to that of the roughest surface
_WARM, _GOLD = (1.0, 0.9, 0.74), (1.0, 0.66, 0.3)
_PINK, _BLUE = (1.0, 0.42, 0.6), (0.5, 0.8, 1.0)
_DARK = (0.03, 0.022, 0.02)
_SLANT = 0.5  # so that a long moulding crosses a lamp, and never lies along one
# Rings of lamps: degrees up, half a lamp's width and height in degrees, brightness and colours.
# An upright face mirrors only what is near the horizon, so the tall tubes stand there.
_RINGS = (
    (46, 12, 6, 26.0, (_WARM,) * 3),
    (-6, 3.5, 15, 13.0, (_WARM, _GOLD, _WARM, _BLUE, _WARM, _PINK)),
    (-52, 20, 7, 0.9, (_GOLD,) * 3),
)


def _directions(side: int) -> NDArray[np.float64]:
    """X, Y and Z for each texel of OpenGL's six faces."""
    t, s = (np.indices((side, side)) + 0.5) * 2 / side - 1
    one = np.ones_like(s)
    faces = [(one, -t, -s), (-one, -t, s), (s, one, t), (s, -one, -t), (s, -t, one), (-s, -t, -one)]
    return np.moveaxis(np.array(faces), 1, 0)


def _level(level: int) -> NDArray[np.float32]:
    """A lamp is a Gaussian, so a rough surface's view of it is just a wider and dimmer one."""
    x, y, z = _directions(_SIDE >> level)
    round_, up = np.degrees(np.arctan2(y, x)), np.degrees(np.arctan2(z, np.hypot(x, y)))
    blur = 90 * (level / (LEVELS - 1)) ** 2
    light = np.full((*x.shape, 3), _DARK)
    for height, wide, tall, brightness, colours in _RINGS:
        wider, taller = np.hypot(wide, blur), np.hypot(tall, blur)
        ring = (
            brightness * wide * tall / (wider * taller) * np.exp(-(((up - height) / taller) ** 2))
        )
        for index, colour in enumerate(colours):
            aside = (round_ + _SLANT * (up - height) - 360 * index / len(colours)) % 360 - 180
            light += (ring * np.exp(-((aside / wider) ** 2)))[..., None] * colour
    return light.astype(np.float32)


@cache
def environment() -> Texture:
    cube = Texture("environment")
    cube.setup_cube_map(_SIDE, Texture.T_float, Texture.F_rgb16)
    cube.set_minfilter(SamplerState.FT_linear_mipmap_linear)
    cube.set_magfilter(SamplerState.FT_linear)
    for level in range(LEVELS):
        texels = PTA_uchar()
        texels.set_data(_level(level)[..., ::-1].tobytes())
        cube.set_ram_mipmap_image(level, texels)
    return cube
