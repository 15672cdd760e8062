"""What stands on the floor: the change booth, the jukebox, seats, crates and ropes."""

from dataclasses import replace
from itertools import pairwise

import numpy as np

from tools.art.hall import bills, doors, parts, plan, surfaces
from tools.art.hall.plan import Spot
from tools.art.hall.surfaces import BLACK_IRON, BRIGHT_BRASS, OAK, RED_PAINT, RED_PLUSH
from tools.art.kit import ornaments, outlines, rooms, shapes, stage
from tools.art.kit.materials import Finish, glowing
from tools.art.kit.space import Point, Rect
from tools.art.scene.palette import LAMPLIGHT

_TOKEN = Finish("#e0a838", 0.45, metallic=1)
_CREAM = Finish("#e0d0a8", 0.6, specular=0.2)
_ROPE_HEIGHT = 0.86


def _tokens(x: float, y: float, z: float, count: int) -> None:
    height = 0.007 * count
    parts.turned([(0.028, 0), (0.028, height), (0, height)], (x, y, z), _TOKEN, 8)


def _booth() -> None:
    front, half, sill, head = -0.5, 0.8, 1.05, 2.1
    paint = replace(surfaces.BOARDING, colour="#7c2428")
    with stage.placed((-0.55, 0, 0)):
        parts.board((-0.25, front, 0), (1.35, 0, sill), surfaces.PANELLING)
    parts.board((-half - 0.02, front - 0.02, 0), (half + 0.02, 0, 0.15), OAK)
    parts.board((-half - 0.05, front - 0.12, sill), (half + 0.05, 0, sill + 0.05), OAK)
    hatch = outlines.arch(Rect(-0.5, sill + 0.06, 0.5, 2.0), 0.3, 10)
    shapes.slab(
        outlines.corners(Rect(-half, sill, half, head)), front, front + 0.04, paint, 0, [hatch]
    )
    parts.frame(hatch, front, 0.04, BRIGHT_BRASS)
    parts.sheet(Rect(-half, sill, half, head), -0.02, replace(paint, colour="#2c6458"))
    for side in (-1, 1):
        parts.board((side * half, front + 0.04, sill), (side * (half - 0.04), 0, head), paint)
        parts.wire([(side * 0.68, sill), (side * 0.68, head)], front - 0.03, 0.028, BRIGHT_BRASS, 6)
    for x in np.linspace(-0.4, 0.4, 9):
        foot = sill + (0.26 if abs(x) < 0.15 else 0.05)
        parts.wire([(x, foot), (x, 2.02)], front + 0.02, 0.008, BRIGHT_BRASS)
    parts.wire([(-0.5, sill + 0.26), (0.5, sill + 0.26)], front + 0.02, 0.01, BRIGHT_BRASS)
    with stage.placed((0.16, front - 0.005, 1.55), (0, 6, 0)):
        parts.painted(bills.booth_card, Rect.around(0, 0, 0.3, 0.2), 0)
    parts.board((-half, front, head), (half, 0, 2.48), Finish("#241416", 0.8, specular=0.1))
    for z in (head - 0.02, 2.46):
        parts.board((-half - 0.06, front - 0.06, z), (half + 0.06, 0, z + 0.05), OAK)
    parts.board((-0.7, -0.18, 1.52), (0.7, -0.02, 1.55), OAK)
    for index, x in enumerate(np.linspace(-0.42, 0.42, 8)):
        _tokens(x, -0.1, 1.55, 6 + index * 7 % 13)
    for x, y, count in ((-0.3, -0.3, 14), (-0.23, -0.33, 8), (0.3, -0.25, 18), (0.04, -0.56, 3)):
        _tokens(x, y, sill + 0.05, count)
    stage.point_light((0, -0.3, 1.95), LAMPLIGHT, 7, 0.05)
    stage.spot_light((0, -1.5, 3.0), (0, -0.5, 1.0), LAMPLIGHT, 110, 70)


