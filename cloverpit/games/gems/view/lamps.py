"""The tower of ten lamps. Each is a small gem that is dark or glows."""

from collections import deque
from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from cloverpit.cabinet.parts.plates import Tag
from cloverpit.core.gems.board import GEMS, Gem
from cloverpit.core.gems.lamps import ALL_DARK, PAIR, Lamps
from cloverpit.games.gems.view.jewels import LIGHT, NIGHT, Jewels
from cloverpit.games.gems.view.layout import GemsLayout
from cloverpit.graphics import textures
from cloverpit.graphics.mesh import Node, Sprites, add_light
from cloverpit.graphics.text import Typesetter
from cloverpit.scene.layout import Point
from cloverpit.scene.motion import Accessibility
from cloverpit.scene.sound import SoundEffects

_SOUNDS = ("gems/lamps_off", "gems/lamp_on", "gems/lamp_pair")  # by how many are then lit
_KINDS, _RANKS = np.divmod(np.arange(PAIR * len(GEMS)), PAIR)
_SETTLE_SECONDS = 1.5  # after a change; from then on nothing need be worked out


class _Change(NamedTuple):
    due: float
    gem: Gem
    lamps: Lamps


class LampTower:
    def __init__(
        self, parent: Node, layout: GemsLayout, accessibility: Accessibility, effects: SoundEffects
    ) -> None:
        self.lit = ALL_DARK
        self.out: Collection[Gem] = ()
        self._layout = layout
        self._accessibility = accessibility
        self._effects = effects
        self._places = np.reshape(layout.lamps, (-1, 3))
        self._colours = np.array([LIGHT[GEMS[kind]] for kind in _KINDS])
        self._jewels = Jewels(parent, len(_KINDS))
        self._halos = Sprites(parent, len(_KINDS), textures.glow())
        add_light(self._halos.node)
        self._print = parent.attach_new_node("captions")
        self._captions: list[Tag] = []
        self._coming: deque[_Change] = deque()
        self._captioned: object = None
        self._clock = self._unsettled = 0.0
        self._levels = np.zeros(len(_KINDS))
        self._kicks = np.zeros(len(_KINDS))

    def typeset(self, typesetter: Typesetter) -> None:
        self._print.node().remove_all_children()
        self._captions, self._captioned = [], None
        for (left, _, z), (right, _, _) in self._layout.lamps:
            caption = Tag(self._print, typesetter, 0.036)
            caption.node.set_pos((left + right) / 2, 0, z - self._layout.lamp_radius - 0.018)
            caption.node.hide()
            self._captions.append(caption)

    @property
    def expecting(self) -> bool:
        return bool(self._coming)

    def show(self, lamps: Lamps) -> None:
        self._coming.clear()
        self.lit = lamps

    def expect(self, gem: Gem, lamps: Lamps, seconds: float) -> Point:
        """Change once a match's gems have flown here. Gives the lamp for them to aim at."""
        self._coming.append(_Change(self._clock + seconds, gem, lamps))
        at = GEMS.index(gem)
        return self._layout.lamps[at][lamps[at] != 1]

    def kick(self, gems: Collection[Gem]) -> None:
        self._kicks[[GEMS[kind] in gems for kind in _KINDS]] = 1
        self._unsettled = _SETTLE_SECONDS

    def update(self, dt: float) -> None:
        self._clock += dt
        while self._coming and self._coming[0].due <= self._clock:
            _, gem, self.lit = self._coming.popleft()
            self._effects.play(_SOUNDS[self.lit[GEMS.index(gem)]])
            self.kick([gem])
        if (self.lit, self.out) != self._captioned:
            self._captioned, self._unsettled = (self.lit, self.out), _SETTLE_SECONDS
            self._caption()
        if self._unsettled > 0:
            self._unsettled -= dt
            self._glow(dt)

    def _caption(self) -> None:
        for gem, lit, caption in zip(GEMS, self.lit, self._captions, strict=True):
            if gem in self.out:
                caption.write("OUT", NIGHT, LIGHT[gem], LIGHT[gem]).show()
            elif lit == PAIR:
                caption.write("OUT NEXT", LIGHT[gem], NIGHT, NIGHT).show()
            else:
                caption.node.hide()

    def _glow(self, dt: float) -> None:
        wanted = np.take(self.lit, _KINDS) > _RANKS
        rate = 4 if self._accessibility.reduced_flashing else 18
        self._levels += (wanted - self._levels) * (1 - np.exp(-rate * dt))
        self._kicks = np.maximum(0, self._kicks - 3 * dt) * (not self._accessibility.reduced_motion)
        radius, swell = self._layout.lamp_radius, 1 + 0.55 * self._kicks * self._levels
        light = 0.3 + 1.0 * self._levels
        self._jewels.place(_KINDS, self._places[:, ::2], 1.8 * radius * swell, self._kicks, light)
        self._colours[:, 3] = self._levels
        self._halos.place(self._places, 5.6 * radius * swell * (self._levels > 0.01), self._colours)
