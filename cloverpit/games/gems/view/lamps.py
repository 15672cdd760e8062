"""The tower of ten lamps. Each is a small gem that is dark or glows."""

from collections import deque
from collections.abc import Collection
from typing import NamedTuple

import numpy as np

from cloverpit.cabinet.parts.plates import Tag
from cloverpit.core.gems.board import GEMS, Gem
from cloverpit.core.gems.lamps import ALL_DARK, PAIR, Lamps
from cloverpit.games.gems.view.colours import GEM_COLOURS, NIGHT
from cloverpit.games.gems.view.gem_models import GemSet
from cloverpit.games.gems.view.layout import GemsLayout
from cloverpit.graphics import textures
from cloverpit.graphics.mesh import Sprites, add_light
from cloverpit.graphics.text import Typesetter
from cloverpit.scene.layout import Point
from cloverpit.scene.motion import Accessibility
from cloverpit.scene.sound import SoundEffects
from cloverpit.scene.stage import Piece
from cloverpit.text.messages import tr
from cloverpit.tween import Tween

_SOUNDS = ("gems/lamps_off", "gems/lamp_on", "gems/lamp_pair")  # by how many are then lit
# For each lamp: its colour's index in `GEMS`, and its place in the pair.
_KINDS, _RANKS = np.divmod(np.arange(PAIR * len(GEMS)), PAIR)
_STAND_OUT = 0.01  # metres from its socket
_UNSEEN = 0.02  # of a lamp's level: within this it comes to rest, and is not drawn again
_SETTLE_SECONDS = 1.5  # at most, after a change; then updates are skipped until the next


class _Change(NamedTuple):
    delay: Tween
    gem: Gem
    lamps: Lamps


class LampTower:
    def __init__(
        self, piece: Piece, layout: GemsLayout, accessibility: Accessibility, effects: SoundEffects
    ) -> None:
        self.lit = ALL_DARK
        self.out: Collection[Gem] = ()
        self._layout = layout
        self._accessibility = accessibility
        self._effects = effects
        self._places = np.reshape(layout.lamps, (-1, 3)) - (0, _STAND_OUT, 0)
        self._colours = np.array([GEM_COLOURS[GEMS[kind]] for kind in _KINDS])
        self._gems = GemSet(piece.solids, len(_KINDS))
        self._halos = Sprites(piece.decals, len(_KINDS), textures.glow())
        add_light(self._halos.node)
        self._text = piece.decals.attach_new_node("captions")
        self._captions: list[Tag] = []
        self._pending: deque[_Change] = deque()
        self._captioned: object = None
        self._settling = Tween(_SETTLE_SECONDS)
        self._levels = np.zeros(len(_KINDS))
        self._pulses = np.zeros(len(_KINDS))

    def typeset(self, typesetter: Typesetter) -> None:
        self._text.node().remove_all_children()
        self._captions, self._captioned = [], None
        for (left, _, z), (right, _, _) in self._layout.lamps:
            caption = Tag(self._text, typesetter, 0.036)
            caption.node.set_pos((left + right) / 2, 0, z - self._layout.lamp_radius - 0.018)
            caption.node.hide()
            self._captions.append(caption)

    @property
    def changes_pending(self) -> bool:
        return bool(self._pending)

    def show(self, lamps: Lamps) -> None:
        self._pending.clear()
        self.lit = lamps

    def show_after(self, gem: Gem, lamps: Lamps, seconds: float) -> None:
        """Change when a match's gems arrive, in `seconds`."""
        self._pending.append(_Change(Tween(seconds, running=True), gem, lamps))

    def socket(self, gem: Gem, lamps: Lamps) -> Point:
        """The lamp that a match's gems fly to, when it leaves these lit."""
        at = GEMS.index(gem)
        return self._layout.lamps[at][lamps[at] != 1]

    def pulse(self, gems: Collection[Gem]) -> None:
        self._pulses[[GEMS[kind] in gems for kind in _KINDS]] = 1
        self._settling.start()

    def update(self, dt: float) -> None:
        for change in self._pending:
            change.delay.update(dt)
        changed = []
        while self._pending and not self._pending[0].delay.running:
            _, gem, self.lit = self._pending.popleft()
            changed.append(gem)
        if changed:
            self._effects.play(_SOUNDS[self.lit[GEMS.index(changed[-1])]])
            self.pulse(changed)
        if (self.lit, self.out) != self._captioned:
            self._captioned = self.lit, self.out
            self._settling.start()
            self._caption()
        if self._settling.running:
            self._settling.update(dt)
            self._glow(dt)

    def _caption(self) -> None:
        for gem, lit, caption in zip(GEMS, self.lit, self._captions, strict=True):
            colour = GEM_COLOURS[gem]
            if gem in self.out:
                # Translators: under the lamps of a colour that is kept out of this turn.
                caption.write(tr("OUT"), NIGHT, colour, colour).show()
            elif lit == PAIR:
                # Translators: under the lamps of a colour that the next pull will keep out.
                caption.write(tr("OUT NEXT"), colour, NIGHT, NIGHT).show()
            else:
                caption.node.hide()

    def _glow(self, dt: float) -> None:
        wanted = np.take(self.lit, _KINDS) > _RANKS
        rate = 4 if self._accessibility.reduced_flashing else 18
        self._levels += (wanted - self._levels) * (1 - np.exp(-rate * dt))
        self._levels = np.where(np.abs(wanted - self._levels) < _UNSEEN, wanted, self._levels)
        self._pulses = np.maximum(0, self._pulses - 3 * dt) * (
            not self._accessibility.reduced_motion
        )
        radius, swell = self._layout.lamp_radius, 1 + 0.55 * self._pulses * self._levels
        light = 0.3 + 1.0 * self._levels
        turns = np.outer(np.sin(2 * np.pi * self._pulses), (30, 0, 0))
        self._gems.place(_KINDS, self._places, 1.62 * radius * swell, turns, light)
        self._colours[:, 3] = self._levels
        self._halos.place(self._places, 5.6 * radius * swell * (self._levels > 0), self._colours)
        if not self._pulses.any() and (wanted == self._levels).all():
            self._settling.finish()
