"""The opening view, in which every cabinet is seen at once."""

from functools import lru_cache

from cloverpit.core.catalogue import machines
from cloverpit.graphics.rect import Rect
from cloverpit.scene.camera import Shot, corners
from cloverpit.scene.layout import Layout, Point
from cloverpit.scene.pose import Pose, Size, fitted

_MARGIN = 0.14  # metres round a cabinet
_CLOSE_UP_DISTANCE = 3.4

_fitted = lru_cache(maxsize=4)(fitted)


class HallView:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self.machines = sorted(machines(), key=lambda name: layout.stands[name].at)  # from the left

    def pose(self, area: Rect, size: Size) -> Pose:
        fronts = (self._front(name, _MARGIN / 2) for name in self.machines)
        return _fitted(self._layout.eye, sum(fronts, ()), area, size)

    def spots(self, area: Rect, size: Size) -> dict[str, Rect]:
        """Where each cabinet will be in the window, with the camera fitted to `area`."""
        pose = self.pose(area, size)
        return {name: pose.bounds(self._front(name), size) for name in self.machines}

    def close_up(self, machine: str, above: float = 0) -> Shot:
        """With room for `above` metres of whatever stands on the cabinet."""
        front = self._layout.bodies[machine].rect
        front = front._replace(y1=front.y1 + above)
        return Shot(front.grown(_MARGIN), machine, distance=_CLOSE_UP_DISTANCE)

    def _front(self, machine: str, margin: float = 0) -> tuple[Point, ...]:
        layout = self._layout
        return corners(layout.bodies[machine].rect.grown(margin), layout.stands[machine])
