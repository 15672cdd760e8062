"""Easing, and animations written top to bottom as generators."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeAlias

# Yields the seconds to wait before its next step.
Animation: TypeAlias = Iterator[float]


@dataclass
class Accessibility:
    """The player's limits on what moves and flashes. Every part reads the same one."""

    reduced_motion: bool = False
    reduced_flashing: bool = False


def ease(progress: float) -> float:
    progress = min(1.0, max(0.0, progress))
    return progress**3 * (progress * (6 * progress - 15) + 10)


def approach(value: float, target: float, rate: float, dt: float) -> float:
    """Move toward `target` at the same pace at any frame rate, and snap to it when close."""
    moved = target + (value - target) * math.exp(-rate * dt)
    return target if abs(moved - target) < 0.002 else moved


def step_toward(value: float, target: float, step: float) -> float:
    """Unlike `approach`, it arrives in a known time."""
    return (
        float(target)
        if abs(target - value) <= step
        else value + math.copysign(step, target - value)
    )


class AnimationPlayer:
    def __init__(self) -> None:
        self._animation: Animation | None = None
        self._wait = 0.0  # not a Tween, as the time left over from one wait shortens the next

    @property
    def busy(self) -> bool:
        return self._animation is not None

    def play(self, animation: Animation) -> None:
        self._animation, self._wait = animation, 0.0
        self.update(0)

    def stop(self) -> None:
        self._animation = None

    def finish(self) -> None:
        self.update(math.inf)

    def update(self, dt: float) -> None:
        self._wait -= dt
        while self._animation is not None and self._wait <= 0:
            wait = next(self._animation, None)
            if wait is None:
                self._animation = None
            else:
                self._wait += wait
