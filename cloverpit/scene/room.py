"""The room's mood: its light, and its neon."""

import math
from dataclasses import dataclass
from enum import Enum

import numpy as np

from cloverpit.graphics import textures
from cloverpit.graphics.mesh import Sprites, add_light
from cloverpit.scene.motion import step_toward
from cloverpit.scene.stage import Stage

_LIGHT_A_SECOND = 1.3
_PULSES_PER_SECOND = 1.2  # in a celebration


class Mood(Enum):
    CALM = (1.0, 1.0, 1.0)
    TENSE = (1.0, 0.78, 0.72)
    CELEBRATING = (1.9, 1.55, 1.0)
    LOST = (0.36, 0.36, 0.46)


@dataclass
class Ambience:
    """What a cabinet asks of the room and the camera. They follow the one that is being played."""

    mood: Mood = Mood.CALM
    pushing: bool = False  # the camera zooms in a little, as for a jackpot


class Room:
    def __init__(self, stage: Stage) -> None:
        self.ambience = Ambience()
        self.shade = 1.0  # below 1, it dims the room behind what is being played
        self._stage = stage
        self._clock = 0.0
        self._flare = 0.0
        self._light = list(Mood.CALM.value)
        glows = stage.layout.glows
        self._places = np.array([glow.at for glow in glows])
        self._sizes = np.array([3.5 * glow.radius for glow in glows])
        self._colours = np.array([(*glow.colour, 1) for glow in glows])
        self._neon = Sprites(stage.piece("room").decals, len(glows), textures.glow())
        add_light(self._neon.node)

    def update(self, dt: float) -> None:
        self._clock += dt
        self._stage.camera.pushing = self.ambience.pushing
        celebrating = self.ambience.mood is Mood.CELEBRATING
        self._flare = step_toward(self._flare, celebrating, 2 * dt)
        pairs = zip(self._light, self.ambience.mood.value, strict=True)
        red, green, blue = self._light = [
            step_toward(now, wanted * self.shade, _LIGHT_A_SECOND * dt) for now, wanted in pairs
        ]
        swing = 0.0 if self._stage.accessibility.reduced_flashing else 0.25 * self._flare
        phase = 2 * math.pi * _PULSES_PER_SECOND * self._clock
        pulse = 1 + swing * math.sin(phase)
        self._stage.light["room"] = (red * pulse, green * pulse, blue * pulse)

        if not self._flare or self._stage.surroundings:
            self._neon.node.hide()
            return
        self._neon.node.show()
        self._colours[:, 3] = 0.5 * self._flare + swing * np.sin(
            phase + np.arange(len(self._sizes))
        )
        self._neon.place(self._places, self._sizes, self._colours)
