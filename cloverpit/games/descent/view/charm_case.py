"""The case beside the cabinet, where the charms stand and fire."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from cloverpit.cabinet.parts.prop import Prop
from cloverpit.games.pit_cabinet.layout import Shelf
from cloverpit.graphics import textures
from cloverpit.graphics.fonts import Face
from cloverpit.graphics.mesh import Node, Quads, add_light, brighten, set_shown, sprite, upright
from cloverpit.graphics.palette import AMBER, BRASS, GOLD, Colour, faded
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align, Label, Style, Typesetter
from cloverpit.graphics.textures import Pictures
from cloverpit.scene.layout import Point
from cloverpit.scene.motion import Accessibility, approach
from cloverpit.scene.stage import Piece
from cloverpit.tween import Tween

CHARM_SIZE = 0.152
_CHARM_DEPTH = 0.55  # of its width, as a niche is shallow
_SET_BACK = 0.014  # from a shelf's `foot`
_TURN = 12  # degrees toward the player, who stands at the cabinet beside the case
_STEP_OUT = 0.075  # how far a charm leaves its niche, to have room to swell and turn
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
    prop: Prop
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
        self, piece: Piece, slots: Sequence[Shelf], pictures: Pictures, accessibility: Accessibility
    ) -> None:
        self.focused: int | None = None
        self._pictures = pictures
        self._accessibility = accessibility
        self._niches = [self._niche(piece, shelf) for shelf in slots]
        self._labels = piece.decals.attach_new_node("notes")
        self._notes: list[Label] = []

    def _niche(self, piece: Piece, shelf: Shelf) -> _Niche:
        halo = add_light(sprite(piece.decals, textures.halo(), shelf.foot, 0.34))
        prop = Prop(piece.solids, self._pictures, _CHARM_DEPTH)
        return _Niche(shelf, halo, prop, _shutter(piece.decals, shelf))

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
            niche.prop.show(charm.picture if charm else None)
            self.note(slot, charm.note if charm else "")
            brighten(niche.prop.node, 0.3 if charm and charm.muted else 1)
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
        self._niches[slot].prop.show(None)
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
        moves = not self._accessibility.reduced_motion
        hop, lift = moves * math.sin(math.pi * progress**0.6), niche.lift
        x, y, z = niche.shelf.foot
        out = _STEP_OUT * min(1.0, 3 * hop + lift)
        niche.prop.place(
            (x, y + _SET_BACK - out, z + 0.012 * hop + 0.004 * lift),
            CHARM_SIZE * (1 + 0.32 * hop + 0.1 * lift),
            heading=_TURN + 26 * (hop * math.sin(2 * math.pi * progress) - moves * lift),
            roll=10 * hop * math.sin(4 * math.pi * progress),
        )
        flash = (1 - progress) * (0.4 if self._accessibility.reduced_flashing else 1)
        niche.halo.set_pos(x, y - out, z + CHARM_SIZE * niche.prop.height / 2)
        glow = max(flash, 0.6 * niche.lift)
        niche.halo.set_color_scale(faded(niche.light if flash else AMBER, glow))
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
