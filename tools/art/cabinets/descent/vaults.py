"""What fills the arches on each floor. Each bay is modelled about x = 0, with its wall at y = 0."""

import math
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from PIL import Image, ImageOps

from tools.art.kit import outlines, shapes, stage
from tools.art.kit.materials import Finish, Picture, glowing
from tools.art.kit.space import Rect, Vec

BAY = Rect(-0.56, 0.0, 0.56, 2.72)
DEPTH = 0.45

_IRON = Finish("#4a4644", 0.45, 0.7, stain=0.5)
_BRASS = Finish("#b98a3c", 0.35, 0.9, stain=0.4)
_OAK = Finish("#7a5230", 0.6, stain=0.6, grain=(28, 4, 2))
_BONE = Finish("#d8ccb0", 0.6, stain=0.4, grain=(14, 14, 14))
_BLACK = Finish("#050404", 1.0, specular=0)


def _ring(x: float, y: float, z: float, radius: float, thickness: float, finish: Finish) -> None:
    circle = outlines.circle((x, z), radius, 20)
    shapes.wire([*circle, circle[0]], y, thickness, finish)


def _chain(x: float, y: float, bottom: float) -> None:
    for link in range(int((3.3 - bottom) / 0.085)):
        with stage.placed((x, y, bottom + 0.085 * link), (0, 0, 80 * (link % 2))):
            shapes.wire(outlines.arc((0, 0), (0.028, 0.056), 0, 360, 8), 0, 0.01, _IRON, 0)


def _candle(at: Vec, height: float, flame: str) -> None:
    x, y, z = at
    shapes.lathe(
        [(0.022, 0), (0.02, height), (0, height)], at, Finish("#e8dcc0", glow=0.3), sides=8
    )
    tongue = [(0, 0), (0.016, 0.02), (0, 0.075)]
    shapes.lathe(tongue, (x, y, z + height), glowing(flame, 22), sides=6)


def cellar(dice: Random) -> None:
    for row in range(5):
        for x in (-0.27, 0.27) if row % 2 == 0 else (0.0,):
            y, z = 0.06 + dice.uniform(0, 0.08), 0.27 + 0.45 * row
            cask = [(0.26, -0.4), (0.25, 0), (0.225, 0), (0.225, -0.03), (0, -0.03)]
            shapes.lathe(cask, (x, y, z), _OAK, "-y")
            _ring(x, y + 0.01, z, 0.252, 0.014, _IRON)
            shapes.tube(
                [(x, y, z - 0.12), (x, y - 0.08, z - 0.12), (x, y - 0.08, z - 0.17)], 0.016, _BRASS
            )
    _chain(0, -0.3, 2.52)
    shapes.lathe(
        [(0.05, 0), (0.07, 0.17), (0, 0.17)], (0, -0.3, 2.27), glowing("#ffb04a", 7), sides=6
    )
    shapes.lathe([(0.1, 0), (0.015, 0.08)], (0, -0.3, 2.44), _IRON, sides=6)
    stage.point_light((0, -0.55, 2.3), "#ffab52", 14)
    stage.point_light((0.1, -0.7, 1.1), "#ff9040", 5)


def cistern(dice: Random) -> None:
    outlet = [(0.25, -0.4), (0.25, 0.1), (0.31, 0.1), (0.31, 0.17), (0.21, 0.17), (0.21, -0.2)]
    shapes.lathe(outlet, (0, 0.1, 2.25), Finish("#3f7f72", 0.4, 0.6, stain=0.6), "-y")
    shapes.lathe([(0.22, 0), (0, 0)], (0, 0.2, 2.25), _BLACK, "-y")
    for _ in range(26):
        x, y = dice.uniform(-0.15, 0.15), dice.uniform(-0.2, -0.08)
        fall = [
            (x, 0.1, 2.09 + 2 * x * x),
            (x, y, 2.05 + 2 * x * x),
            (1.3 * x, y - 0.1, 1.5),
            (1.7 * x, y - 0.14, 0),
        ]
        water = Finish("#58c8e8", 0.1, glow=dice.choice((0.03, 0.08, 0.16, 0.4)))
        shapes.tube(fall, dice.uniform(0.003, 0.011), water, 0)
    for x in (-0.43, 0.43):
        shapes.wire([(x, 0), (x, 2.6)], 0.25, 0.05, _IRON, 2)
        _ring(x, 0.14, 1.45 + x, 0.1, 0.014, Finish("#a8281c"))
    stage.point_light((0, -0.6, 1.3), "#35c4ff", 13, 0.2)
    stage.point_light((0.3, -0.6, 2.7), "#7fe0ff", 9, 0.2)


