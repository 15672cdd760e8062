"""A string of bulbs, and the patterns that it runs."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from panda3d.core import LColor, PointLight

from cloverpit.graphics import textures
from cloverpit.graphics.mesh import COLOUR, Node, Sprites, add_light, set_shown
from cloverpit.scene.layout import Point
from cloverpit.scene.motion import Accessibility, approach

MAX_FLASHES = 2.5  # a second, in real time whatever the game's speed
_STEP_SECONDS = 1 / 24  # bulbs need no more steps, and each has `low` draw all that is behind them
_LEAST_STEP = 0.03  # of a bulb's level
_ALPHA = COLOUR.stop - 1
_CAST = LColor(4.4, 2.8, 1.15, 0)  # the light of half a marquee, with its bulbs at a level of 1
_FLARE = LColor(3.6, 2.5, 1.0, 0)


class Pattern(NamedTuple):
    level: float
    swing: float = 0.0
    flashes: float = 0.0  # a second
    stagger: float = 0.0  # the share of a flash between one bulb and the next
    flare: float = 0.0  # the light that a marquee throws on the reels and the tray


DARK = Pattern(0.0)
IDLE = Pattern(0.6, 0.2, 0.35, 1 / 8)
RUNNING = Pattern(0.55, 0.4, 1.6, 1 / 6)
BLINK = Pattern(0.75, 0.4, 2.0, flare=0.45)
CHASE = Pattern(0.7, 0.7, MAX_FLASHES, 1 / 4, flare=1.0)


class Bulbs:
    def __init__(
        self, parent: Node, places: Sequence[Point], radius: float, accessibility: Accessibility
    ) -> None:
        self.pattern = IDLE
        self._accessibility = accessibility
        self._phase = 0.0
        self._level = self._swing = 0.0
        self._shown_level = self._shown_swing = self._shown_phase = 0.0
        self._shown_for = math.inf
        count = len(places)
        # Each bulb is a wide warm halo with a small white core.
        self._order = np.tile(np.arange(count), 2)
        sizes = np.repeat([9 * radius, 4 * radius], count)
        self._colours = np.repeat([(1, 0.6, 0.2, 0.7), (1, 0.92, 0.7, 1.3)], count, axis=0)
        self._sprites = Sprites(parent, 2 * count, textures.glow())
        self._sprites.place([*places, *places], sizes, self._colours * (1, 1, 1, 0))
        add_light(self._sprites.node)

    def set_shown(self, shown: bool) -> None:
        set_shown(self._sprites.node, shown)

    def levels(self) -> np.ndarray:
        wave = np.sin(2 * math.pi * (self._phase - self._order * self.pattern.stagger))
        return np.minimum(np.maximum(self._level + self._swing * wave, 0), 1.3)

    def update(self, dt: float) -> None:
        swing = 0.0 if self._accessibility.reduced_flashing else self.pattern.swing
        self._phase = (self._phase + dt * self.pattern.flashes) % 1
        self._level = approach(self._level, self.pattern.level, 6, dt)
        self._swing = approach(self._swing, swing, 6, dt)
        self._shown_for += dt
        if self._shown_for >= _STEP_SECONDS and self._step >= _LEAST_STEP:
            self._shown_level, self._shown_swing = self._level, self._swing
            self._shown_phase, self._shown_for = self._phase, 0.0
            self._sprites.vertices[..., _ALPHA] = (self._colours[:, 3] * self.levels())[:, None]
            self._sprites.upload()

    @property
    def _step(self) -> float:
        """The most that any bulb can have changed since it was shown. Going dark always counts."""
        if self._shown_level and not self._level:
            return math.inf
        turned = 2 * math.pi * ((self._phase - self._shown_phase) % 1)
        settling = abs(self._level - self._shown_level) + abs(self._swing - self._shown_swing)
        return settling + turned * self._swing


class Marquee(Bulbs):
    """Bulbs that also light their cabinet, on the tiers that have live light."""

    def __init__(
        self, parent: Node, places: Sequence[Point], radius: float, accessibility: Accessibility
    ) -> None:
        super().__init__(parent, places, radius, accessibility)
        (left, front, foot), (right, _, _) = np.min(places, axis=0), np.max(places, axis=0)
        self._sides = [
            _light(parent, name, (left + share * (right - left), front - 0.3, foot - 0.1), 9)
            for name, share in (("left", 0.2), ("right", 0.8))
        ]
        self._win = _light(parent, "win", ((left + right) / 2, front - 0.8, foot - 0.6), 1.2)
        self._flare = 0.0

    def update(self, dt: float) -> None:
        super().update(dt)
        # Each side follows one bulb, so a chase rocks the light from side to side.
        for light, order in zip(self._sides, (0, 2), strict=True):
            wave = math.sin(2 * math.pi * (self._phase - order * self.pattern.stagger))
            light.set_color(_CAST * (self._level + 0.6 * self._swing * wave) ** 2)
        self._flare = approach(self._flare, self.pattern.flare, 6, dt)
        self._win.set_color(_FLARE * self._flare)


def _light(parent: Node, name: str, place: Point, falling: float) -> PointLight:
    light = PointLight(name)
    light.set_color(LColor(0))
    light.set_attenuation((1, 0, falling))
    parent.attach_new_node(light).set_pos(place)
    return light
