"""Plays a recording on its cabinet. A recording has no times, so the cabinet sets the pace."""

import math
from typing import Any

from cloverpit.cabinet.controller import CabinetController
from cloverpit.session.replay_slot import ReplaySlot
from cloverpit.storage.trace import Trace

SPEEDS = (1, 2, 4, 8, 0.5)
_LONGEST_STEP = 0.1  # seconds, so that a skill stop is not overshot by much
_STALL_SECONDS = 75  # longer than any animation or timed turn


class Playback:
    def __init__(self, controller: CabinetController[Any, Any], slot: ReplaySlot[Any]) -> None:
        self.controller = controller
        self.slot = slot
        self.paused = False
        self.speed: float = SPEEDS[0]
        self._idle = 0.0  # seconds for which the cabinet has only waited
        self._since_action = 0.0
        controller.attach(slot, Trace(None))

    @property
    def finished(self) -> bool:
        return self.slot.is_at_end and not self.controller.busy

    @property
    def running(self) -> bool:
        return not (self.paused or self.finished)

    def toggle_pause(self) -> None:
        self.paused = not self.paused

    def next_speed(self) -> None:
        self.speed = SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)]

    def jump_to_end(self) -> None:
        self.paused = False
        self.slot.jump_to_end()
        self.controller.attach(self.slot, Trace(None))

    def update(self, dt: float) -> None:
        if self.paused:
            return
        seconds = dt if self.finished else dt * self.speed
        steps = max(1, math.ceil(seconds / _LONGEST_STEP))
        for _ in range(steps):
            self._step(seconds / steps)

    def _step(self, dt: float) -> None:
        controller, slot = self.controller, self.slot
        was_finished = self.finished
        if not (was_finished and controller.against_clock):  # a run that was left in mid-turn
            controller.update(dt, 1, "")
        if was_finished:
            return
        self._idle = 0.0 if controller.busy else self._idle + dt
        self._since_action += dt
        is_stalled = self._since_action > _STALL_SECONDS  # a view that cannot show an action
        if slot.strayed or slot.next_action is None:
            if is_stalled or not controller.busy:
                self._end()
            return
        while not slot.strayed and (action := slot.next_action) is not None:
            if controller.cue(action, self._idle):
                controller.replay(action)
                self._idle, self._since_action, is_stalled = 0.0, 0.0, False
            elif is_stalled:
                slot.act(action)
                controller.attach(slot, Trace(None))
                self._idle = _STALL_SECONDS
            else:
                break

    def _end(self) -> None:
        if self.slot.strayed or self.controller.busy:
            self.jump_to_end()
        else:
            self.slot.jump_to_end()
