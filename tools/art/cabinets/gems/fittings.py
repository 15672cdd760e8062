"""The Next pull sign, the Aim key, and the settings of the special gems.

Each mesh is modelled about its own middle. A setting is in the units of a gem, which is 1 across.
"""

import numpy as np

from tools.art.cabinets.gems import measurements as at
from tools.art.files import MODELS, write_json
from tools.art.kit.export import Mesh, write_model
from tools.art.kit.lofts import Loft, Paint, Ring, joined, loft
from tools.art.kit.space import Rect

_PLATINUM = Paint("#3c3050", "#c4b4dc", "#ffffff", "metal")
_GOLD = Paint("#7a4208", "#ffc83c", "#fff8d0", "metal")
_ICE = Paint("#7fb4d8", "#f0fcff", "#ffffff", "matte")
_LACQUER = Paint("#140630", "#3c1484", "#7444d0")
_GLASS = Paint("#05020c", "#0c0618", "#140c24", "matte")
_TEAL = Paint("#032c38", "#12a4b8", "#9cf4ff")

_SIGN = Rect(0.625, 1.805, 0.955, 2.035)  # its glass, over the lever
_SIGN_Y, _SIGN_DEPTH = 0.03, 0.04
_ARM_REACH = 0.11  # to the cabinet's side
_KEY_WIDTH, _KEY_PROUD = 0.108, 0.05  # it covers the rosette between the arrows
_OCTAGON = 0.293  # of a square's side: the chamfer that makes it regular


def _square(width: float) -> Rect:
    return Rect.around(0, 0, width, width)


def _turned(part: Loft, degrees: float) -> Loft:
    """About Y. The paint stays as it was."""
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    turn = np.array([(cos, 0, sin), (0, 1, 0), (-sin, 0, cos)])
    return Loft(part.points @ turn, part.normals @ turn, part.colours)


def _moulding(rect: Rect, width: float, y: float, radius: float, paint: Paint) -> Loft:
    """A ridge that runs round inside `rect`, and stands on the plane `y`."""
    rings = [
        Ring(rect, y, 70, 0.85),
        Ring(rect.grown(-0.4 * width), y - 0.6 * width, 30),
        Ring(rect.grown(-0.6 * width), y - 0.6 * width, -30),
        Ring(rect.grown(-width), y, -70, 0.7),
    ]
    return loft(rings, radius, paint)


def _flare() -> Mesh:
    """Four darts, which point along the row and the column that it clears."""
    rings = [Ring(_square(1), 0, 50), Ring(_square(0.004), -1, 50)]
    points, normals, colours = _turned(loft(rings, 0.001, _ICE), 45)
    points = points * (1, 0.09, 0.21)
    points[..., 0] *= np.where(points[..., 0] > 0, 0.42, 0.1)
    dart = Loft(points + np.array([0.32, -0.2, 0]), normals, colours)
    return joined("flare", [_turned(dart, turn) for turn in (0, 90, 180, 270)], _ICE.surface)


def _halo() -> Mesh:
    width = 1.17
    ring = _moulding(_square(width), 0.12, -0.08, _OCTAGON * width, _GOLD)
    return joined("halo", [ring], _GOLD.surface)


def _aim_key() -> list[Mesh]:
    cap, collar = _square(_KEY_WIDTH), _square(_KEY_WIDTH + 0.022)
    rings = [
        Ring(cap, -0.02, 90, 0.6),
        Ring(cap, 0.01 - _KEY_PROUD, 65),
        Ring(cap.grown(-0.011), -_KEY_PROUD, 30),
        Ring(cap.grown(-0.012), -_KEY_PROUD, 0),
    ]
    radius = _OCTAGON * collar.width
    wall = loft([Ring(collar, 0, 90, 0.6), Ring(collar, -0.028, 80)], radius, _PLATINUM)
    return [
        joined("aim cap", [loft(rings, _OCTAGON * cap.width, _TEAL, capped=True)], _TEAL.surface),
        joined("aim collar", [wall, _moulding(collar, 0.014, -0.028, radius, _PLATINUM)], "metal"),
    ]


def _arm(x: float, z: float) -> list[Loft]:
    rect = Rect(x - _ARM_REACH, z - 0.009, x, z + 0.009)
    return _box(rect, 0.012, 0.03, 0.003, _PLATINUM)


def _box(rect: Rect, front: float, back: float, radius: float, paint: Paint) -> list[Loft]:
    sides = [Ring(rect, back, 90, 0.7), Ring(rect, front, 60), Ring(rect.grown(-0.003), front, 0)]
    points, normals, colours = loft([Ring(rect, back, 0, 0.6)], radius, paint, capped=True)
    return [loft(sides, radius, paint, capped=True), Loft(points[:, ::-1], -normals, colours)]


def _sign() -> list[Mesh]:
    glass = Rect.around(0, 0, _SIGN.width, _SIGN.height)
    case = glass.grown(0.014)
    trim = [
        _moulding(case.grown(0.002), 0.017, 0.001, 0.028, _PLATINUM),
        *(part for z in (-0.07, 0.07) for part in _arm(case.x0, z)),
    ]
    return [
        joined("sign case", _box(case, 0.003, _SIGN_DEPTH, 0.027, _LACQUER), _LACQUER.surface),
        joined("sign trim", trim, _PLATINUM.surface),
        joined("sign glass", [loft([Ring(glass, 0, 0)], 0.016, _GLASS, True)], _GLASS.surface),
    ]


def write() -> None:
    write_model("gem_fittings", [_flare(), _halo(), *_aim_key(), *_sign()])
    corner = at.ROW_ARROWS[0][0] + at.X, at.FACE_Y, at.COLUMN_ARROWS[0][1]
    places = {
        "sign": {"rect": at.in_hall(_SIGN), "y": _SIGN_Y},
        "aim_key": corner,
        "aim_key_width": _KEY_WIDTH,
        "aim_key_proud": _KEY_PROUD,
    }
    write_json(places, MODELS / "gem_fittings.json")
