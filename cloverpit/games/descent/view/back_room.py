"""The room behind a door, dressed from a kit: a figure, a lamp, and things on the counter."""

import math
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field

from cloverpit.cabinet.parts.plates import Tag
from cloverpit.cabinet.parts.prop import Prop
from cloverpit.cabinet.view import SceneServices
from cloverpit.core.descent.run import DescentRun
from cloverpit.core.descent.state import Door
from cloverpit.core.descent.text import picture_of
from cloverpit.core.fixed import ONE
from cloverpit.games.descent.view.doorway import door_picture, price_words
from cloverpit.games.descent.view.landing_model import landing_layout, put_model
from cloverpit.games.descent.view.odds_wheel import OddsWheel
from cloverpit.graphics import textures
from cloverpit.graphics.mesh import Node, add_light, set_shown, sprite
from cloverpit.graphics.palette import AMBER, GOLD, Colour, faded
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Typesetter
from cloverpit.scene.motion import approach, ease
from cloverpit.tween import Tween

_WARE_SIZE, _PITCH, _SET_BACK = 0.4, 0.58, 0.18
_TAKING_SECONDS = 0.45
_LAMP_X, _WHEEL_X = -0.88, 0.85
_FIGURES = {"dealer": "dealer", "workshop": "mechanic", "event": "hooded"}
_LIGHTS: dict[str, Colour] = {
    "dealer": (1, 0.6, 0.95, 1),
    "workshop": (0.6, 0.85, 1, 1),
    "hard": (1, 0.2, 0.15, 1),
}
# An event's id picks one, so that it looks the same whenever it is met.
_EVENT_LIGHTS = (AMBER, (0.45, 1, 0.6, 1), (0.45, 0.7, 1, 1), (0.8, 0.5, 1, 1), (1, 0.42, 0.3, 1))


@dataclass
class _Stand:
    prop: Prop
    halo: Node
    x: float
    size: float
    lift: float = 0.0
    taking: Tween = field(default_factory=lambda: Tween(_TAKING_SECONDS))


