"""What the game mounts on the stage when the rules call for it: two boards, keys and a token.

Each is in metres about its own middle, with its face at y = 0.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from tools.art.cabinets.fruit import trims
from tools.art.cabinets.fruit.paints import CANVAS_WHITE, GILT, NAVY, RED, SEA, YELLOW
from tools.art.kit import export, miniature, outlines, shapes
from tools.art.kit.materials import Finish
from tools.art.kit.space import Rect

_BOARD = Rect.around(0, 0, 0.112, 0.74)
_RAIL_X, _BELL_Z = -0.041, 0.31
_TRIANGLES = 420
_ENLARGED = 4  # a miniature's shadows suit a model that is about a unit across


def _framed(rect: Rect, radius: float, face: Finish, frame: Finish) -> None:
    edge = outlines.rounded(rect, radius, 3)
    shapes.slab(edge, 0, 0.006, face, bevel=0)
    rim = [(0.008, 0.03), (0.008, -0.003), (0.004, -0.007), (-0.001, -0.003), (-0.002, 0.001)]
    shapes.moulding(edge, rim, frame)


def board() -> None:
    _framed(_BOARD, 0.02, NAVY, GILT)


def striker() -> None:
    """A high striker: the token rides the rail up to the bell."""
    board()
    shapes.box((_RAIL_X - 0.003, -0.005, -0.35), (_RAIL_X + 0.003, 0, _BELL_Z), CANVAS_WHITE, 0)
    bell = [(0.036, 0), (0.034, 0.008), (0.025, 0.016), (0.02, 0.036), (0.012, 0.046), (0, 0.05)]
    shapes.lathe(bell, (0, -0.004, _BELL_Z), GILT, sides=14)
    shapes.ball((0, -0.012, _BELL_Z - 0.002), 0.008, RED, 6)


def token() -> None:
    puck = [(0.02, 0), (0.02, 0.008), (0.016, 0.013), (0, 0.013)]
    shapes.lathe(puck, (0, 0, 0), RED, "-y", 14)
    trims.star((0, -0.013, 0), 0.014, YELLOW)


def key(width: float, height: float, finish: Finish) -> None:
    rect = Rect.around(0, 0, width, height)
    _framed(rect, 0.02, NAVY, GILT)
    cap = outlines.rounded(rect.grown(-0.008), 0.014, 3)
    shapes.slab(cap, -0.012, -0.008, finish, bevel=0)
    shapes.moulding(cap, [(0.006, 0), (0.004, -0.009), (0, -0.012)], finish)


_MODELS: dict[str, Callable[[], None]] = {
    "board": board,
    "striker": striker,
    "token": token,
    "reel_key": partial(key, 0.15, 0.05, YELLOW),
    "collect_key": partial(key, 0.395, 0.098, SEA),
    "go_on_key": partial(key, 0.395, 0.098, RED),
}


def write() -> None:
    for name, model in _MODELS.items():
        original = miniature.built(model)
        large = replace(original.solid, points=original.solid.points * _ENLARGED)
        mesh = miniature.miniature(name, replace(original, solid=large), _TRIANGLES)
        export.write_model(f"props/fair/{name}", [replace(mesh, points=mesh.points / _ENLARGED)])
