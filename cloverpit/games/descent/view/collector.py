"""The Collector: his debt meter, his figure and voice, and his ghost when the run is lost."""

import math
from enum import Enum

from cloverpit.games.descent.remarks import Manner, Remark
from cloverpit.games.descent.view.case_layout import CaseLayout
from cloverpit.games.descent.view.puppet import Bearing, Gesture, Puppet
from cloverpit.games.descent.view.speech import Speech
from cloverpit.graphics import textures
from cloverpit.graphics.mesh import Node, Quads, Sprites, add_light, show_over_all, sprite, upright
from cloverpit.graphics.palette import CORAL, MINT
from cloverpit.graphics.text import Typesetter
from cloverpit.scene.meter import Meter
from cloverpit.scene.motion import Accessibility, approach
from cloverpit.scene.sound import SoundEffects
from cloverpit.text.messages import tr
from cloverpit.text.numbers import money_text

_BEAT_SECONDS = 1.15
_BLINK_SECONDS, _BETWEEN_BLINKS = 0.16, 5.3
_LOOMING_AT, _LOOMING_SIZE = (0.1, -0.5, 1.64), 1.05
_GLOOM, _GLOOM_REACH = (0.02, 0, 0, 0.66), 8.0


class Temper(Enum):
    """The colour of his eyes, and how brightly they burn."""

    WATCHING = (1.0, 0.62, 0.15, 0.8)
    SATISFIED = (0.35, 1.0, 0.55, 0.8)
    HUNGRY = (1.0, 0.1, 0.05, 1.3)
    GONE = (1.0, 0.9, 0.7, 0.0)


_BEARINGS = {
    Temper.WATCHING: Bearing.UPRIGHT,
    Temper.SATISFIED: Bearing.SULKING,
    Temper.HUNGRY: Bearing.LEANING,
    Temper.GONE: Bearing.SLUMPED,
}
_GESTURES: dict[Manner, Gesture] = {
    "plain": Gesture.NOD,
    "greeting": Gesture.GREET,
    "gloating": Gesture.GLOAT,
    "dealing": Gesture.DEAL,
    "stung": Gesture.RECOIL,
}


class Collector:
    def __init__(
        self,
        solids: Node,
        parent: Node,
        front: Node,
        layout: CaseLayout,
        accessibility: Accessibility,
        effects: SoundEffects,
    ) -> None:
        self.temper = Temper.WATCHING
        self.looming = False
        self.gaze = 0.0  # from -1, the far left, to 1
        self.puppet = Puppet(solids, layout.joints, accessibility)
        self.speech = Speech(effects)
        self._parent, self._front = parent, front
        self._layout = layout
        self._accessibility = accessibility
        self._effects = effects
        self._eyes = Sprites(parent, 4, textures.glow())
        add_light(self._eyes.node)
        self._light = list(Temper.GONE.value)
        self._meter: Meter | None = None
        self._paid = ""
        self._ghost: Node | None = None
        self._clock = self._flare = self._loom = self._glance = 0.0

    def typeset(self, typesetter: Typesetter) -> None:
        if self._meter:
            self._meter.node.remove_node()
        self._meter = Meter(self._parent, typesetter, self._layout.debt, CORAL)
        self._paid = tr("PAID")

    def show_debt(self, debt: int) -> None:
        if self._meter:
            text = money_text(debt) if debt else self._paid
            self._meter.show(text, CORAL if self.temper in _OWED else MINT)

    def react(self, remark: Remark, aloud: bool) -> None:
        self.puppet.make(_GESTURES[remark.manner])
        if aloud:
            self.speech.say(remark.line)

    def flare(self) -> None:
        self._flare = 1.0

    def settle(self) -> None:
        """Show or remove the ghost at once, since a cabinet that the player left is not updated."""
        self._loom = float(self.looming)
        self._update_ghost(0)

    def update(self, dt: float, heard: bool) -> None:
        before, self._clock = self._clock, self._clock + dt
        if self.temper is Temper.HUNGRY and before // _BEAT_SECONDS < self._clock // _BEAT_SECONDS:
            self._flare = max(self._flare, 0.45)
            if heard:
                self._effects.play("descent/heartbeat")
        self._flare = approach(self._flare, 0, 4, dt)
        pairs = zip(self._light, self.temper.value, strict=True)
        self._light = [approach(now, wanted, 5, dt) for now, wanted in pairs]
        self._glance = approach(self._glance, self.gaze, 8, dt)
        self.puppet.bearing = _BEARINGS[self.temper]
        self.puppet.update(dt, self._glance)
        self.speech.update(dt)
        self._light_eyes()
        self._update_ghost(dt)

    def _light_eyes(self) -> None:
        red, green, blue, level = self._light
        if not self._accessibility.reduced_flashing:
            blinking = self._clock % _BETWEEN_BLINKS < _BLINK_SECONDS
            level *= 0.1 if blinking and self.temper is not Temper.HUNGRY else 1 + self._flare
        radius = self._layout.eye_radius
        eyes = list(map(self.puppet.on_head, self._layout.eyes))
        halo, core = (red, green, blue, 0.7 * level), (red, green + 0.3, blue + 0.25, 2.2 * level)
        sizes = [radius * (7 + 6 * level)] * 2 + [radius * 4] * 2
        self._eyes.place(eyes * 2, sizes, [halo, halo, core, core])

    def _update_ghost(self, dt: float) -> None:
        """His ghost rises over the cabinet when the run is lost."""
        self._loom = approach(self._loom, self.looming, 1.6 if self.looming else 12, dt)
        if not self._loom:
            if self._ghost:
                self._ghost.remove_node()
                self._ghost = None
            return
        ghost = self._ghost = self._ghost or self._build_ghost()
        still = self._accessibility.reduced_motion
        near = 1.0 if still else self._loom
        pairs = zip(self._layout.mouth, _LOOMING_AT, strict=True)
        x, y, z = (start + (end - start) * near for start, end in pairs)
        face = ghost.find("face")
        face.set_pos(x, y, z + (0 if still else 0.012 * math.sin(1.3 * self._clock)))
        face.set_scale(0.5 + (_LOOMING_SIZE - 0.5) * near)
        ghost.set_alpha_scale(min(1.0, 1.6 * self._loom))

    def _build_ghost(self) -> Node:
        ghost = self._front.attach_new_node("ghost")
        show_over_all(ghost)
        # The inside of a box, which dims the picture evenly whichever way the player looks.
        side = upright((-1, -1, 1, 1), _GLOOM, y=1)
        for turn in ((0, 0), (90, 0), (180, 0), (270, 0), (0, 90), (0, -90)):
            gloom = Quads(ghost, side, textures.solid()).node
            gloom.set_hpr(*turn, 0)
            gloom.set_scale(_GLOOM_REACH)
        face = ghost.attach_new_node("face")
        face.set_billboard_point_eye()
        add_light(sprite(face, textures.glow(), (0, 0, 0.05), 1.5, (1, 0.08, 0.04, 0.9)))
        sprite(face, textures.read("descent/collector.png"), (0, 0, 0), 1, (1, 0.8, 0.76, 1))
        for u, v in self._layout.portrait_eyes:
            for size, colour in ((0.24, (1, 0.06, 0.03, 1)), (0.09, (1, 0.5, 0.3, 2))):
                add_light(sprite(face, textures.glow(), (u - 0.5, 0, v - 0.5), size, colour))
        return ghost


_OWED = (Temper.WATCHING, Temper.HUNGRY)
