"""The live lights of `medium` and `high`, which go from cabinet to cabinet with the player."""

import math
from typing import cast

from panda3d.core import LColor, LightAttrib, NodePath, PointLight

from cloverpit.graphics.mesh import Node
from cloverpit.scene.layout import Stand
from cloverpit.scene.motion import ease, step_toward
from cloverpit.scene.stage import Stage

_FADE_SECONDS = 0.3
# From a stand's pivot. It is on the side of the baked key light, so their shadows agree.
_KEY_PLACE, _KEY_COLOUR = (-1.5, -1.5, 3.1), LColor(6.8, 6.0, 4.9, 1)
_CELEBRATION = 7.5  # the win light, for each unit by which the room is brighter than usual


class Lights:
    """A key light, two from the marquee, and one for wins. They fade out before they move."""

    def __init__(self, stage: Stage) -> None:
        self.level = 0.0
        self._stage = stage
        self._stand: Stand | None = None
        self._fade = 1.0
        self.node: Node = stage.root.attach_new_node("lights")
        self.key = self._light("key")
        self.key.set_pos(_KEY_PLACE)
        self.key.node().set_attenuation((1, 0, 0.3))
        self._marquee = {name: self._light(name) for name in ("left", "right", "win")}
        self.key.node().set_priority(1)  # which makes it the shader's first
        self.attrib = LightAttrib.make()
        for light in (self.key, *self._marquee.values()):
            self.attrib = self.attrib.add_on_light(light)

    def _light(self, name: str) -> "NodePath[PointLight]":
        return self.node.attach_new_node(PointLight(name))

    @property
    def fading(self) -> bool:
        return self._fade < 1

    def update(self, dt: float, at_once: bool) -> None:
        stage, wanted = self._stage, self._wanted_stand()
        if at_once or self._stand is None:
            self._stand, self._fade = wanted, 1.0
        elif self._stand.models == wanted.models or not self._fade:
            self._stand = wanted
        stand = self._stand
        self._fade = step_toward(self._fade, stand == wanted, dt / _FADE_SECONDS)
        self.level = ease(self._fade)
        self.node.set_pos_hpr((*stand.at, 0), (stand.heading, 0, 0))

        self.key.node().set_color(_KEY_COLOUR * self.level)
        self._follow_marquee(stand)
        win = self._marquee["win"].node()
        red, green, blue = (max(light - 1, 0) for light in stage.light["room"])
        win.set_color(win.get_color() + LColor(red, green, blue, 0) * _CELEBRATION * self.level)

    def _wanted_stand(self) -> Stand:
        camera = self._stage.camera
        if camera.stand.models:
            return camera.stand
        stands = self._stage.layout.stands.values()
        return min(stands, key=lambda stand: math.dist(stand.at, camera.pose.eye[:2]))

    def _follow_marquee(self, stand: Stand) -> None:
        """A marquee puts lights of these names among its decals, and these copy them."""
        stage = self._stage
        lit = (
            (bulb, stage.light[name][0])
            for name, piece in stage.pieces.items()
            if stage.shown_with.get(name, name) in stand.models
            for bulb in piece.decals.find_all_matches("**/+PointLight")
            if not bulb.is_hidden()
        )
        for light in self._marquee.values():
            light.node().set_color((0, 0, 0, 1))
        for bulb, level in lit:
            light, source = self._marquee[bulb.name], cast(PointLight, bulb.node())
            light.set_pos(stage.root, bulb.get_pos(stage.decals))
            light.node().set_attenuation(source.get_attenuation())
            light.node().set_color(source.get_color() * level * self.level)

    def close(self) -> None:
        self.node.remove_node()
