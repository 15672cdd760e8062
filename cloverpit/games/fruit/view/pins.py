"""The two kinds of pin. Unlike the Pit's drums, they run until they are told to stop."""

import math
import random

from cloverpit.cabinet.parts.reel import FACES, SETTLE_SECONDS, Reel, Strip
from cloverpit.core.fruit.rules import NUMBERS, Pins
from cloverpit.graphics.mesh import Node
from cloverpit.scene.motion import Accessibility, approach

LANDING_SECONDS = 0.3
_FACES_A_SECOND = 15
_RUN_UP_SECONDS = 0.18
_OUT_OF_SIGHT = 3  # faces ahead of the window, where a picture can change unseen
_OVERSHOOT = 0.3  # in faces
# A number drops into its window from this far above. Under half a face, so that the number in
# force is always the one that is most in view.
_DROP, _DROP_SHARE = 0.3, 0.25


class PicturePin(Reel):
    """Its faces are painted just before they come round, and never alike twice running."""

    def __init__(
        self, parent: Node, strip: Strip, radius: float, width: float, accessibility: Accessibility
    ) -> None:
        super().__init__(parent, strip, radius, width, accessibility)
        self.is_running = False
        self._since = math.inf  # seconds since it was started, or told to land
        self._from = self._to = 0.0
        self._newest = 0, strip.symbols[0]  # the last face painted, and its picture

    def rest_on(self, symbol: str) -> None:
        self.is_running, self._since = False, math.inf
        self._newest = -_OUT_OF_SIGHT, symbol
        self._lead_up_to(0, symbol)
        self._turn_to(0, smeared=False)

    def run(self) -> None:
        self.is_running, self._since = True, 0.0

    def land_on(self, symbol: str) -> None:
        """It arrives after LANDING_SECONDS."""
        face = self._newest[0] + 2
        self._lead_up_to(face, symbol)
        self.is_running, self._since, self._from, self._to = False, 0.0, self.position, face

    def update(self, dt: float) -> None:
        if self._since == math.inf:
            return
        self._since += dt
        springy = not self._accessibility.reduced_motion
        late = (self._since - LANDING_SECONDS) / SETTLE_SECONDS
        if self.is_running:
            # It starts with a kick backwards.
            pace = min(1.0, 1.3 * self._since / _RUN_UP_SECONDS - 0.3 * springy)
            self._turn_to(self.position + pace * _FACES_A_SECOND * dt, smeared=pace > 0.6)
        elif late < 0:
            share = self._since / LANDING_SECONDS
            self._turn_to(self._from + (self._to - self._from) * share, smeared=share < 0.8)
        elif late < 1:
            bounce = math.sin(2 * math.pi * late) * (1 - late) ** 2
            self._turn_to(self._to + _OVERSHOOT * bounce * springy, smeared=False)
        else:
            self._since = math.inf
            self._turn_to(self._to, smeared=False)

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
        return random.choice([its for its in self._strip.symbols if its not in barred])

    def _add_face(self, symbol: str) -> None:
        self._newest = self._newest[0] + 1, symbol
        self._paint(*self._newest)
        self._mesh.upload()


class NumberPin(Reel):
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

    def follow(self, pins: Pins, tick: int) -> None:
        into_step = tick % pins.step_ms / pins.step_ms
        above = (
            _DROP * max(0.0, 1 - into_step / _DROP_SHARE) * (not self._accessibility.reduced_motion)
        )
        self._resting_on = None
        self._turn(pins.number_at(tick) - above, smeared=False)

    def rest_on(self, number: int) -> None:
        if round(self.position) != number:
            self._turn(number, smeared=False)
        self._resting_on = number

    def update(self, dt: float) -> None:
        if self._resting_on is not None and self.position != self._resting_on:
            self._turn(approach(self.position, self._resting_on, 40, dt), smeared=False)
