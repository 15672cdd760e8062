"""The parts of the opened cabinet: the frame of its glass, the reels' carriage, and a pouch.

Each is modelled about its own origin. The carriage's is the front of the middle reel.
"""

from collections.abc import Iterator

from tools.art.kit.export import Mesh, write_model
from tools.art.kit.lofts import Loft, Paint, Ring, joined, loft
from tools.art.kit.space import Rect

_ENAMEL = Paint("#03200f", "#0f5c36", "#2f8f58")
_BRASS = Paint("#4a2606", "#d29634", "#fff0b0", "metal")
_STEEL = Paint("#1c2024", "#8c949c", "#f4f8ff", "metal")
_RED = Paint("#3c0404", "#d01c1c", "#ff9a80")
_LEATHER = Paint("#140702", "#42200c", "#7c4620", "matte")
_VELVET = Paint("#140204", "#6a1420", "#8c2430", "matte")
_STRAP = Paint("#2c1204", "#94501c", "#d8904c", "matte")

_GLASS = Rect.around(0, 0, 0.89, 0.485)
_POUCH = Rect.around(0, 0, 0.16, 0.132)
_CHEEK, _RAIL = 0.478, 0.62  # metres from the middle, and back into the cabinet


def _block(rect: Rect, front: float, back: float, paint: Paint, bevel: float = 0.006) -> Loft:
    rings = [
        Ring(rect, back, 90, 0.6),
        Ring(rect, front + bevel, 65),
        Ring(rect.grown(-bevel), front, 20),
    ]
    rings.append(Ring(rect.grown(-bevel), front, 0))  # so that the face is lit evenly
    return loft(rings, 1.5 * bevel, paint, capped=True)


def _rim(rect: Rect, width: float, front: float, back: float) -> Loft:
    rings = [
        Ring(rect, back, 85, 0.7),
        Ring(rect.grown(-0.3 * width), front, 35),
        Ring(rect.grown(-0.7 * width), front, -35),
        Ring(rect.grown(-width), back, -85, 0.6),
    ]
    return loft(rings, 0.016, _BRASS)


def _stud(x: float, z: float, y: float, size: float = 0.016) -> Loft:
    return _block(Rect.around(x, z, size, size), y - 0.006, y, _BRASS, size / 4)


def _glass() -> Mesh:
    grip = _block(Rect.around(0, _GLASS.z0 + 0.004, 0.2, 0.024), -0.034, 0, _BRASS)
    return joined("glass brass", [_rim(_GLASS, 0.024, -0.016, 0), grip], "metal")


def _carriage() -> Iterator[Mesh]:
    enamel, brass, steel, red = (list[Loft]() for _ in range(4))
    for x in (-_CHEEK, _CHEEK):
        cheek = Rect.around(x, 0, 0.062, 0.34)
        enamel.append(_block(cheek, 0.02, 0.3, _ENAMEL))
        brass.append(_rim(cheek.grown(0.002), 0.011, 0.012, 0.026))
        brass += [_stud(x, z, 0.02) for z in (-0.135, 0.135)]
        steel += [_block(Rect.around(x, z, 0.03, 0.03), 0.29, _RAIL, _STEEL) for z in (-0.12, 0.12)]
        red.append(_block(Rect.around(0.975 * x, 0, 0.06, 0.03), -0.008, 0.02, _RED, 0.01))
    # The sight wires, between which lies the row that is worked on.
    for z in (-0.088, 0.088):
        brass.append(_block(Rect.around(0, z, 2 * _CHEEK, 0.006), -0.004, 0.004, _BRASS, 0.002))
    yield joined("carriage enamel", enamel + red, "enamel")
    yield joined("carriage metal", brass + steel, "metal")


def _pouch() -> Iterator[Mesh]:
    strap = Rect(_POUCH.x0 + 0.004, _POUCH.z0 + 0.004, _POUCH.x1 - 0.004, _POUCH.z0 + 0.024)
    hide = [_block(_POUCH, 0, 0.1, _LEATHER), _block(strap, -0.05, 0, _STRAP, 0.005)]
    lining = [Ring(_POUCH.grown(-0.006), -0.001, 0, 0.15), Ring(_POUCH.grown(-0.045), -0.002, 0)]
    hide.append(loft(lining, 0.012, _VELVET, capped=True))
    studs = [_stud(x, strap.centre[1], -0.05, 0.012) for x in (-0.06, 0.06)]
    yield joined("pouch leather", hide, "matte")
    yield joined("pouch brass", [_rim(_POUCH.grown(0.002), 0.008, -0.006, 0.006), *studs], "metal")


def write() -> None:
    write_model("workbench", [_glass(), *_carriage(), *_pouch()])