def _jukebox() -> None:
    front = -0.5

    def arch(inset: float) -> list[Point]:
        return outlines.arch(Rect(inset - 0.42, 0.1, 0.42 - inset, 1.5 - inset), 0.42 - inset, 12)

    shapes.slab(arch(0), front, -0.06, replace(OAK, colour="#6a3418"), 0)
    parts.board((-0.44, front - 0.05, 0), (0.44, -0.05, 0.11), BLACK_IRON)
    for inset, gas, radius in ((0.05, "#ff6a10", 0.036), (0.125, "#e82050", 0.02)):
        with rooms.ranked("essential"):
            parts.wire(arch(inset), front, radius, Finish(gas, glow=0.5), 5)
        parts.wire(arch(inset), front - radius * 0.8, radius * 0.4, glowing(gas, 3.5), 3)
    for side in (-1, 1):
        for z in (0.11, 0.62, 1.04):
            parts.board(
                (side * 0.265, front - 0.045, z), (side * 0.425, front, z + 0.05), BRIGHT_BRASS
            )
    window = outlines.arc((0, 1.06), (0.25, 0.27), 0, 180, 10)
    shapes.slab(window, front - 0.004, front, Finish("#38b0a8", glow=0.45), 0)
    parts.disc(0, 1.17, 0.11, front - 0.008, Finish("#18161c", 0.6), 14)
    parts.disc(0, 1.17, 0.035, front - 0.012, RED_PAINT, 8)
    parts.painted(bills.song_list, Rect(-0.25, 0.81, 0.25, 1.04), front - 0.006, 0.6)
    for x in np.linspace(-0.21, 0.21, 8):
        parts.board((x - 0.022, front - 0.03, 0.74), (x + 0.022, front, 0.78), _CREAM)
    parts.sheet(Rect(-0.25, 0.14, 0.25, 0.7), front - 0.004, Finish("#701420", glow=0.25))
    for angle in np.linspace(66, 114, 7):
        ray = [(0, 0.12), outlines.polar((0, 0.12), 0.57, angle)]
        parts.wire(ray, front - 0.008, 0.009, BRIGHT_BRASS)
    ornaments.fan((0, front - 0.02, 0.11), (0.15, 0.15), (0, 180), 5, BRIGHT_BRASS)
    stage.point_light((0, front - 0.45, 0.8), "#ff8848", 5, 0.2)


def _bench() -> None:
    for side in (-1, 1):
        x = side * 0.72
        parts.rod([(x, -0.44, 0), (x, -0.42, 0.62), (x, -0.08, 0.64)], 0.022, BLACK_IRON, 4)
        parts.rod([(x, -0.06, 0), (x, -0.12, 0.42), (x, -0.05, 0.92)], 0.022, BLACK_IRON, 4)
        parts.rod([(x, -0.43, 0.4), (x, -0.11, 0.4)], 0.02, BLACK_IRON, 4)
    for y in (-0.45, -0.34, -0.23):
        parts.board((-0.8, y, 0.42), (0.8, y + 0.09, 0.45), surfaces.DEAL)
    for z, y in ((0.56, -0.14), (0.69, -0.12), (0.82, -0.105)):
        parts.board((-0.8, y, z), (0.8, y + 0.025, z + 0.095), surfaces.DEAL)
    hat = [(0.16, 0.012), (0.1, 0), (0.098, 0.06), (0.07, 0.11), (0, 0.125)]
    parts.turned([(0.1, 0), (0.16, 0.01), *hat[1:]], (0.4, -0.3, 0.452), Finish("#34302e", 0.8), 12)
    stage.spot_light((0, -1.0, 2.9), (0, -0.2, 0.5), LAMPLIGHT, 130, 65)


def _stool(x: float, y: float) -> None:
    stem = [(0.18, 0), (0.17, 0.02), (0.03, 0.06), (0.025, 0.62), (0.17, 0.65), (0.175, 0.68)]
    parts.turned(stem, (x, y, 0), BRIGHT_BRASS, 12)
    parts.turned([(0.175, 0.68), (0.18, 0.72), (0.14, 0.755), (0, 0.765)], (x, y, 0), RED_PLUSH, 12)


def _bottle(x: float, y: float, z: float, colour: str) -> None:
    glass = [(0.033, 0), (0.033, 0.13), (0.013, 0.18), (0.013, 0.24), (0, 0.24)]
    parts.turned(glass, (x, y, z), Finish(colour, 0.3), 7)
    parts.turned([(0.035, 0.04), (0.035, 0.1)], (x, y, z), _CREAM, 7)


def _table() -> None:
    stem = [
        (0.26, 0),
        (0.24, 0.03),
        (0.05, 0.1),
        (0.03, 0.5),
        (0.05, 0.56),
        (0.03, 0.62),
        (0.06, 1),
    ]
    parts.turned(stem, (0, 0, 0), BLACK_IRON, 10)
    parts.turned([(0, 0.99), (0.37, 1.0), (0.38, 1.02), (0.37, 1.04)], (0, 0, 0), BRIGHT_BRASS, 20)
    parts.turned([(0.37, 1.04), (0, 1.04)], (0, 0, 0), OAK, 20)
    for angle in (10, 140, 255):
        with rooms.ranked("essential"):
            _stool(*outlines.polar((0, 0), 0.5, angle))
    _bottle(0.12, 0.1, 1.04, "#1c6a34")
    _bottle(-0.16, 0.14, 1.04, "#6a3410")
    for x, y, count in ((-0.1, -0.15, 9), (-0.03, -0.19, 5), (0.16, -0.12, 1)):
        _tokens(x, y, 1.04, count)