def rot(dice: Random) -> None:
    bark = Finish("#4d4126", 0.8, stain=0.7, grain=(20, 20, 5))
    for _ in range(16):
        x, y, length = dice.uniform(-0.8, 0.8), dice.uniform(-0.25, 0.3), dice.randint(5, 14)
        path = [(x + dice.uniform(-0.05, 0.05), y, 3.4 - 0.2 * step) for step in range(length)]
        shapes.tube(path, dice.uniform(0.008, 0.03), bark)
    for _ in range(20):
        x, z = dice.uniform(-0.5, 0.5), dice.uniform(0.2, 2.45)
        with stage.placed((x, 0.2, z), (18, -50 * x, 0), dice.uniform(0.5, 1.4)):
            shapes.tube([(0, 0.25, -0.1), (0, 0.02, -0.06), (0, 0, 0.08)], 0.016, _BONE)
            cap = outlines.arc((0, 0), (0.095, 0.06), 0, 90, 4)
            colour = dice.choice(("#7dff5a", "#c8ff4a", "#3cf0a0"))
            shapes.lathe(
                [(0, 0), *cap],
                (0, 0, 0.07),
                Finish(colour, glow=0.4, stain=0.7, grain=(45, 45, 45)),
                sides=12,
            )
    for z in (0.9, 2.2):
        stage.point_light((0, -0.5, z), "#74ff6a", 8, 0.25)


def _skull(at: Vec, turn: float) -> None:
    with stage.placed(at, (0, 0, turn)):
        shapes.ball((0, 0, 0.115), 0.085, _BONE, 10)
        shapes.box((-0.048, -0.07, 0), (0.048, 0.03, 0.08), _BONE, 0.015)
        for x, z, size in ((-0.033, 0.105, 0.026), (0.033, 0.105, 0.026), (0, 0.062, 0.013)):
            shapes.ball((x, -0.066, z), size, _BLACK, 6)


def crypt(dice: Random) -> None:
    slab = Finish("#77727c", 0.8, stain=0.6)
    for shelf in range(6):
        z = 0.3 + 0.39 * shelf
        shapes.box((BAY.x0, 0.02, z - 0.06), (BAY.x1, DEPTH, z), slab, 0.01)
        lit = dice.randrange(5)
        for place in range(5):
            at = (0.2 * place - 0.4, 0.14, z)
            if place == lit:
                _candle(at, dice.uniform(0.08, 0.17), "#b48cff")
                stage.point_light((at[0], -0.08, z + 0.22), "#a878ff", 2.2)
            elif dice.random() < 0.85:
                _skull(at, dice.uniform(-30, 30))
    stage.point_light((0, -0.9, 2.4), "#7a5cff", 8, 0.3)


def furnace(dice: Random) -> None:
    fire = Finish("#ff4a0c", glow=1.15, stain=0.95, grain=(7, 7, 2))
    shapes.block(BAY, DEPTH - 0.1, DEPTH, fire, 0)
    for bar in range(7):
        shapes.wire([(0.15 * bar - 0.45, 0), (0.15 * bar - 0.45, 2.7)], 0.08, 0.028, _IRON)
    for z in (0.75, 1.35, 1.95):
        shapes.block(Rect(BAY.x0, z, BAY.x1, z + 0.13), 0.02, 0.08, _IRON, 0.008)
        for bar in range(7):
            shapes.ball((0.15 * bar - 0.45, 0.02, z + 0.065), 0.02, _BRASS, 6)
    _chain(dice.uniform(-0.3, 0.3), -0.5, dice.uniform(1.9, 2.3))
    for z in (0.5, 2.1):
        stage.point_light((0, -0.35, z), "#ff5c14", 17, 0.3)


def cold_vault(dice: Random) -> None:
    steel, ice = Finish("#9fb4c4", 0.35, 0.6, stain=0.4), Finish("#8fb8d8", 0.15, glow=0.03)
    for z in (0.85, 2.0):
        door = [(0.52, -0.2), (0.52, 0.05), (0.44, 0.07), (0.42, 0.03), (0.2, 0.05), (0, 0.05)]
        shapes.lathe(door, (0, 0.25, z), steel, "-y", 32)
        _ring(0, 0.1, z, 0.2, 0.018, _BRASS)
        for spoke in range(12):
            x, height = outlines.polar((0, z), 0.48, 30 * spoke)
            shapes.ball((x, 0.18, height), 0.024, _BRASS, 6)
            if spoke % 2:
                shapes.wire([(0, z), outlines.polar((0, z), 0.27, 30 * spoke)], 0.1, 0.013, _BRASS)
    for _ in range(20):
        x, length = dice.uniform(-0.8, 0.8), dice.uniform(0.12, 0.6)
        top = (x, dice.uniform(-0.3, -0.1), 2.92 - 0.5 * x * x)
        shapes.lathe([(0, -length), (0.018 + 0.04 * length, 0), (0.04, 0.5)], top, ice, sides=5)
    stage.point_light((-0.3, -0.9, 2.1), "#9fd4ff", 20, 0.2)
    stage.point_light((0.3, -0.7, 0.7), "#5a90ff", 10, 0.2)


