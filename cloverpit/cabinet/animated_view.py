"""The base of the cabinets' views: it plays one animation at a time, then its afterglow."""

from collections.abc import Sequence
from typing import Any, ClassVar

from cloverpit.core.machine import SomeRun
from cloverpit.scene.motion import Animation, AnimationPlayer
from cloverpit.scene.sound import SoundEffects
from cloverpit.tween import Tween


class AnimatedView:
    """A subclass defines `_animation` and `_calm_down`, and calls `_run_animation` in `update`."""

    skip_sound: ClassVar[str] = "reel_stop"

    def __init__(self, effects: SoundEffects) -> None:
        self._effects = effects
        self._player = AnimationPlayer()
        self._afterglow = Tween()  # how long a result stays lit after its animation

    @property
    def busy(self) -> bool:
        return self._player.busy

    @property
    def lively(self) -> bool:
        return self.busy or self._afterglow.running

    def play(self, events: Sequence[Any], after: SomeRun) -> None:
        self._player.finish()
        self._player.play(self._animation(events, after))

    def skip(self) -> None:
        with self._effects.silencing():
            self._player.finish()
        self._effects.play(self.skip_sound)

    def _run_animation(self, dt: float, speed: float) -> None:
        """The afterglow does not delay the player, so the speed setting does not shorten it."""
        self._player.update(dt * speed)
        if not self.busy and self._afterglow.update(dt):
            self._calm_down()

    def _animation(self, events: Sequence[Any], after: SomeRun) -> Animation:
        """Animate these events, and end by showing the state of `after`."""
        raise NotImplementedError

    def _calm_down(self) -> None:
        """Switch off whatever the last animation left lit."""
        raise NotImplementedError