class BackRoom:
    """Its nodes' origin is the foot of the counter's front."""

    def __init__(self, solids: Node, decals: Node, scene: SceneServices) -> None:
        self.light: Colour = GOLD
        self.focused: int | None = None
        self._pictures, self._accessibility = scene.pictures, scene.stage.accessibility
        self._nodes = solids.attach_new_node("back room"), decals.attach_new_node("back room")
        self._kit, self._wares = (self._nodes[0].attach_new_node(name) for name in ("kit", "wares"))
        self._glows, self._halos, self._tags = (
            self._nodes[1].attach_new_node(name) for name in ("glows", "halos", "tags")
        )
        self._top = landing_layout().counter_z
        self.wheel = OddsWheel(*self._nodes, (_WHEEL_X, 0.2, self._top + 0.56), self._accessibility)
        self._stands: list[_Stand] = []
        self._lamp: list[Node] = []

    @property
    def moving(self) -> bool:
        return any(
            stand.taking.running or stand.lift != (slot == self.focused)
            for slot, stand in enumerate(self._stands)
        )

    def area_of(self, slot: int) -> Rect:
        stand = self._stands[slot]
        return Rect.around(stand.x, self._top + 0.12, _PITCH - 0.04, stand.size + 0.26)

    def dress(self, run: DescentRun, door: Door, x: float) -> None:
        """As it is when `door`, which is at `x` along the wall, first opens."""
        for node in self._nodes:
            node.set_pos(x, landing_layout().counter_y, 0)
        for node in (self._kit, self._glows, self._tags):
            node.node().remove_all_children()
        self.light = _LIGHTS.get(door.kind, GOLD)
        gamble = None
        if door.kind == "event":
            self.light = _EVENT_LIGHTS[zlib.crc32(door.subject.encode()) % len(_EVENT_LIGHTS)]
            chances = (choice.chance for choice in run.rules.events[door.subject].choices)
            gamble = next((chance / ONE for chance in chances if chance != ONE), None)
        self.wheel.show(gamble)
        if figure := _FIGURES.get(door.kind):
            put_model(figure, self._kit)
            self._light_eyes()
        if door.wares:
            self._lay_out([picture_of(run.rules, ware) for ware in door.wares], _WARE_SIZE)
        else:
            self._lay_out([door_picture(run, door)], 0.52)
            self._light_lamp()

    def _light_eyes(self) -> None:
        x, y, z = landing_layout().eye
        for side in (-1, 1):
            for size, colour in ((0.17, self.light), (0.07, (1, 1, 0.9, 2))):
                add_light(
                    sprite(self._glows, textures.glow(), (side * x, y - 0.03, z), size, colour)
                )

    def _light_lamp(self) -> None:
        z = self._top + 0.3
        lamp = put_model("lamp", self._kit)
        lamp.set_pos(_LAMP_X, _SET_BACK, z)
        glow = sprite(self._glows, textures.glow(), (_LAMP_X + 0.03, 0.08, z), 0.8, self.light)
        self._lamp = [lamp, add_light(glow)]

    def _lay_out(self, pictures: Sequence[str], size: float) -> None:
        for node in (self._wares, self._halos):
            node.node().remove_all_children()
        self._stands = []
        for slot, picture in enumerate(pictures):
            x = (slot - (len(pictures) - 1) / 2) * _PITCH
            at = x, _SET_BACK + 0.16, self._top + size / 2
            halo = add_light(sprite(self._halos, textures.halo(), at, 0.7, faded(AMBER, 0.6)))
            stand = _Stand(Prop(self._wares, self._pictures, 0.75), halo, x, size)
            stand.prop.show(picture)
            self._stands.append(stand)
            self._place(stand)

    def stock(self, run: DescentRun, typesetter: Typesetter) -> None:
        """A stall's offers. One that has just been bought is still on its way to the player."""
        offers = run.state.offers
        pictures = [picture_of(run.rules, offer.item) for offer in offers]
        shown = [stand.prop.name for stand in self._stands]
        if len(shown) != len(offers) or any(
            name != picture and not offer.sold
            for name, picture, offer in zip(shown, pictures, offers, strict=True)
        ):
            self._lay_out(pictures, _WARE_SIZE)
        self.wheel.show(None)  # an event's gift needs the whole counter
        for node in self._lamp:
            node.hide()
        self._tags.node().remove_all_children()
        for slot, (offer, stand) in enumerate(zip(offers, self._stands, strict=True)):
            if not offer.sold:
                words = price_words(run.price(slot), run.state.money)
                tag = Tag(self._tags, typesetter, 0.085).write(*words)
                tag.set_pos(stand.x, -0.08, self._top - 0.08)
            elif not stand.taking.running:
                stand.prop.show(None)

    def hand_over(self, slot: int) -> None:
        if not self._accessibility.reduced_motion:
            self._stands[slot].taking.start()

    def update(self, dt: float) -> None:
        self.wheel.update(dt)
        for slot, stand in enumerate(self._stands):
            if stand.taking.running or stand.lift != (slot == self.focused):
                stand.lift = approach(stand.lift, slot == self.focused, 12, dt)
                if stand.taking.update(dt):
                    stand.prop.show(None)
                self._place(stand)

    def _place(self, stand: _Stand) -> None:
        gone = ease(stand.taking.progress) if stand.taking.running else 0.0
        lift = 0.0 if self._accessibility.reduced_motion else stand.lift
        z = self._top + 0.03 * lift + 0.35 * math.sin(math.pi * gone) - 0.3 * gone
        foot = stand.x * (1 - gone), _SET_BACK - 1.6 * gone, z
        stand.prop.place(foot, stand.size * (1 + 0.12 * lift) * (1 - gone**3), heading=-16 * lift)
        stand.halo.set_alpha_scale(stand.lift)
        set_shown(stand.halo, stand.lift and stand.prop.name)
