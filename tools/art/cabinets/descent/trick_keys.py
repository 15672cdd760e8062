"""The trick keys, and the three mounts that bring them out of the Clover Pit cabinet.

A mount has its own coordinates, with its face in y = 0. A key's cap is modelled about its middle.
"""

from collections.abc import Iterator
from typing import NamedTuple

from tools.art.files import MODELS, write_json
from tools.art.kit.export import Mesh, write_model
from tools.art.kit.lofts import Loft, Paint, Ring, joined, loft
from tools.art.kit.space import Rect, Vec
from tools.art.layout import REEL_PITCH

_ENAMEL = Paint("#03200f", "#0f5c36", "#2f8f58")
_BRASS = Paint("#4a2606", "#d29634", "#fff0b0", "metal")
_GLASS = Paint("#020403", "#070d0a", "#0c1610", "matte")
_IVORY = Paint("#6b5434", "#fff0c8", "#fffbe8")
_GREEN = Paint("#042614", "#1f9254", "#7fd6a0")
_BLUE = Paint("#071838", "#2058ac", "#8fc0ff")
_RED = Paint("#3c0404", "#d01c1c", "#ff9a80")
_AMBER = Paint("#6a3804", "#ffc240", "#fff4c0")
_GLOW = Paint("#f0e8d0", "#ffffff", "#ffffff", "matte")

_PROUD = 0.02  # a key's face, before the mount's
_BEVEL, _SOCKET, _TRIM = 0.006, 0.006, 0.013
_HALF_WIDTH = 0.466  # between the columns
_NUDGE, _HOLD, _ROLL, _LARGE = (0.154, 0.092), (0.154, 0.054), (0.136, 0.112), (0.19, 0.072)
_CAPS = {
    "nudge": (_NUDGE, _IVORY),
    "hold": (_HOLD, _GREEN),
    "held": (_HOLD, _RED),
    "roll": (_ROLL, _BLUE),
    "respin": (_LARGE, _BLUE),
    "collect": (_LARGE, _AMBER),
}


class _Pose(NamedTuple):
    at: Vec
    hpr: Vec = (0, 0, 0)


class _Mount(NamedTuple):
    face: Rect
    depth: float
    undercut: float  # how far its foot rises toward the back
    out: _Pose
    stowed: _Pose  # hidden in the cabinet, or behind its column
    keys: dict[str, Rect]
    screen: Rect | None = None


def _row(name: str, z: float, size: tuple[float, float]) -> dict[str, Rect]:
    return {f"{name}_{reel}": Rect.around((reel - 2) * REEL_PITCH, z, *size) for reel in range(5)}


_MOUNTS = {
    "hood": _Mount(
        Rect(-_HALF_WIDTH, 0, _HALF_WIDTH, 0.2),
        depth=0.05,
        undercut=0,
        out=_Pose((0, -0.042, 1.657)),
        stowed=_Pose((0, 0.026, 1.657)),
        keys=_row("nudge_down", 0.062, _NUDGE),
        screen=Rect(-0.42, 0.121, 0.42, 0.183),
    ),
    "deck": _Mount(
        Rect(-_HALF_WIDTH, -0.288, _HALF_WIDTH, 0),
        depth=0.18,
        undercut=0.1,
        out=_Pose((0, -0.04, 1.197), (0, -26, 0)),
        stowed=_Pose((0, 0.026, 1.17)),
        keys={
            **_row("nudge_up", -0.067, _NUDGE),
            **_row("hold", -0.155, _HOLD),
            "respin": Rect.around(-0.326, -0.233, *_LARGE),
            "collect": Rect.around(0.326, -0.233, *_LARGE),
        },
        screen=Rect(-0.21, -0.268, 0.21, -0.198),
    ),
    "post": _Mount(
        Rect(-0.088, -0.222, 0.088, 0.222),
        depth=0.05,
        undercut=0,
        out=_Pose((-0.514, -0.066, 1.43)),
        stowed=_Pose((-0.57, 0.14, 1.43), (-90, 0, 0)),
        keys={f"roll_{row}": Rect.around(0, (1 - row) * 0.143, *_ROLL) for row in range(3)},
    ),
}


