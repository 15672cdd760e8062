"""Keeps the stage drawn by the best look that was asked for and that works."""

from typing import Protocol

from direct.task.Task import TaskManager
from panda3d.core import Shader

from cloverpit.errors import RunError
from cloverpit.scene.looks.plates import PlateLook
from cloverpit.scene.looks.quality import SlowFrames, Tier, tier_for
from cloverpit.scene.stage import Stage

AUTO = "auto"


class Look(Protocol):
    def shaders(self) -> list[Shader]: ...

    def update(self) -> None: ...

    def close(self) -> None: ...


class LookChooser:
    def __init__(self, stage: Stage, tasks: TaskManager, quality: str) -> None:
        self._stage = stage
        self._tasks = tasks
        self._look: Look | None = None
        self._slow_frames = SlowFrames()
        self.notices: list[str] = []
        self.tier = Tier.LOW
        self.quality = ""
        self.choose(quality)

    def choose(self, quality: str) -> None:
        if quality != self.quality:
            self.quality = quality
            renderer = self._stage.window.get_gsg().get_driver_renderer()
            self._use(tier_for(renderer) if quality == AUTO else Tier(quality))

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
            self._use(self.tier.below)
            self.notices.append(f"Frames were slow, so the quality is now {self.tier}.")

    def _use(self, tier: Tier) -> None:
        if self._look and tier is self.tier:
            return
        self.close()
        self._look, self.tier = self._open(tier), tier
        if self._look:
            return
        if tier is Tier.LOW:
            raise RunError("This OpenGL cannot compile the game's shaders. Update its driver.")
        self.notices.append(f"This graphics driver cannot draw {tier} quality, so it was lowered.")
        self._use(tier.below)

    def _open(self, tier: Tier) -> Look | None:
        look: Look
        if tier is Tier.LOW:
            look = PlateLook(self._stage)
        else:
            from cloverpit.scene.looks.pbr import PbrLook  # slow to import, and `low` needs none

            try:
                look = PbrLook(self._stage, tier, self._tasks)
            except RuntimeError:  # simplepbr could not get its buffer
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
