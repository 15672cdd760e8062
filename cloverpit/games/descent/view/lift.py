"""The cage that Descent is played in, and the floors and shaft that slide past it."""

from cloverpit.games.descent.view.floor_themes import FloorTheme
from cloverpit.scene.stage import Stage
from cloverpit.tween import Tween

BACK_ROOM = "descent/back_room"  # behind a landing's doors
_CAGE, _SHAFT = "descent/cage", "descent/shaft"
_STOREY, _SHAFT_LENGTH = 4.4, 7.0  # metres, as they are modelled
_TINT = 0.5  # how much of a floor's colour the cage takes
_IN_SHAFT = 0.55  # the cage's light half way between two floors


class Lift:
    def __init__(self, stage: Stage, floor: FloorTheme) -> None:
        self.back_room_x = 0.0
        self._stage = stage
        self._from = self._to = floor
        self._down = True
        self._ride = Tween()
        self._shown_at = (0.0, 0.0)

    @property
    def riding(self) -> bool:
        return self._ride.running

    @property
    def floor(self) -> FloorTheme:
        """The nearer one. It changes half way, where the shaft hides both."""
        return self._from if self._ride.progress < 0.5 else self._to

    @property
    def floor_height(self) -> float:
        """Of that floor's ground, in metres above the cage's deck."""
        if not self._moving:
            return 0.0
        progress = self._ride.progress
        share = progress**2 * (3 - 2 * progress) - (progress >= 0.5)
        return share * (_STOREY + _SHAFT_LENGTH) * (1 if self._down else -1)

    def stop_at(self, floor: FloorTheme) -> None:
        self._from = self._to = floor
        self._ride.finish()

    def ride(self, to: FloorTheme, seconds: float, down: bool) -> None:
        self._from, self._to, self._down = self._to, to, down
        self._ride.start(seconds)

    def update(self, dt: float) -> None:
        self._ride.update(dt)

    def show(self) -> None:
        """Put the cage in place of the hall. Until this is called, no model is read."""
        stage, floor, height = self._stage, _models(self.floor), self.floor_height
        stage.surround((_CAGE, *floor, *[_SHAFT] * self._moving), "pit")
        stage.scenery.preload((_SHAFT, *_models(self._to)))
        for model in floor:
            stage.scenery[model].node.set_pos(self.back_room_x * (model == BACK_ROOM), 0, height)
        if (height, self.back_room_x) != self._shown_at:  # it is the same while a ride is paused
            self._shown_at = height, self.back_room_x
            stage.disturb()
        if self._moving:
            below = height - _SHAFT_LENGTH
            is_upper = self._down == (self._ride.progress < 0.5)
            stage.scenery[_SHAFT].node.set_z(below if is_upper else height + _STOREY)
        away = min(1.0, abs(height) / _STOREY)
        tint = (1 + _TINT * (part - 1) for part in self.floor.light)
        red, green, blue = (part + (_IN_SHAFT - part) * away for part in tint)
        stage.light[_CAGE] = red, green, blue

    @property
    def _moving(self) -> bool:
        """With reduced motion, a ride is a cut."""
        return self.riding and not self._stage.accessibility.reduced_motion


def _models(floor: FloorTheme) -> tuple[str, ...]:
    return (floor.model, BACK_ROOM) if floor.is_landing else (floor.model,)