def _cap(name: str, size: tuple[float, float], paint: Paint) -> Mesh:
    rect = Rect.around(0, 0, *size)
    rings = [
        Ring(rect, 0.005, 90, 0.6),  # it rises a little under the focus
        Ring(rect, _BEVEL - _PROUD, 65),
        Ring(rect.grown(-_BEVEL), -_PROUD, 35),
    ]
    face = loft([Ring(rect.grown(-_BEVEL), -_PROUD, 0)], 0.012 - 0.6 * _BEVEL, paint, capped=True)
    return joined(name, [loft(rings, 0.012, paint), face], "enamel")


def _halo(name: str, size: tuple[float, float]) -> Mesh:
    """The collar that lights round the key in focus."""
    rect = Rect.around(0, 0, *size)
    rings = [Ring(rect.grown(0.011), -0.007, 0, 1.2), Ring(rect, -0.013, 0, 1.2)]
    return joined(f"{name} halo", [loft(rings, 0.019, _GLOW)], _GLOW.surface)


def _bead(rect: Rect, width: float, radius: float, y: float = 0) -> Loft:
    """A half-round brass moulding inside `rect`."""
    rings = [
        Ring(rect, y, 80, 0.8),
        Ring(rect.grown(-0.3 * width), y - 0.55 * width, 35),
        Ring(rect.grown(-0.7 * width), y - 0.55 * width, -35),
        Ring(rect.grown(-width), y, -80, 0.6),
    ]
    return loft(rings, radius, _BRASS)


def _socket(rect: Rect) -> Loft:
    rings = [Ring(rect.grown(_SOCKET), 0, 55), Ring(rect.grown(0.0015), -0.005, 10)]
    return loft(rings, 0.015, _BRASS)


def _rivets(face: Rect) -> Iterator[Loft]:
    for x in (face.x0 + 0.025, face.x1 - 0.025):
        for z in (face.z0 + 0.03, face.centre[1], face.z1 - 0.03):
            head = Rect.around(x, z, 0.013, 0.013)
            rings = [Ring(head, 0, 70), Ring(head.grown(-0.004), -0.005, 20)]
            yield loft(rings, 0.004, _BRASS, capped=True)


def _meshes(name: str, mount: _Mount) -> Iterator[Mesh]:
    face, inner = mount.face, mount.face.grown(-_TRIM)
    back = face._replace(z0=face.z0 + mount.undercut)
    enamel = [
        loft([Ring(back, mount.depth, 90, 0.7), Ring(face, 0, 60)], 0.018, _ENAMEL),
        loft([Ring(inner, 0, 0, 0.5), Ring(inner.grown(-0.012), 0, 0)], 0.01, _ENAMEL, True),
    ]
    brass = [
        loft([Ring(face.grown(0.002), 0.012, 90), Ring(face.grown(0.002), 0, 70)], 0.019, _BRASS),
        _bead(face.grown(0.002), _TRIM + 0.002, 0.019),
        *map(_socket, mount.keys.values()),
    ]
    if screen := mount.screen:
        glass = loft([Ring(screen.grown(0.002), -0.001, 0)], 0.006, _GLASS, capped=True)
        yield joined(f"{name} glass", [glass], _GLASS.surface)
        brass += [_bead(screen.grown(0.007), 0.007, 0.01), *_rivets(face)]
    yield joined(f"{name} enamel", enamel, _ENAMEL.surface)
    yield joined(f"{name} brass", brass, _BRASS.surface)


def write() -> None:
    caps = [_cap(name, *cap) for name, cap in _CAPS.items()]
    halos = [_halo(name, size) for name, (size, _) in _CAPS.items() if name != "held"]
    bodies = [mesh for name, mount in _MOUNTS.items() for mesh in _meshes(name, mount)]
    write_model("trick_keys", [*caps, *halos, *bodies])
    mounts = {
        name: {"out": mount.out, "stowed": mount.stowed, "keys": mount.keys, "screen": mount.screen}
        for name, mount in _MOUNTS.items()
    }
    write_json({"proud": _PROUD, "mounts": mounts}, MODELS / "trick_keys.json")
