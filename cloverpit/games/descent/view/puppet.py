"""The Collector's head, hat and hands, and the gestures that move them."""

import math
from collections.abc import Mapping
from enum import Enum
from typing import NamedTuple

from panda3d.core import LPoint3f

from cloverpit.graphics.mesh import Node
from cloverpit.scene.layout import Point
from cloverpit.scene.models import load_baked
from cloverpit.scene.motion import Accessibility, approach
from cloverpit.tween import Tween

_WATCH_DEGREES, _HAND_LIFT = 24, 0.05


class Pose(NamedTuple):
    """Angles are in degrees, and the rest in shares of a full lift."""

    turn: float = 0
    bow: float = 0
    tilt: float = 0
    hat: float = 0  # off his head, or down over his eyes
    left: float = 0
    right: float = 0


class Gesture(Enum):
    """The pose at its height, how often that comes, and its seconds."""

    NOD = (Pose(bow=9, tilt=3), 3, 1.3)
    GLOAT = (Pose(bow=-13, tilt=-7, hat=0.25, left=0.7, right=0.7), 4, 1.5)
    DEAL = (Pose(turn=10, bow=6, tilt=8, right=1.8), 1, 1.2)
    GREET = (Pose(bow=14, hat=1.3, left=1.2), 1, 1.6)
    RECOIL = (Pose(turn=-30, bow=-10, tilt=-10, hat=0.8, left=1.3, right=1.3), 1, 1.0)
    DRUM = (Pose(left=0.35), 4, 0.9)


class Bearing(Enum):
    """How he sits between gestures."""

    UPRIGHT = Pose()
    LEANING = Pose(bow=8, tilt=6, left=0.3, right=0.3)
    SULKING = Pose(turn=-34, bow=15, tilt=-5, hat=-0.3)
    SLUMPED = Pose(turn=-20, bow=30, tilt=-16, hat=-0.35)


class Puppet:
    def __init__(
        self, parent: Node, joints: Mapping[str, Point], accessibility: Accessibility
    ) -> None:
        self.bearing = Bearing.UPRIGHT
        self._accessibility, self._joints = accessibility, joints
        model = load_baked("props/collector")
        model.reparent_to(parent)
        self._limbs = {name: model.find(f"**/{name}") for name in joints}
        for name, limb in self._limbs.items():
            limb.set_pos(*joints[name])
        self._limbs["hat"].wrt_reparent_to(self._limbs["head"])
        self._hat_height = self._limbs["hat"].get_z()
        self._gesture, self._timer = Gesture.NOD, Tween()
        self._rest = self._shown = Pose()

    def make(self, gesture: Gesture) -> None:
        self._gesture = gesture
        self._timer.start(gesture.value[2])

    def on_head(self, point: Point) -> Point:
        """Where a point of his face has moved to."""
        head = self._limbs["head"]
        offset = [at - joint for at, joint in zip(point, self._joints["head"], strict=True)]
        x, y, z = head.get_mat().xform_point(LPoint3f(*offset))
        return x, y, z

    def update(self, dt: float, gaze: float) -> None:
        """He is still between gestures, so that a resting frame has nothing of him to redraw."""
        self._timer.update(dt)
        wanted = self.bearing.value
        pose = wanted = wanted._replace(turn=wanted.turn + _WATCH_DEGREES * gaze)
        if not self._accessibility.reduced_motion:
            eased = (
                approach(now, goal, 7, dt) for now, goal in zip(self._rest, wanted, strict=True)
            )
            pose = self._rest = Pose(*eased)
            if self._timer.running:
                peak, beats, _ = self._gesture.value
                height = math.sin(math.pi * beats * self._timer.progress) ** 2
                pose = Pose(*(now + height * more for now, more in zip(pose, peak, strict=True)))
        if pose != self._shown:
            self._shown = pose
            self._strike(pose)

    def _strike(self, pose: Pose) -> None:
        limbs = self._limbs
        limbs["head"].set_hpr(pose.turn, pose.bow, pose.tilt)
        limbs["hat"].set_z(self._hat_height + _HAND_LIFT * pose.hat)
        limbs["hat"].set_r(-14 * pose.hat)
        for name, lift in (("left_hand", pose.left), ("right_hand", pose.right)):
            limbs[name].set_z(self._joints[name][2] + _HAND_LIFT * lift)
            limbs[name].set_p(-22 * lift)
