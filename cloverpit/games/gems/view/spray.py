"""Small gems in flight: from a match to its lamp, or out of the big win like a fountain."""

from collections.abc import Sequence

import numpy as np

from cloverpit.core.gems.board import GEMS, Gem
from cloverpit.games.gems.view.gem_models import GemSet
from cloverpit.graphics.mesh import Node
from cloverpit.scene.layout import Point
from cloverpit.scene.motion import Accessibility

_MAX_GEMS = 64
_REACH = 0.22  # metres that a gem flies out from the board
_STAGGER = 0.25  # of the flight, between the first gem's start and the last's


class Spray:
    """Each gem follows a parabola, given by its two ends and the point that it bends toward."""

    def __init__(self, parent: Node, accessibility: Accessibility) -> None:
        self._accessibility = accessibility
        self._random = np.random.default_rng()
        self._gems = GemSet(parent, _MAX_GEMS)
        self._spins = self._random.uniform(-400, 400, (_MAX_GEMS, 3))  # degrees in a flight
        self._kinds = np.zeros(_MAX_GEMS)
        self._curves = np.zeros((3, _MAX_GEMS, 2))
        self._sizes = np.zeros((2, _MAX_GEMS))  # at the start and at the end
        self._shares = np.ones(_MAX_GEMS)
        self._rates = np.ones(_MAX_GEMS)

    def send(self, gem: Gem, starts: Sequence[Point], to: Point, seconds: float) -> None:
        start, end = np.array(starts)[:, ::2], np.array(to[::2])
        bend = (start + end) / 2 + self._random.uniform((-0.16, 0.06), (-0.04, 0.22), start.shape)
        self._launch(gem, np.broadcast_arrays(start, bend, end), (0.076, 0.036), seconds)

    def fountain(self, gem: Gem, at: Point, count: int) -> None:
        start = np.tile(at[::2], (count, 1))
        reach = self._random.uniform((-0.8, 0.6), (0.8, 2.0), start.shape)
        curve = (start, start + reach, start + reach * (2, 0) - (0, 1.25))
        self._launch(gem, curve, (0.05, 0.14), 1.5)

    def clear(self) -> None:
        self._shares[:] = 1

    def update(self, dt: float) -> None:
        if self._gems.node.is_hidden():
            return
        self._shares = np.minimum(1, self._shares + dt * self._rates)
        flying = self._shares < 1
        if not flying.any():
            self._gems.node.hide()
        share = np.maximum(0, self._shares)
        gone, to_go = share[:, None], 1 - share[:, None]
        start, bend, end = self._curves
        centres = to_go**2 * start + 2 * to_go * gone * bend + gone**2 * end
        sizes = (self._sizes[0] * (1 - share) + self._sizes[1] * share) * flying
        places = np.empty((_MAX_GEMS, 3))
        places[:, ::2] = centres
        places[:, 1] = -0.04 - 4 * _REACH * share * (1 - share)
        self._gems.place(self._kinds, places, sizes, self._spins * gone, 1.2)

    def _launch(
        self, gem: Gem, curve: Sequence[np.ndarray], sizes: tuple[float, float], seconds: float
    ) -> None:
        if self._accessibility.reduced_motion:
            return
        chosen = np.argsort(self._shares)[-len(curve[0]) :]
        self._kinds[chosen] = GEMS.index(gem)
        self._curves[:, chosen] = curve
        self._sizes[:, chosen] = np.reshape(sizes, (2, 1))
        self._shares[chosen] = np.linspace(0, -_STAGGER, len(chosen))
        self._rates[chosen] = (1 + _STAGGER) / seconds
        self._gems.node.show()