def counting_house(dice: Random) -> None:
    bindings = [Finish(colour, 0.5, stain=0.4) for colour in ("#6a1414", "#2a1616", "#8a5a2a")]
    for shelf in range(5):
        z, x = 0.12 + 0.38 * shelf, BAY.x0
        shapes.box((BAY.x0, 0.02, z - 0.04), (BAY.x1, DEPTH, z), _OAK, 0.006)
        while x < BAY.x1 - 0.06:
            width, height = dice.uniform(0.06, 0.1), dice.uniform(0.24, 0.32)
            shapes.box((x, 0.08, z), (x + width, 0.3, z + height), dice.choice(bindings), 0.01)
            shapes.box((x + 0.01, 0.075, z + 0.16), (x + width - 0.01, 0.1, z + 0.2), _BRASS, 0)
            x += width + 0.004
    shapes.lathe([(0.29, 0), (0, 0)], (0, 0.1, 2.33), glowing("#ff3a1c", 1.1), "-y", 32)
    _ring(0, 0.08, 2.33, 0.3, 0.025, _BRASS)
    for hour in range(12):
        tick = [outlines.polar((0, 2.33), reach, 30 * hour) for reach in (0.22, 0.27)]
        shapes.wire(tick, 0.08, 0.009, _BLACK, 0)
    for reach, angle in ((0.15, 92), (0.23, 112)):  # nearly midnight
        shapes.wire([(0, 2.33), outlines.polar((0, 2.33), reach, angle)], 0.07, 0.012, _BLACK, 0)
    for x in (-0.68, 0.68):
        _chain(x, -0.35, dice.uniform(1.2, 2.0))
    stage.point_light((0, -0.5, 2.3), "#ff2a18", 16, 0.2)
    stage.point_light((0, -0.7, 0.9), "#ffa060", 11, 0.2)


def daylight(dice: Random) -> None:
    """The arches stand open on a field of clover at sunrise."""
    sky = Finish("#ffffff", glow=1.0, picture=Picture(_dawn, Rect(0, 1.0, 1, 3.0)))
    shapes.block(BAY, DEPTH - 0.03, DEPTH, sky, 0)
    for at, (height, colour) in enumerate(((1.52, "#9cb86a"), (1.3, "#5f9e48"), (0.95, "#2f7a34"))):
        phase, xs = dice.uniform(0, 6), [BAY.x1 - BAY.width * step / 12 for step in range(13)]
        ridge = [(x, height + 0.09 * math.sin(3 * x + phase)) for x in xs]
        y = DEPTH - 0.08 - 0.08 * at
        shapes.slab([(BAY.x0, 0), (BAY.x1, 0), *ridge], y, y + 0.02, Finish(colour, glow=0.55))
    for _ in range(14):
        stem, size = (dice.uniform(-0.5, 0.5), dice.uniform(0.1, 0.95)), dice.uniform(0.04, 0.08)
        for turn in range(45, 360, 90):
            leaf = outlines.moved(outlines.heart(size, 12), stem, turn)
            shapes.slab(leaf, 0.1, 0.11, Finish("#58d058", glow=0.5), 0)
    stage.point_light((0, -0.1, 2.1), "#ffd9a0", 14, 0.3)


def _dawn() -> Image.Image:
    upward = ImageOps.flip(Image.linear_gradient("L"))
    return ImageOps.colorize(upward, "#ffb050", "#58a8f0", mid="#ffe8c8")


class Vault(NamedTuple):
    fill: Callable[[Random], None]
    stone: str
    ambient: str


VAULTS = {
    "cellar": Vault(cellar, "#9a8064", "#4a3422"),
    "cistern": Vault(cistern, "#6c8a8c", "#12384a"),
    "rot": Vault(rot, "#6a7a54", "#16361a"),
    "crypt": Vault(crypt, "#7c7488", "#2a1c4a"),
    "furnace": Vault(furnace, "#6a5048", "#40160a"),
    "cold_vault": Vault(cold_vault, "#8ca0b4", "#243c5c"),
    "counting_house": Vault(counting_house, "#5a4444", "#380a0a"),
    "daylight": Vault(daylight, "#c8b090", "#8a7868"),
}
