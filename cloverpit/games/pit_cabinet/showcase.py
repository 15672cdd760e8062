"""The store's showcase: the offers on their shelves, with price tags."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from cloverpit.cabinet.parts.prop import Prop
from cloverpit.games.pit_cabinet.layout import Shelf, load_pit_layout
from cloverpit.graphics import textures
from cloverpit.graphics.mesh import Node, add_light, brighten, set_shown, sprite
from cloverpit.graphics.palette import AMBER, BRASS, GOLD, SAGE, faded
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Typesetter
from cloverpit.graphics.textures import Pictures
from cloverpit.scene.camera import Shot
from cloverpit.scene.layout import Point
from cloverpit.scene.meter import Meter
from cloverpit.scene.motion import approach, ease
from cloverpit.scene.name_plate import Enamel, fit_name_plates
from cloverpit.scene.stage import Stage
from cloverpit.text.messages import tr, tr_in
from cloverpit.text.numbers import money_text
from cloverpit.tween import Tween

_FLIGHT = "flight"  # the piece that holds a purchase on its way
_ITEM_SIZE = 0.19
_ITEM_DEPTH = 0.75  # of its width
_SET_BACK = 0.025  # from a shelf's `foot`, so that an item does not overhang
_FOCUS_TURN, _FOCUS_REACH = 18, 0.07  # degrees, and metres toward the player
_FLIGHT_REACH = 0.4  # metres out from the cabinets, to clear the lever
_FLIGHT_SECONDS = 0.55
_ENAMEL = Enamel(fill=(0.04, 0.13, 0.08, 1), rim=BRASS, ink=(1, 0.72, 0.32, 1))


@dataclass
class _Stand:
    shelf: Shelf
    prop: Prop
    halo: Node
    grown: float = 0.0
    lift: float = 0.0

    @property
    def centre(self) -> Point:
        x, y, z = self.shelf.foot
        return x, y, z + _ITEM_SIZE / 2


class Showcase:
    def __init__(self, stage: Stage, pictures: Pictures) -> None:
        self.focused: int | None = None
        self._stage = stage
        self._pictures = pictures
        self.piece = stage.piece("store").share()
        self._decals = self.piece.decals
        layout = load_pit_layout().store
        self.shot = Shot(layout.rect.grown(0.14).moved(0, 0.08), "pit")
        self._stands = [self._stand(shelf) for shelf in layout.slots]
        self._tags: list[Meter] = []
        sign = tr_in("a label on a cabinet", "STORE")
        fit_name_plates(stage, "store", {"sign": layout.caption}, {"sign": sign}, _ENAMEL)
        stage.shown_with[_FLIGHT] = "store"  # else leaving would freeze an item in the air
        self._air = stage.piece(_FLIGHT).share()
        self._flyer = Prop(self._air.solids, pictures, _ITEM_DEPTH)
        self._flight: tuple[Point, Point] = ((0, 0, 0), (0, 0, 0))
        self._flying = Tween(_FLIGHT_SECONDS)

    def _stand(self, shelf: Shelf) -> _Stand:
        halo = add_light(sprite(self._decals, textures.halo(), shelf.foot, 0.36, faded(AMBER, 0.6)))
        halo.hide()
        return _Stand(shelf, Prop(self.piece.solids, self._pictures, _ITEM_DEPTH), halo)

    def take_over(self) -> None:
        """Show this game's offers in place of the other's, and end any item's flight."""
        self.piece.take_over()
        self._air.take_over()
        self._flying.finish()
        self._flyer.show(None)

    def typeset(self, typesetter: Typesetter) -> None:
        for tag in self._tags:
            tag.node.remove_node()
        self._tags = [
            Meter(self._decals, typesetter, stand.shelf.tag, GOLD) for stand in self._stands
        ]

    def spot(self, slot: int) -> Rect:
        x, y, z = self._stands[slot].centre
        return self._stage.camera.pixels(Rect.around(x, z - 0.02, 0.32, 0.28), y)

    def stock(self, offers: Sequence[tuple[str, int] | None]) -> None:
        """Each offer is a picture and a price, or None once it is sold."""
        for slot, (stand, tag) in enumerate(zip(self._stands, self._tags, strict=True)):
            item = None
            if slot >= len(offers):
                tag.show("")
            elif (offer := offers[slot]) is None:
                tag.show(tr("SOLD"), SAGE)
            else:
                item, price = offer
                tag.show(money_text(price) if price else tr_in("price", "FREE"), GOLD)
            if item != stand.prop.name:
                stand.prop.show(item)
                stand.grown = 0.0
                self._place(stand)

    def hand_over(self, slot: int, to: Point) -> None:
        stand = self._stands[slot]
        if stand.prop.name and not self._stage.accessibility.reduced_motion:
            self._flyer.show(stand.prop.name)
            self._flight = stand.shelf.foot, to
            self._flying.start()
            self._fly(0)

    def update(self, dt: float) -> None:
        still = self._stage.accessibility.reduced_motion
        for slot, stand in enumerate(self._stands):
            if stand.grown == 1 and stand.lift == (slot == self.focused):
                continue
            stand.grown = 1.0 if still else approach(stand.grown, 1, 9, dt)
            stand.lift = approach(stand.lift, slot == self.focused, 10, dt)
            self._place(stand)

        if self._flying.running:
            self._fly(dt)

    def _place(self, stand: _Stand) -> None:
        (x, y, z), lift = stand.shelf.foot, stand.lift
        turn = 0 if self._stage.accessibility.reduced_motion else -_FOCUS_TURN * lift
        stand.prop.place(
            (x, y + _SET_BACK - _FOCUS_REACH * lift, z + 0.012 * lift),
            _ITEM_SIZE * stand.grown * (1 + 0.1 * lift),
            heading=turn - 45 * (1 - stand.grown),
        )
        brighten(stand.prop.node, 1 + 0.12 * lift)
        stand.halo.set_pos(x, y, z + _ITEM_SIZE * stand.prop.height / 2)
        stand.halo.set_alpha_scale(lift)
        set_shown(stand.halo, lift)

    def _fly(self, dt: float) -> None:
        self._flying.update(dt)
        if not self._flying.running:
            self._flyer.show(None)
            return
        progress = self._flying.progress
        share, arc = ease(progress), math.sin(math.pi * progress)
        x, y, z = (start + (end - start) * share for start, end in zip(*self._flight, strict=True))
        self._flyer.place(
            (x, y - _FLIGHT_REACH * math.sqrt(arc), z + 0.2 * arc),
            _ITEM_SIZE * (1 - share + 0.8 * arc),
            heading=40 * math.sin(math.tau * progress),  # a prop has no back to show
            roll=-25 * arc,
        )
