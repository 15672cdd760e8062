"""The store's showcase: the offers on their shelves, with price tags."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from cloverpit.games.pit_cabinet.layout import Shelf, load_pit_layout
from cloverpit.graphics import textures
from cloverpit.graphics.mesh import Node, add_light, sprite
from cloverpit.graphics.palette import AMBER, GOLD, SAGE, faded
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Typesetter
from cloverpit.graphics.textures import Pictures
from cloverpit.scene.camera import Shot
from cloverpit.scene.layout import Point
from cloverpit.scene.meter import Meter
from cloverpit.scene.motion import approach, ease
from cloverpit.scene.stage import Stage
from cloverpit.text.messages import tr, tr_in
from cloverpit.text.numbers import money_text
from cloverpit.tween import Tween

_FLIGHT = "flight"  # a piece of its own, so that a purchase flies over every cabinet's decals
_ITEM_SIZE = 0.19
_FLIGHT_SECONDS = 0.55


@dataclass
class _Stand:
    shelf: Shelf
    picture: Node
    shadow: Node
    halo: Node
    item: str | None = None
    grown: float = 0.0
    lift: float = 0.0

    @property
    def centre(self) -> Point:
        x, y, z = self.shelf.foot
        return x, y, z + _ITEM_SIZE * 0.47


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
        stage.shown_with[_FLIGHT] = "store"  # else leaving would freeze an item in the air
        self._air = stage.piece(_FLIGHT).share()
        self._flyer = sprite(self._air.decals, textures.solid(), (0, 0, 0), 1e-4)
        self._flight: tuple[Point, Point] = ((0, 0, 0), (0, 0, 0))
        self._flying = Tween(_FLIGHT_SECONDS)

    def _stand(self, shelf: Shelf) -> _Stand:
        shadow = sprite(self._decals, textures.glow(), shelf.foot, 1, (0, 0, 0, 0.9))
        shadow.set_scale(0.3, 1, 0.05)
        halo = add_light(sprite(self._decals, textures.glow(), shelf.foot, 0.5, faded(AMBER, 0.8)))
        return _Stand(shelf, sprite(self._decals, textures.solid(), shelf.foot, 1), shadow, halo)

    def take_over(self) -> None:
        """Show this game's offers in place of the other's, and end any item's flight."""
        self.piece.take_over()
        self._air.take_over()
        self._flying.finish()
        self._flyer.set_scale(1e-4)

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
            if item != stand.item:
                stand.item, stand.grown = item, 0.0
                if item:
                    stand.picture.set_texture(self._pictures(item), 1)

    def hand_over(self, slot: int, to: Point) -> None:
        stand = self._stands[slot]
        if stand.item and not self._stage.accessibility.reduced_motion:
            self._flyer.set_texture(self._pictures(stand.item), 1)
            self._flight = stand.centre, to
            self._flying.start()

    def update(self, dt: float) -> None:
        still = self._stage.accessibility.reduced_motion
        for slot, stand in enumerate(self._stands):
            if stand.grown == 1 and stand.lift == (slot == self.focused):
                continue
            stand.grown = 1.0 if still else approach(stand.grown, 1, 9, dt)
            stand.lift = approach(stand.lift, slot == self.focused, 14, dt)
            x, y, z = stand.centre
            size = _ITEM_SIZE * stand.grown * (1 + 0.12 * stand.lift) if stand.item else 0
            stand.picture.set_pos(x, y, z + 0.014 * stand.lift)
            stand.picture.set_scale(max(size, 1e-4))
            stand.shadow.set_alpha_scale(bool(stand.item))
            stand.halo.set_pos(x, y, z)
            stand.halo.set_scale(max(0.5 * stand.lift, 1e-4))

        if self._flying.running:
            self._fly(dt)

    def _fly(self, dt: float) -> None:
        self._flying.update(dt)
        share, arc = ease(self._flying.progress), math.sin(math.pi * self._flying.progress)
        x, y, z = (start + (end - start) * share for start, end in zip(*self._flight, strict=True))
        self._flyer.set_pos(x, y, z + 0.2 * arc)
        self._flyer.set_scale(max(_ITEM_SIZE * (1 - share + arc), 1e-4))
