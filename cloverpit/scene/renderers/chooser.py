"""Keeps the stage drawn by the best look that was asked for and that works."""

import logging
from typing import Protocol

from direct.task.Task import TaskManager
from panda3d.core import Shader

from cloverpit.errors import RunError
from cloverpit.scene.renderers.plates import PlateRenderer
from cloverpit.scene.renderers.quality import SlowFrames, Tier, TierMemory
from cloverpit.scene.stage import Stage

_log = logging.getLogger(__name__)

AUTO = "auto"


class Renderer(Protocol):
    def shaders(self) -> list[Shader]: ...

    def update(self) -> None: ...

    def close(self) -> None: ...


def renderer_of(stage: Stage) -> str:
    return stage.window.get_gsg().get_driver_renderer()


class RendererChooser:
    def __init__(self, stage: Stage, tasks: TaskManager, quality: str, memory: TierMemory) -> None:
        self._stage = stage
        self._memory = memory
        self._renderer = renderer_of(stage)
        self._tasks = tasks
        self._look: Renderer | None = None
        self._slow_frames = SlowFrames()
        self.notices: list[str] = []
        self.tier = Tier.LOW
        self.quality = quality
        self._start()

    def choose(self, quality: str) -> None:
        """Choosing `auto` anew measures anew, which is the way back up from a lower tier."""
        if quality != self.quality:
            self.quality = quality
            if quality == AUTO:
                self._memory.forget(self._renderer)
            self._start()

    def update(self) -> None:
        if self._look:
            self._look.update()

    def close(self) -> None:
        if self._look:
            self._look.close()
        self._look = None

    def note_frame(self, seconds: float) -> None:
        can_step_down = self.quality == AUTO and self.tier is not Tier.LOW
        if can_step_down and self._slow_frames.too_slow(seconds):
            self._step_down_from(self.tier)
            self.notices.append(f"Frames were slow, so the quality is now {self.tier}.")

    def _start(self) -> None:
        is_auto = self.quality == AUTO
        self._use(self._memory.start_for(self._renderer) if is_auto else Tier(self.quality))

    def _step_down_from(self, tier: Tier) -> None:
        if self.quality == AUTO:
            self._memory.remember(self._renderer, tier.below)
        self._use(tier.below)

    def _use(self, tier: Tier) -> None:
        if self._look and tier is self.tier:
            return
        self.close()
        self._slow_frames = SlowFrames()
        self._look, self.tier = self._open(tier), tier
        if self._look:
            return
        if tier is Tier.LOW:
            raise RunError("This OpenGL cannot compile the game's shaders. Update its driver.")
        self.notices.append(f"This graphics driver cannot draw {tier} quality, so it was lowered.")
        self._step_down_from(tier)

    def _open(self, tier: Tier) -> Renderer | None:
        look: Renderer
        if tier is Tier.LOW:
            look = PlateRenderer(self._stage)
        else:
            from cloverpit.scene.renderers.pbr import (
                PbrRenderer,  # slow to import, and `low` needs none
            )

            try:
                look = PbrRenderer(self._stage, tier, self._tasks)
            except RuntimeError:  # simplepbr could not get its buffer
                _log.exception("The %s tier could not be set up", tier)
                return None
        if all(map(self._compiles, look.shaders())):
            return look
        look.close()
        return None

    def _compiles(self, shader: Shader) -> bool:
        gsg = self._stage.window.get_gsg()
        trial = Shader(shader)  # one that is in use is read-only
        trial.prepare_now(gsg.get_prepared_objects(), gsg)
        return not trial.get_error_flag()