def _crate(size: float, height: float) -> None:
    half, batten = size / 2, 0.06
    parts.board(
        (-half, -half, 0), (half, half, height), replace(surfaces.BOARDING, colour="#94744c")
    )
    out = half + 0.015
    for z in (0, height - batten + 0.004):
        parts.board((-out, -out, z), (out, out, z + batten), surfaces.DEAL)
    for x in (-1, 1):
        for y in (-1, 1):
            low, high = (
                (x * out, y * out, batten),
                (x * (out - batten), y * (out - batten), height - batten + 0.004),
            )
            parts.board(low, high, surfaces.DEAL)
    parts.painted(bills.crate_stencil, Rect.around(0, height / 2, 0.37, 0.2), -half - 0.004)


def _gumball_machine() -> None:
    stem = [(0.17, 0), (0.16, 0.03), (0.03, 0.07), (0.025, 0.78), (0.12, 0.8)]
    with rooms.ranked("essential"):
        parts.turned(stem, (0, 0, 0), BLACK_IRON, 8)
        shapes.ball((0, 0, 1.15), 0.135, Finish("#80506c", 0.3), 8)
    parts.turned([(0.13, 0.8), (0.1, 1.0), (0.11, 1.02), (0, 1.02)], (0, 0, 0), RED_PAINT, 10)
    parts.turned([(0.09, 1.27), (0.06, 1.31), (0, 1.33)], (0, 0, 0), RED_PAINT, 10)
    parts.board((-0.04, -0.135, 0.83), (0.04, -0.09, 0.96), BRIGHT_BRASS)
    sweets = ("#e02028", "#fff0d4", "#18a058", "#ffc020", "#2070d8", "#ff86b0")
    for row, up in enumerate(np.radians((-42, -14, 14, 42))):
        for index, around in enumerate(np.linspace(0, 2 * np.pi, 12 if abs(up) < 0.5 else 9)[1:]):
            x, y = outlines.polar((0, 0), 0.118 * np.cos(up), np.degrees(around) + row * 17)
            sweet = Finish(sweets[(index * 5 + row * 2) % 6], 0.4, glow=0.08)
            shapes.ball((x, y, 1.15 + 0.118 * np.sin(up)), 0.034, sweet, 6).data.shade_smooth()


def _ropes(*posts: Point, bare_ends: int = 0) -> None:
    """The last `bare_ends` points have something else to tie the rope to."""
    post = [
        (0.14, 0),
        (0.13, 0.025),
        (0.02, 0.06),
        (0.018, 0.88),
        (0.04, 0.92),
        (0.03, 0.96),
        (0, 0.975),
    ]
    for x, y in posts[: len(posts) - bare_ends]:
        parts.turned(post, (x, y, 0), BRIGHT_BRASS, 8)
    for start, end in pairwise(posts):
        parts.rod(parts.sag((*start, _ROPE_HEIGHT), (*end, _ROPE_HEIGHT), 0.2), 0.022, RED_PLUSH, 4)


def _dropped_tokens() -> None:
    random = np.random.default_rng(7)
    for heap in ((-2.2, -0.7), (0.4, -0.5), (2.4, -0.8), (-2.4, -6.1)):
        for x, y in random.normal(heap, 0.22, (4, 2)):
            _tokens(x, y, 0, 1)


def build() -> None:
    for spot, make in (
        (plan.BOOTH, _booth),
        (plan.JUKEBOX, _jukebox),
        (plan.BENCH, _bench),
        (plan.TABLE, _table),
        (Spot(4.68, -5.2, -90), _gumball_machine),
    ):
        with spot.building():
            make()
    for spot, z, size in (
        (Spot(4.72, -1.62, -12), 0, 0.68),
        (Spot(4.76, -1.6, -38), 0.604, 0.5),
        (Spot(-4.72, -1.62, 60), 0, 0.6),
    ):
        with spot.building(z):
            _crate(size, size - 0.08)
    _bottle(-4.7, -1.7, 0.524, "#1c6a34")
    with rooms.ranked("essential"):
        _ropes((-3.9, -2.0), doors.NEWEL, bare_ends=1)
        _ropes((-2.85, 0.05), (-2.05, 0.55))
        _ropes((2.35, 0.42), (3.05, 0.02))
    _dropped_tokens()
