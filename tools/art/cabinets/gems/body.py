"""The case, the lit glass pillars at its edges, and the arm's hub."""

from itertools import pairwise

import numpy as np

from tools.art.cabinets.gems import crown, face, jewels, pedestal
from tools.art.cabinets.gems.finishes import (
    CUT_LACQUER,
    DARK_LACQUER,
    ICE_LIGHT,
    LACQUER,
    PLATINUM,
    ROSE_GOLD,
    VIOLET_LIGHT,
)
from tools.art.cabinets.gems.jewels import AMETHYST, ICE
from tools.art.cabinets.gems.measurements import LEVER_PIVOT, X
from tools.art.kit import ornaments, outlines, shapes, stage

_PILLAR_X = 0.574
_JOINTS = np.linspace(0.95, 1.93, 6)


def _case() -> None:
    half = [(0.59, 0.68), (0.59, 0.9), (0.57, 0.93), (0.57, 2.06), (0.5, 2.12)]
    shapes.slab(outlines.symmetric(half), 0, 0.62, LACQUER, 0.008)
    for side in (-1, 1):
        for z in (0.73, 0.81, 0.89, 1.975, 2.045):
            ornaments.screw((side * (0.566 if z < 1 else 0.54), 0, z), PLATINUM, 0.007)
        with stage.on_side(side, side * 0.57, 0.35):
            _flank()


def _flank() -> None:
    """Three cut lozenges, each with a lit heart, between strips of light."""
    for way in (-1, 1):
        shapes.wire([(way * 0.22, 0.97), (way * 0.22, 2.03)], 0, 0.005, PLATINUM)
        shapes.wire([(way * 0.195, 1.0), (way * 0.195, 2.0)], 0, 0.004, VIOLET_LIGHT)
    for z in (1.13, 1.5, 1.87):
        lozenge = outlines.star((0, z), 0.15, 0.11, points=2)
        shapes.pillow(lozenge, (0, z), 0, 0.012, CUT_LACQUER, steps=1)
        shapes.bead(lozenge, 0, 0.005, ROSE_GOLD)
        heart = outlines.star((0, z), 0.045, 0.033, points=2)
        shapes.pillow(heart, (0, z), -0.008, 0.01, ICE_LIGHT, steps=1)


def _pillar(x: float) -> None:
    """Long beads of cut glass, threaded between collars."""
    for index, (low, high) in enumerate(pairwise(_JOINTS)):
        length = high - low
        bead = [
            (*outlines.polar((x, -0.012), radius, angle + turn), low + length * share)
            for share, radius, turn in (
                (0, 0.016, 0),
                (0.2, 0.029, 30),
                (0.8, 0.029, 0),
                (1, 0.016, 30),
            )
            for angle in range(0, 360, 60)
        ]
        jewels.stone(np.array(bead), ICE if index % 2 else AMETHYST, glow=1.2)
    collar = [(0.014, -0.018), (0.024, -0.008), (0.031, 0), (0.024, 0.008), (0.014, 0.018)]
    for z in _JOINTS:
        shapes.lathe(collar, (x, -0.012, z), PLATINUM, reeds=6)
    spike = [(0.014, 0), (0.022, 0.02), (0, 0.085)]
    shapes.lathe(spike, (x, -0.012, _JOINTS[-1] + 0.015), ROSE_GOLD, sides=6)
    for z in _JOINTS[1::2]:
        stage.point_light((x * 0.97, -0.1, z), "#b070ff", 0.3).visible_glossy = False


def _hub() -> None:
    x, y, z = LEVER_PIVOT
    housing = [(0.12, 0), (0.12, 0.035), (0.1, 0.045), (0.075, 0.062), (0, 0.062)]
    shapes.lathe(housing, (0.568, y, z), PLATINUM, "x", reeds=12)
    shapes.lathe([(0.06, 0), (0.06, 0.008), (0, 0.008)], (0.63, y, z), DARK_LACQUER, "x")
    shapes.lathe([(0.022, 0), (0.022, 0.03)], (x - 0.03, y, z), PLATINUM, "x")


def build() -> None:
    with stage.placed((X, 0, 0)):
        _case()
        face.build()
        crown.build()
        pedestal.build()
        for side in (-1, 1):
            _pillar(side * _PILLAR_X)
        _hub()
