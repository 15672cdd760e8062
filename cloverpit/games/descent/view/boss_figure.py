"""A boss's figure: a bust with one arm that swings."""

import math
from enum import Enum

from cloverpit.core.descent.rules import DescentRules
from cloverpit.graphics.mesh import Node, brighten
from cloverpit.scene.layout import Point
from cloverpit.scene.models import has_model, load_baked
from cloverpit.scene.motion import Accessibility, approach
from cloverpit.tween import Tween

STAND_IN = "hooded"
_SHOULDER = (0.25, 0, -0.22)  # in the model, which is one unit tall
_TURN = 16  # degrees toward the player
_TREMBLE_RATE = 9.0


class Gesture(Enum):
    """At its height: degrees that the arm and the body swing clockwise, a hop, and its seconds."""

    NOD = (-14, -3, 0.02, 0.4)
    FLOURISH = (-34, -6, 0.08, 0.8)
    STRIKE = (85, 13, -0.03, 0.55)
    RECOIL = (-50, -20, -0.06, 0.7)


def figure_of(rules: DescentRules, boss: str) -> str:
    picture = rules.bosses[boss].picture or boss
    return picture if has_model(f"props/bosses/{picture}") else STAND_IN


class BossFigure:
    def __init__(
        self, parent: Node, name: str, foot: Point, size: float, accessibility: Accessibility
    ) -> None:
        self.name = name
        self.poised = False  # its move is one spin away
        self.sulking = False  # its move has been stopped
        self._accessibility = accessibility
        self._foot, self._size = foot, size
        self.node = parent.attach_new_node("boss")
        model = load_baked(f"props/bosses/{name}")
        model.reparent_to(self.node)
        model.set_z(0.5)
        self._arm = model.find("**/arm")
        self._arm.set_pos(*_SHOULDER)
        self._gesture, self._timer = Gesture.NOD, Tween()
        self._clock = self._slump = 0.0
        self.update(0)

    @property
    def moving(self) -> bool:
        return self._timer.running or self._slump != self.sulking

    def make(self, gesture: Gesture) -> None:
        self._gesture = gesture
        self._timer.start(gesture.value[3])

    def update(self, dt: float) -> None:
        """It is still between gestures, so that a resting frame has nothing of it to redraw."""
        self._timer.update(dt)
        self._clock += dt
        self._slump = slump = approach(self._slump, self.sulking, 6, dt)
        arm, lean, hop, _ = self._gesture.value
        height = math.sin(math.pi * self._timer.progress**0.6) if self._timer.running else 0.0
        tremble = self.poised * math.sin(_TREMBLE_RATE * self._clock)
        if self._accessibility.reduced_motion:
            height, tremble, slump = 0.0, 0.0, float(self.sulking)
        (x, y, z), size = self._foot, self._size
        z += size * (hop * height - 0.07 * slump)
        self.node.set_pos_hpr_scale(x, y, z, _TURN, 0, lean * height - 7 * slump, size, size, size)
        self._arm.set_r(arm * height + 4 * tremble - 10 * self.poised + 28 * slump)
        brighten(self.node, 1 - 0.3 * slump)
