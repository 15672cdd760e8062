"""What comes and goes on a landing: the doors, and the kit that a back room is dressed from."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from tools.art.cabinets.descent.floors import solids
from tools.art.cabinets.descent.landing import doors
from tools.art.cabinets.descent.landing.doors import BRASS, DARK, IRON
from tools.art.cabinets.descent.landing.plan import COUNTER_Z, FIGURE_EYES
from tools.art.kit import export, miniature, outlines, shapes, stage
from tools.art.kit.materials import Finish, glowing

_TRIANGLES = 1400
_, _FACE_Y, _FACE_Z = FIGURE_EYES
_BODY_Y = _FACE_Y + 0.15
_GLOVE = Finish("#b8ac94", 0.7)


def _ovals(rows: Sequence[tuple[float, float, float]], finish: Finish) -> None:
    """A body through level ovals, each a height, a half width and a half depth."""
    turns = np.linspace(0, 2 * np.pi, 16, endpoint=False)
    rings = [
        [(wide * np.cos(turn), _BODY_Y + deep * np.sin(turn), z) for turn in turns]
        for z, wide, deep in rows
    ]
    shapes.skin(rings, finish, crease=100)


def _figure(coat: Finish) -> None:
    """It leans on the counter. The game lights its eyes."""
    trunk = [(0.8, 0.3, 0.18), (1.3, 0.3, 0.2), (1.52, 0.36, 0.18), (1.62, 0.27, 0.14)]
    _ovals([*trunk, (1.7, 0.08, 0.08)], coat)
    shapes.ball((0, _BODY_Y, _FACE_Z), 0.145, DARK, 12)
    for side in (-1, 1):
        elbow, wrist = (side * 0.5, _BODY_Y - 0.1, 1.14), (side * 0.36, 0.56, COUNTER_Z + 0.06)
        solids.limb([(side * 0.27, _BODY_Y, 1.57), elbow, wrist], (0.1, 0.09, 0.06), coat, 8)
        for finger in range(4):
            x = side * (0.29 + 0.033 * finger)
            path = [(wrist[0], 0.57, wrist[2]), (x, 0.48, COUNTER_Z + 0.06), (x, 0.43, COUNTER_Z)]
            solids.limb(path, (0.035, 0.018, 0.012), _GLOVE)


def hooded() -> None:
    cloth = Finish("#2c2836", 0.9)
    _figure(cloth)
    hood = [(1.56, 0.3, 0.19), (1.72, 0.2, 0.13), (1.88, 0.21, 0.13), (2.02, 0.13, 0.11)]
    _ovals([*hood, (2.14, 0, 0)], cloth)
    half = [(0, 1.6), (0.12, 1.68), (0.17, 1.8), (0.15, 1.93), (0.07, 2.02), (0, 2.06)]
    brim = outlines.symmetric(half)
    solids.flat(brim, _FACE_Y + 0.004, DARK)
    shapes.wire([*brim, brim[0]], _FACE_Y, 0.03, cloth)


def dealer() -> None:
    coat = Finish("#381840", 0.8)
    _figure(coat)
    front = _BODY_Y - 0.205
    solids.flat([(0, 1.2), (0.11, 1.62), (-0.11, 1.62)], front, _GLOVE)
    for side in (-1, 1):
        solids.prism(
            [(0, 1.58), (side * 0.09, 1.53), (side * 0.09, 1.63)][::side], front - 0.02, front, coat
        )
    with stage.placed((0, _BODY_Y, _FACE_Z + 0.07), (6, 7, 0)):
        hat = [(0, 0), (0.25, 0), (0.25, 0.02), (0.14, 0.03), (0.165, 0.32), (0, 0.32)]
        shapes.lathe(hat, (0, 0, 0), Finish("#24202a", 0.5), sides=16)
        shapes.lathe([(0.146, 0.03), (0.153, 0.1)], (0, 0, 0), BRASS, sides=16)


def mechanic() -> None:
    cloth = Finish("#1c3048", 0.8)
    _figure(cloth)
    apron = [(-0.24, 0.9), (0.24, 0.9), (0.15, 1.5), (-0.15, 1.5)]
    solids.prism(apron, _BODY_Y - 0.22, _BODY_Y - 0.1, Finish("#5c3c20", 0.7), 0.01)
    for side in (-1, 1):
        solids.stud((side * 0.11, _BODY_Y - 0.22, 1.45), 0.022, BRASS)
        solids.ring((side * FIGURE_EYES[0], _FACE_Y, _FACE_Z), 0.048, 0.014, BRASS)
    cap = [(0, 0), (0.2, 0), (0.155, 0.03), (0.19, 0.07), (0.13, 0.13), (0, 0.14)]
    shapes.lathe(cap, (0, _BODY_Y - 0.02, _FACE_Z + 0.075), cloth, sides=14)


def lamp() -> None:
    """About its flame, which the game colours."""
    foot = [(0, -0.3), (0.1, -0.3), (0.09, -0.27), (0.025, -0.24), (0.025, -0.19), (0.085, -0.14)]
    shapes.lathe([*foot, (0.04, -0.09), (0, -0.09)], (0, 0, 0), BRASS, sides=12)
    glass = [(0.04, -0.09), (0.085, -0.02), (0.07, 0.06), (0.035, 0.13), (0.035, 0.2), (0, 0.2)]
    shapes.lathe(glass, (0, 0, 0), glowing("#ffe8c0", 1), sides=12)


def wheel() -> None:
    """About its hub, with a radius of 0.3. The game paints the odds on it."""
    solids.prism(outlines.circle((0, 0), 0.3, 24), 0, 0.04, DARK)
    solids.ring((0, 0, 0), 0.315, 0.025, BRASS, 24)
    stand = [(0, -0.56), (0.16, -0.56), (0.14, -0.52), (0.03, -0.48), (0.025, -0.3), (0, -0.3)]
    shapes.lathe(stand, (0, 0.03, 0), IRON, sides=10)


def _write(name: str, model: Callable[[], None], lit_from: float | None = None) -> None:
    """With `lit_from`, it darkens away from that height, as the room does."""
    mesh = miniature.miniature(name, miniature.built(model), _TRIANGLES)
    if lit_from is not None and mesh.colours is not None:
        away = np.abs(mesh.points[..., 2:] - lit_from)
        mesh = replace(mesh, colours=mesh.colours * (1 - 0.24 * away))
    export.write_model(f"props/landing/{name}", [mesh])


def write() -> None:
    for leaf in doors.LEAVES:
        _write(f"{leaf.__name__}_door", leaf, lit_from=2.2)
    for kind, crest in doors.CRESTS.items():
        _write(f"{kind}_crest", crest)
    for figure in (hooded, dealer, mechanic):
        _write(figure.__name__, figure, lit_from=1.0)
    for thing in (lamp, wheel):
        _write(thing.__name__, thing)
