"""The lights that stars bring to the hall. Each is a function of the time, and gives its sparks."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from cloverpit.scene.layout import Point

Floats = NDArray[np.float64]

COLOURS = np.array([(1, 0.2, 0.25), (0.2, 1, 0.4), (1, 0.8, 0.2), (0.25, 0.55, 1), (1, 0.35, 0.9)])
_GOLD = (1, 0.8, 0.35)
_BURSTS = np.array([(-2.5, -0.2, 3.15), (0.3, 0.4, 2.85), (2.6, -0.2, 3.15)])
_BURST_SECONDS, _BURST_SPARKS = 3.6, 28


class Sparks(NamedTuple):
    places: Floats
    sizes: Floats
    colours: Floats  # with alpha


def _sparks(places: ArrayLike, size: ArrayLike, colours: ArrayLike, levels: ArrayLike) -> Sparks:
    at = np.reshape(np.asarray(places, float), (-1, 3))
    rgba = np.empty((len(at), 4))
    rgba[:, :3], rgba[:, 3] = colours, levels
    return Sparks(at, np.broadcast_to(np.asarray(size, float), len(at)), rgba)


def _waves(count: int, phase: float, stagger: float, swing: float) -> Floats:
    """Levels from 1 down by up to `swing`."""
    return 1 - swing * (0.5 + 0.5 * np.sin(math.tau * (phase - stagger * np.arange(count))))


def wall_stars(places: Sequence[Point], now: float, swing: float) -> Sparks:
    sizes = 0.11 + 0.03 * (np.arange(len(places)) % 3)
    return _sparks(places, sizes, _GOLD, _waves(len(places), 0.25 * now, 0.382, 0.6 * swing))


def fairy_lights(places: Sequence[Point], now: float, swing: float) -> Sparks:
    colours = COLOURS[np.arange(len(places)) % len(COLOURS)]
    return _sparks(places, 0.42, colours, 1.3 * _waves(len(places), 0.4 * now, 0.2, 0.6 * swing))


def footlights(places: Sequence[Point], now: float, swing: float) -> Sparks:
    levels = 1.3 * _waves(len(places), 0.7 * now, 1 / 6, 0.7 * swing)
    return _sparks(places, 0.26, (1, 0.72, 0.35), levels)


def fireworks(now: float) -> Sparks:
    """Each burst swells and fades, and none flashes."""
    count, age = np.divmod(now / _BURST_SECONDS + np.arange(len(_BURSTS)) / len(_BURSTS) + 0.1, 1)
    turns = np.arange(_BURST_SPARKS) * math.tau / _BURST_SPARKS
    ring = np.stack([np.cos(turns), 0.3 * np.sin(5 * turns), np.sin(turns)], 1)
    ring[::2] *= 0.6
    reach = 0.6 * (1 - (1 - age) ** 3)
    centres = _BURSTS - np.outer(age**2, (0, 0, 0.3))
    places = centres[:, None] + reach[:, None, None] * ring
    colours = COLOURS[(count.astype(int) + 2 * np.arange(len(_BURSTS))) % len(COLOURS)]
    levels = 1.9 * np.minimum(6 * age, 1 - age)
    each = (np.repeat(value, _BURST_SPARKS, 0) for value in (0.3 + 0.7 * colours, levels))
    return _sparks(places, 0.3, *each)
