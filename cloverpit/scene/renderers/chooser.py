"""Chooses the renderer for the quality setting, and steps down if it fails or is too slow."""

import logging
from typing import Protocol

from direct.task.Task import TaskManager
from panda3d.core import Shader

from cloverpit.core.messages import msg_in
from cloverpit.errors import RunError
from cloverpit.graphics.buffers import NoBufferError
from cloverpit.graphics.shader_trial import prepare_shaders
from cloverpit.scene.renderers.baked import BakedRenderer
from cloverpit.scene.renderers.quality import SlowFrames, Tier, TierMemory, is_software
from cloverpit.scene.stage import Stage
from cloverpit.text.messages import tr

_log = logging.getLogger(__name__)

AUTO = "auto"
_TIER_NAMES = {
    Tier.LOW: msg_in("quality", "Low"),
    Tier.MEDIUM: msg_in("quality", "Medium"),
    Tier.HIGH: msg_in("quality", "High"),
    Tier.BASELINE: msg_in("quality", "Baseline"),
}


class Renderer(Protocol):
    @property
    def fits_window(self) -> bool: ...

    def shaders(self) -> list[Shader]: ...

    def draw(self, dt: float, at_once: bool = False) -> bool:
        """Set up the next frame. Returns whether the picture will be at its best.

        `at_once` waits for models to load, and does not wait for the camera to rest.
        """

    def close(self) -> None: ...


def gl_renderer_of(stage: Stage) -> str:
    """OpenGL's name for the graphics card, or for the software that stands in for one."""
    return stage.window.get_gsg().get_driver_renderer()


class RendererChooser:
    def __init__(self, stage: Stage, tasks: TaskManager, quality: str, memory: TierMemory) -> None:
        self._stage = stage
        self._memory = memory
        self._gl_renderer = gl_renderer_of(stage)
        self._tasks = tasks
        self._renderer: Renderer | None = None
        self._slow_frames = SlowFrames()
        self._tried: dict[Shader, bool] = {}
        self.notices: list[str] = []
        self.tier = Tier.LOW
        self.quality = quality
        self._start()

    def choose(self, quality: str) -> None:
        """Changing to `auto` forgets the tier that it settled on, so it can go back up."""
        if quality != self.quality:
            self.quality = quality
            if quality == AUTO:
                self._memory.forget(self._gl_renderer)
            self._start()

    def draw(self, dt: float, at_once: bool = False) -> bool:
        """As `Renderer.draw`."""
        if self._renderer and not self._renderer.fits_window:
            self.close()
            self._use(self.tier)
        return not self._renderer or self._renderer.draw(dt, at_once)

    def close(self) -> None:
        if self._renderer:
            self._stage.damage.frames.wait()
            self._renderer.close()
        self._renderer = None

    def note_frame(self, seconds: float) -> None:
        can_step_down = self.quality == AUTO and self.tier is not Tier.LOW
        if can_step_down and self._slow_frames.too_slow(seconds):
            self._step_down_from(self.tier)
            name = _TIER_NAMES[self.tier]
            self.notices.append(
                tr("Frames were slow, so the quality is now {tier:lower}.", tier=name)
            )

    def _start(self) -> None:
        is_auto = self.quality == AUTO
        self._use(self._memory.start_for(self._gl_renderer) if is_auto else Tier(self.quality))

    def _step_down_from(self, tier: Tier) -> None:
        if self.quality == AUTO:
            self._memory.remember(self._gl_renderer, tier.below)
        self._use(tier.below)

    def _use(self, tier: Tier) -> None:
        if self._renderer and tier is self.tier:
            return
        self.close()
        self._slow_frames = SlowFrames()
        self._renderer, self.tier = self._open(tier), tier
        if self._renderer:
            return
        if tier is Tier.LOW:
            raise RunError("This OpenGL cannot draw the game. Update its driver.")
        self.notices.append(
            tr(
                "This graphics driver cannot draw {tier:lower} quality, so it was lowered.",
                tier=_TIER_NAMES[tier],
            )
        )
        self._step_down_from(tier)

    def _open(self, tier: Tier) -> Renderer | None:
        try:
            renderer = self._build(tier)
        except NoBufferError:
            _log.exception("The %s tier could not get a buffer", tier)
            return None
        if self._compile(renderer.shaders()):
            return renderer
        renderer.close()
        return None

    def _build(self, tier: Tier) -> Renderer:
        if tier is Tier.LOW:
            return BakedRenderer(self._stage, is_software(self._gl_renderer))
        # These import simplepbr, which is slow, and which `low` does not need.
        if tier is Tier.BASELINE:
            from cloverpit.scene.renderers.baseline import BaselineRenderer

            return BaselineRenderer(self._stage, self._tasks)
        from cloverpit.scene.renderers.pbr import PbrRenderer

        return PbrRenderer(self._stage, tier)

    def _compile(self, shaders: list[Shader]) -> bool:
        """The answers are kept, since a renderer is built again for each size of the window."""
        # Copies, as one that is in use is read-only. Only one of each: a copy shares what the
        # driver has compiled, and Panda3D crashes when a second one frees that again.
        trials = {it: Shader(it) for it in dict.fromkeys(shaders) if it not in self._tried}
        if trials:
            prepare_shaders(self._stage.window, trials.values())
        self._tried |= {shader: not trial.get_error_flag() for shader, trial in trials.items()}
        return all(self._tried[shader] for shader in shaders)
