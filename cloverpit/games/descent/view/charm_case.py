"""The case beside the cabinet, where the charms stand and fire."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from cloverpit.games.pit_cabinet.layout import Shelf
from cloverpit.graphics import textures
from cloverpit.graphics.mesh import Node, Quads, add_light, brighten, set_shown, sprite, upright
from cloverpit.graphics.palette import AMBER, BRASS, GOLD, Colour, faded
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align, Face, Label, Style, Typesetter
from cloverpit.graphics.textures import Pictures
from cloverpit.scene.layout import Point
from cloverpit.scene.motion import Accessibility, approach
from cloverpit.tween import Tween

CHARM_SIZE = 0.165
_NICHE = 0.19
_HOP_SECONDS = 0.4
_SLATS = 7


class ShownCharm(NamedTuple):
    picture: str
    note: str
    muted: bool = False


@dataclass
class _Niche:
    shelf: Shelf
    halo: Node
    picture: Node
    shutter: Node
    charm: ShownCharm | None = None
    hop: Tween = field(default_factory=lambda: Tween(_HOP_SECONDS))
    lift: float = 0.0
    moving: bool = True
    light: Colour = AMBER

    @property
    def centre(self) -> Point:
        x, y, z = self.shelf.foot
        return x, y, z + CHARM_SIZE * 0.49


class CharmCase:
    def __init__(
        self, parent: Node, slots: Sequence[Shelf], pictures: Pictures, accessibility: Accessibility
    ) -> None:
        self.focused: int | None = None
        self._pictures = pictures
        self._accessibility = accessibility
        self._niches = [self._niche(parent, shelf) for shelf in slots]
        self._labels = parent.attach_new_node("notes")
        self._notes: list[Label] = []

    def _niche(self, parent: Node, shelf: Shelf) -> _Niche:
        halo = add_light(sprite(parent, textures.glow(), shelf.foot, 0.44))
        picture = sprite(parent, textures.solid(), shelf.foot, CHARM_SIZE)
        return _Niche(shelf, halo, picture, _shutter(parent, shelf))

    def typeset(self, typesetter: Typesetter) -> None:
        self._labels.node().remove_all_children()
        self._notes = []
        for niche in self._niches:
            tag, text = niche.shelf.tag, niche.charm.note if niche.charm else ""
            style = Style(Face.DISPLAY, min(0.032, 0.85 * tag.rect.height), GOLD)
            label = Label(
                self._labels, typesetter, text, style, Align.CENTRE, 0.94 * tag.rect.width
            )
            label.node.set_pos(tag.centre)
            self._notes.append(label)

    def centre_of(self, slot: int) -> Point:
        return self._niches[min(slot, len(self._niches) - 1)].centre

    def area_of(self, slot: int) -> Rect:
        x, _, z = self.centre_of(slot)
        return Rect.around(x, z - 0.01, _NICHE, _NICHE)

    def fill(self, charms: Sequence[ShownCharm], slots: int) -> None:
        for slot, niche in enumerate(self._niches):
            charm = charms[slot] if slot < len(charms) else None
            niche.charm, niche.moving = charm, True
            set_shown(niche.shutter, slot >= slots)
            set_shown(niche.picture, charm is not None)
            self.note(slot, charm.note if charm else "")
            if charm:
                niche.picture.set_texture(self._pictures(charm.picture), 1)
                brighten(niche.picture, 0.3 if charm.muted else 1)
        self.update(0)

    def note(self, slot: int, text: str) -> None:
        if slot < len(self._notes):
            self._notes[slot].write(text.upper())

    def fire(self, slot: int, colour: Colour = AMBER) -> None:
        if slot < len(self._niches):
            niche = self._niches[slot]
            niche.hop.start()
            niche.moving, niche.light = True, colour

    def take_away(self, slot: int) -> None:
        self._niches[slot].picture.hide()
        self.note(slot, "")

    def update(self, dt: float) -> None:
        for slot, niche in enumerate(self._niches):
            wanted = slot == self.focused and niche.charm is not None
            if not niche.moving and niche.lift == wanted:
                continue
            niche.hop.update(dt)
            niche.lift = approach(niche.lift, wanted, 14, dt)
            niche.moving = niche.hop.running
            self._place(niche)

    def _place(self, niche: _Niche) -> None:
        progress = niche.hop.progress
        hop = 0.0 if self._accessibility.reduced_motion else math.sin(math.pi * progress**0.6)
        x, y, z = niche.centre
        niche.picture.set_pos(x, y, z + 0.028 * hop + 0.008 * niche.lift)
        niche.picture.set_scale(CHARM_SIZE * (1 + 0.36 * hop + 0.1 * niche.lift))
        niche.picture.set_r(14 * hop * math.sin(4 * math.pi * progress))
        flash = (1 - progress) * (0.4 if self._accessibility.reduced_flashing else 1)
        niche.halo.set_pos(x, y, z)
        glow = max(flash, 0.6 * niche.lift)
        niche.halo.set_color_scale(faded(niche.light if flash else AMBER, 1.5 * glow))
        set_shown(niche.halo, glow > 0)


def _shutter(parent: Node, shelf: Shelf) -> Node:
    """Iron slats, over a slot that this run does not have."""
    x, _, z = shelf.foot
    left, right, pitch = x - _NICHE / 2, x + _NICHE / 2, 0.172 / _SLATS
    slats = [
        upright(
            (left, z + at * pitch, right, z + (at + 1) * pitch),
            (0.025, 0.02, 0.02, 1),
            top=(0.15, 0.11, 0.09, 1),
        )
        for at in range(_SLATS)
    ]
    handle = upright((x - 0.022, z + 0.014, x + 0.022, z + 0.021), faded(BRASS, 0.7))
    return Quads(parent, [*slats, handle], textures.solid()).node
