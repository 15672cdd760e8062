"""A player on foot. It moves in fixed steps of time, so its path is the same at any frame rate."""

import math
from collections.abc import Callable

from cloverpit.input.intents import Push
from cloverpit.scene.floor import Floor, Spot
from cloverpit.scene.layout import Point, turned
from cloverpit.scene.motion import step_toward
from cloverpit.tween import Tween

EYE_HEIGHT = 1.62
SPEED = 2.0  # metres a second
STRIDE = 0.85  # metres from one footfall to the next
JUMP, JUMP_DEGREES = 0.5, 15.0  # with reduced motion
_TURN_SPEED, _TILT_SPEED = 120.0, 70.0  # degrees a second
_MAX_PITCH = 70.0
_TICK = 1 / 120
_GAIN = _TICK / 0.16  # of full speed in a tick, so that a tap makes a small move
_BOB = 0.012
_JUMP_SECONDS = 0.3


class Walker:
    def __init__(self, floor: Floor, at: Spot, heading: float, pitch: float) -> None:
        self.at = self._before = floor.nearest_free(at)
        self.heading, self.pitch = heading, pitch
        self.on_footfall: Callable[[], None] = lambda: None
        self._floor = floor
        self._pace = [0.0] * 4  # the pushes of `walk`, as far as they have taken effect
        self._spare = 0.0  # seconds that did not fill a tick
        self._walked = 0.0  # metres since the last footfall
        self._bob = 0.0
        self._unturned = 0.0, 0.0
        self._jump_pause, self._turn_pause = Tween(_JUMP_SECONDS), Tween(_JUMP_SECONDS)

    @property
    def moving(self) -> bool:
        return any(self._pace) or self.at != self._before

    @property
    def eye(self) -> Point:
        """Between the last two ticks, as frames do not keep time with them."""
        share = self._spare / _TICK
        x, y = (old + (new - old) * share for old, new in zip(self._before, self.at, strict=True))
        return x, y, EYE_HEIGHT + self._bob

    def turn(self, right: float, up: float) -> None:
        self.heading -= right
        self.pitch = min(_MAX_PITCH, max(-_MAX_PITCH, self.pitch + up))

    def walk(self, dt: float, move: Push, look: Push, look_speed: float = 1) -> None:
        wanted = *_capped(move), *look
        self._spare += dt
        while self._spare >= _TICK - 1e-9:
            self._spare -= _TICK
            self._pace = pace = [
                step_toward(now, to, _GAIN) for now, to in zip(self._pace, wanted, strict=True)
            ]
            turning = look_speed * _TICK
            self.turn(pace[2] * _TURN_SPEED * turning, pace[3] * _TILT_SPEED * turning)
            self._move(pace[0] * SPEED * _TICK, pace[1] * SPEED * _TICK)
            speed = math.dist(self._before, self.at) / (SPEED * _TICK)
            self._bob = _BOB * speed * math.sin(math.pi * self._walked / STRIDE) ** 2

    def jump(self, dt: float, move: Push, look: Push) -> None:
        """In place of `walk`, for reduced motion: a cut at each press, repeated while it lasts."""
        self._pace, self._bob = [0.0] * 4, 0.0
        if _is_due(self._turn_pause, look, dt):
            right, up = (round(push / max(map(abs, look))) * JUMP_DEGREES for push in look)
            self.turn(right, up)
        if _is_due(self._jump_pause, move, dt):
            self._move(*(push / math.hypot(*move) * JUMP for push in move))
        self._before = self.at

    def turn_in_jumps(self, right: float, up: float) -> None:
        right, up = right + self._unturned[0], up + self._unturned[1]
        self._unturned = math.fmod(right, JUMP_DEGREES), math.fmod(up, JUMP_DEGREES)
        self.turn(right - self._unturned[0], up - self._unturned[1])

    def place(self, at: Spot) -> None:
        self.at = self._floor.nearest_free(at)
        self.halt()

    def halt(self) -> None:
        self._pace, self._before, self._bob = [0.0] * 4, self.at, 0.0

    def _move(self, right: float, ahead: float) -> None:
        self._before = self.at
        self.at = self._floor.slide(self.at, *turned(right, ahead, self.heading))
        self._walked += math.dist(self._before, self.at)
        if self._walked >= STRIDE:
            self._walked -= STRIDE
            self.on_footfall()


def _capped(push: Push) -> Push:
    length = max(1.0, math.hypot(*push))
    return push[0] / length, push[1] / length


def _is_due(pause: Tween, push: Push, dt: float) -> bool:
    pause.update(dt)
    if not any(push):
        pause.finish()
    elif not pause.running:
        pause.start()
        return True
    return False
