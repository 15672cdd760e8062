"""The two kinds of reel. Unlike Classic's, they run until they are told to stop."""

import math
import random

from cloverpit.cabinet.parts.reel import FACES, SETTLE_SECONDS, Reel, Strip
from cloverpit.core.fruit.rules import NUMBERS, ReelTiming
from cloverpit.graphics.mesh import Node
from cloverpit.scene.motion import Accessibility, approach
from cloverpit.tween import Tween

LANDING_SECONDS = 0.3
_FACES_A_SECOND = 15
_RUN_UP_SECONDS = 0.18
_OUT_OF_SIGHT = 3  # faces ahead of the window, where a picture can change unseen
_OVERSHOOT = 0.3  # in faces
# A number drops into its window from this far above. Under half a face, so that the number in
# force is always the one that is most in view.
_DROP, _DROP_SHARE = 0.3, 0.25


class PictureReel(Reel):
    """Each face is painted just before it comes into view, and differs from the one before."""

    def __init__(
        self, parent: Node, strip: Strip, radius: float, width: float, accessibility: Accessibility
    ) -> None:
        super().__init__(parent, strip, radius, width, accessibility)
        self.is_running = False
        self._run_up = Tween(_RUN_UP_SECONDS)
        self._arrival = Tween(LANDING_SECONDS + SETTLE_SECONDS)
        self._from = self._to = 0.0
        self._newest = 0, strip.symbols[0]  # the last face painted, and its picture

    def rest_on(self, symbol: str) -> None:
        self.is_running = False
        self._arrival.finish()
        self._newest = -_OUT_OF_SIGHT, symbol
        self._lead_up_to(0, symbol)
        self._turn_to(0, smeared=False)

    def run(self) -> None:
        self.is_running = True
        self._run_up.start()

    def land_on(self, symbol: str) -> None:
        """It arrives after LANDING_SECONDS."""
        face = self._newest[0] + 2
        self._lead_up_to(face, symbol)
        self.is_running, self._from, self._to = False, self.position, face
        self._arrival.start()

    def nudge_to(self, symbol: str) -> None:
        """From rest, it turns by one face in LANDING_SECONDS."""
        face = round(self.position)
        self._newest = face, self.facing()[1]
        self._add_face(symbol)
        self._from, self._to = self.position, face + 1
        self._arrival.start()

    def update(self, dt: float) -> None:
        springy = not self._accessibility.reduced_motion
        if self.is_running:
            self._run_up.update(dt)
            pace = min(1.0, 1.3 * self._run_up.progress - 0.3 * springy)  # backwards at first
            self._turn_to(self.position + pace * _FACES_A_SECOND * dt, smeared=pace > 0.6)
        elif self._arrival.update(dt):
            self._turn_to(self._to, smeared=False)
        elif self._arrival.running:
            self._draw_landing(springy)

    def _draw_landing(self, springy: bool) -> None:
        elapsed = self._arrival.elapsed
        if elapsed < LANDING_SECONDS:
            share = elapsed / LANDING_SECONDS
            self._turn_to(
                self._from + (self._to - self._from) * share,
                smeared=share < 0.8 and self._to - self._from > 1.5,
            )
        else:
            settled = (elapsed - LANDING_SECONDS) / SETTLE_SECONDS
            bounce = math.sin(2 * math.pi * settled) * (1 - settled) ** 2
            self._turn_to(self._to + _OVERSHOOT * bounce * springy, smeared=False)

    def _turn_to(self, position: float, smeared: bool) -> None:
        while self._newest[0] < math.floor(position) + _OUT_OF_SIGHT:
            self._add_face(self._other_than())
        self._turn(position, smeared)

    def _lead_up_to(self, face: int, symbol: str) -> None:
        while self._newest[0] < face - 1:
            self._add_face(self._other_than(symbol))
        self._add_face(symbol)

    def _other_than(self, *symbols: str) -> str:
        barred = (self._newest[1], *symbols)
        return random.choice([symbol for symbol in self._strip.symbols if symbol not in barred])

    def _add_face(self, symbol: str) -> None:
        self._newest = self._newest[0] + 1, symbol
        self._paint(*self._newest)
        self._mesh.upload()


class NumberReel(Reel):
    """Its strip's symbols are the numbers, in order."""

    def __init__(
        self, parent: Node, strip: Strip, radius: float, width: float, accessibility: Accessibility
    ) -> None:
        super().__init__(parent, strip, radius, width, accessibility)
        self._resting_on: int | None = None
        for face in range(FACES):
            self._paint(face, strip.symbols[face % NUMBERS])
        self._mesh.upload()

    @property
    def number(self) -> int:
        """Read back from the mesh."""
        return int(self.facing()[1])

    def follow(self, timing: ReelTiming, tick: int, reel: int) -> None:
        into_step = tick % timing.step_ms / timing.step_ms
        drop = 0.0 if self._accessibility.reduced_motion else _DROP
        above = drop * max(0.0, 1 - into_step / _DROP_SHARE)
        self._resting_on = None
        self._turn(timing.number_at(tick, reel) - above, smeared=False)

    def rest_on(self, number: int) -> None:
        if round(self.position) != number:
            self._turn(number, smeared=False)
        self._resting_on = number

    def update(self, dt: float) -> None:
        if self._resting_on is not None and self.position != self._resting_on:
            self._turn(approach(self.position, self._resting_on, 40, dt), smeared=False)
