"""The game: everything put together, and the one task that runs each frame."""

import logging
import sys
import time
from functools import partial
from typing import Any

from direct.showbase.ShowBase import ShowBase
from direct.task import Task
from panda3d.core import GraphicsWindow

from cloverpit.app.career import Career
from cloverpit.app.framing import Framing
from cloverpit.app.hall import Hall
from cloverpit.app.leaning import Leaning
from cloverpit.app.lighting import AT_ONCE, Lighting
from cloverpit.app.options import Options, Reopen
from cloverpit.app.pacing import ATTRACT_SECONDS, FrameLimiter, LongTicks, Pacing
from cloverpit.app.prizes import Prizes
from cloverpit.app.reporter import Reporter
from cloverpit.app.router import Router
from cloverpit.app.saving import Saving
from cloverpit.app.screen_stack import ScreenStack
from cloverpit.app.walking import Walking
from cloverpit.app.warm_up import warm_up
from cloverpit.app.window import has_small_screen, screenshot, size_of
from cloverpit.app.window_tracker import WindowTracker
from cloverpit.cabinet.controller import CabinetController
from cloverpit.cabinet.view import SceneServices
from cloverpit.graphics.damage import WindowDamage
from cloverpit.graphics.decoding import in_background
from cloverpit.graphics.draw_thread import finish_frame
from cloverpit.graphics.heap import release_freed_memory
from cloverpit.graphics.textures import Pictures
from cloverpit.input.devices import Devices
from cloverpit.input.mouse import MouseMode
from cloverpit.scene.layout import load_layout
from cloverpit.scene.renderers.chooser import RendererChooser
from cloverpit.scene.renderers.quality import Tier, TierMemory
from cloverpit.scene.sound import Music, SoundEffects
from cloverpit.scene.stage import Stage
from cloverpit.session import Session
from cloverpit.storage.settings import Placement
from cloverpit.storage.trace import Trace
from cloverpit.text.messages import tr
from cloverpit.text.plain import plain
from cloverpit.ui.interface import Interface
from cloverpit.ui.kit import Kit
from cloverpit.ui.screen import View
from cloverpit.ui.screens.hall import HallScreen
from cloverpit.ui.screens.walk import WalkScreen

_log = logging.getLogger(__name__)

_CLOSE_REQUESTED = "close-requested"
_LONGEST_STEP = 0.25  # so that a stall does not skip an animation


class Game:
    def __init__(
        self,
        base: ShowBase,
        session: Session,
        trace: Trace,
        options: Options,
        after: "Game | None" = None,
    ) -> None:
        """`after` is the one that it replaces, which has been closed."""
        self.base = base
        self.session = session
        self.pacing = Pacing()
        self.frozen = False  # for taking pictures
        self.sharpening = False  # the frame just drawn was not yet at its best
        self.repainted = False  # the last frame differed from the one before
        self.work_seconds = 0.0  # of the last frame, drawing apart
        self._limiter = FrameLimiter()
        self._ticks = LongTicks()
        keep = partial(_store_placement, session if options.size is None else None)
        self._window: WindowTracker = after._window if after else WindowTracker(base.win, keep)
        self._built_for = session.config, session.settings.language
        self._quality = options.quality or session.settings.quality

        pictures = Pictures(session.config.pictures, small=has_small_screen(base))
        if after:  # the sound may have moved to another device
            base.sfxManagerList[0], base.musicManager = after.effects.manager, after.music.manager
        self.effects: SoundEffects = SoundEffects(base.sfxManagerList[0], session.config.sounds)
        self.music: Music = Music(base.musicManager, session.config.sounds)
        self.stage = Stage(WindowDamage(base.win), load_layout())
        self.interface = Interface(
            self.stage.damage, Kit(*size_of(base.win), 100, pictures), self.effects.play_aloud
        )
        scene = SceneServices(self.stage, pictures, self.effects)
        self.hall = Hall(scene, self.music, self.interface.refuse, session)
        self.devices = Devices(base)
        self.screens = ScreenStack(session, self.hall, scene, self.devices, trace, options)
        toasts = self.interface.toasts
        self.prizes = Prizes(session, scene, self.music, toasts, trace)
        self.prizes.update(self.screens.screen)
        self.lighting = Lighting(self.stage, self.screens)
        self.renderers = RendererChooser(
            self.stage, base.task_mgr, self._quality, TierMemory(session)
        )
        self.career = Career(self.stage, self.screens, toasts)
        self.router = Router(self.screens, self.interface)
        self.walking = Walking(self.stage, self.screens)
        self.leaning = Leaning(self.stage.camera, self.screens)
        self._framing = Framing(self.stage, self.interface, self.screens, self.prizes)
        self._reporter = Reporter(trace, self.screens, self.interface, self.stage.camera)
        self._saving = Saving(self.screens, self.interface.sign)
        self._loads = session.loads
        self._asked_for = options.game if session.is_waiting else None
        self._first_stage = options.stage
        self._trace = trace
        self._had_focus = False
        self._untidy = False  # the view has changed since memory was last given back
        self._failure: Exception | None = None

        self.screens.on_note = self.interface.messages.say
        self.screens.screenshot = partial(screenshot, self.base.win)
        self.screens.find_secret = self.prizes.find_secret
        self.screens.on_settings = self._apply_settings
        self._apply_settings({"fullscreen"} if options.size is None else set())
        warm_up(
            self.screens,
            self._framing,
            self.interface,
            self.stage,
            self.renderers,
            self.lighting,
            at_cabinet=bool(options.game),
        )
        if options.game and not session.is_waiting:
            self._go_to_play()
            self._lay_out()
            self.stage.camera.arrive()
        self.lighting.update(AT_ONCE)
        self._frames = 0
        if isinstance(base.win, GraphicsWindow):
            base.win.set_close_request_event(_CLOSE_REQUESTED)
        base.accept(_CLOSE_REQUESTED, self.screens.quit)
        base.exitFunc = self.screens.stop
        base.finalizeExit = lambda: None  # type: ignore[method-assign]
        base.task_mgr.add(self._frame, "frame", sort=10)  # after Panda3D's input, before it draws
        self._last_frame = time.perf_counter()

    @property
    def controller(self) -> CabinetController[Any, Any]:
        return self.screens.controller

    @property
    def settled(self) -> bool:
        """Whether the game is only waiting for the player."""
        screens = self.screens
        at_rest = (
            not self.hall.unbuilt if screens.in_menu else screens.frozen or self.controller.settled
        )
        if screens.playback:
            at_rest = screens.frozen or not screens.playback.running
        arriving = self.stage.camera.travelling or self.interface.fading_in or self.router.guarding
        return at_rest and not (arriving or self.walking.moving or self.leaning.moving)

    def paced_step(self) -> None:
        started = time.perf_counter()
        self.step()
        ended = time.perf_counter()
        if self._frame_is_typical:
            self.renderers.note_frame(ended - started)
        time.sleep(self._limiter.wait(time.perf_counter(), self.pacing.step_seconds))

    def step(self) -> None:
        self.base.task_mgr.step()
        if self._failure:
            raise self._failure
        self.stage.damage.frames.note_started()

    def close(self) -> None:
        self.base.task_mgr.remove("frame")
        finish_frame()
        self._window.flush()
        self.effects.manager.stop_all_sounds()
        self.music.manager.stop_all_sounds()
        self.hall.close()
        self.renderers.close()
        self.interface.layer.close()
        self.stage.scenery.close()
        self.devices.close()
        if self.base.win:
            self.base.win.remove_all_display_regions()

    def tick(self, elapsed: float) -> None:
        """One frame's work, drawing apart: input, physics and rules, then presentation."""
        dt, screens = min(elapsed, _LONGEST_STEP), self.screens
        self._saving.update(elapsed)
        self._follow_session()
        inputs = self.devices.poll(dt)
        changed, moves = self._watch_window(), self.controller.moves
        self._window.update(dt)
        for given in inputs:
            self.router.route(given)
            changed |= self._lay_out()  # so that the next input meets the screen it was meant for

        speed = 1 if screens.in_menu else self.session.settings.speed
        self._frames += 1
        if screens.in_menu:
            self._run_hall(dt)
        elif screens.playback:
            screens.playback.update(0 if screens.paused else dt)
        else:
            self.controller.set_paused(screens.frozen)
            if not screens.frozen:
                self.controller.update(dt, speed, screens.screen.focus or "")
        self.walking.update(dt)
        changed |= self._lay_out()
        self.router.update(dt)
        self.leaning.update(dt)
        self.devices.mouse.mode = self._mouse_mode
        self.stage.camera.update(dt, speed)
        self.lighting.update(dt)
        self.career.update(dt, watched=self.pacing.alone_seconds < ATTRACT_SECONDS)
        self._tell_notices()
        self._give_rewards(acted=self.controller.moves != moves)
        changed |= self.interface.update(dt)
        self.music.wanted = self.prizes.tune if screens.in_menu else self.controller.music
        self.effects.hold_loops(screens.frozen)
        self.music.update(dt)
        screens.watch_devices(dt)
        sharpening, self.sharpening = self.sharpening, False
        self._reporter.update(self.settled and not sharpening, self.interface.page)

        lively = (
            changed
            or sharpening
            or self.career.lively
            or not self.settled
            or (
                not screens.frozen
                and any(shown.view.lively for shown in screens.controllers_in_view)
            )
        )
        had_input = bool(inputs) or self.walking.moving or self.leaning.moving
        self.pacing.note(elapsed, had_input=had_input, lively=lively)

    @property
    def _mouse_mode(self) -> MouseMode:
        if isinstance(self.screens.screen, WalkScreen):
            return MouseMode.LOOK
        return MouseMode.POINT_OR_DRAG if self.leaning.allowed else MouseMode.POINT

    def _frame(self, _: Task.Task) -> int:
        if not self.screens.running:
            return Task.done
        now = time.perf_counter()
        elapsed, self._last_frame = now - self._last_frame, now
        try:
            self.tick(0 if self.frozen else elapsed)
            self.stage.hurried = self._ticks.is_long(time.perf_counter() - now)
            self._draw(elapsed)
        except Exception as error:  # out of a task, Panda3D would print its traceback
            self._failure = error
            return Task.done
        self.work_seconds = time.perf_counter() - now
        return Task.cont

    def _draw(self, elapsed: float) -> None:
        """Sets up the frame, which Panda3D's own task then draws."""
        drawing = self.pacing.is_time_to_draw()
        for output in self.base.graphics_engine.get_windows():
            output.set_active(drawing)
        if drawing:
            self.sharpening = not self.renderers.draw(elapsed, at_once=self.frozen)
            self.interface.layer.draw(whole=self.pacing.resting)
            self.repainted = bool(self.stage.damage.tiles)
            if self._untidy and not self.sharpening:
                in_background(release_freed_memory)
            self._untidy = self.sharpening
            self.stage.damage.frames.note_starting(self._may_overlap)

    @property
    def _may_overlap(self) -> bool:
        """A skill stop must know which frame the player saw. Only `low` is safe to overlap, as
        the other tiers change shader inputs in place."""
        is_aiming = self.controller.stopping and not self.screens.in_menu
        return self.renderers.tier is Tier.LOW and not is_aiming

    @property
    def _frame_is_typical(self) -> bool:
        """Not while the hall loads, nor in the background, where a system may hold frames back."""
        loading = self.screens.in_menu and self.hall.unbuilt
        return self._had_focus and self.base.win.is_valid() and not (loading or self.pacing.resting)

    def _follow_session(self) -> None:
        """Goes back to the hall when the session reloads: after a takeover, or a fresh start."""
        if self._loads == self.session.loads:
            return
        self._loads = self.session.loads
        config, code = self._built_for
        if config is not self.session.config or code != self.session.settings.language:
            self.screens.reopening = Reopen.SESSION
            self._asked_for = None
        self.screens.show_menu()
        self.interface.messages.clear()
        self._apply_settings(set())
        if self._asked_for:
            self._asked_for = None
            self._go_to_play()

    def _lay_out(self) -> bool:
        self.screens.quality = self.renderers.quality, self.renderers.tier
        self.screens.update()
        self.router.update(0)
        return self._framing.update()

    def _run_hall(self, dt: float) -> None:
        # After the window's first picture, and not on top of a camera move's slow frames.
        if self._frames > 2 and not self.stage.camera.travelling:
            self.hall.build_next()
            self.prizes.build_counter()
        watched = self.pacing.alone_seconds < ATTRACT_SECONDS
        screen = self.screens.screen_in_room
        pointed_at = screen.pointed_at.machine if isinstance(screen, HallScreen) else ""
        if isinstance(screen, WalkScreen):
            pointed_at = screen.target or ""
        aloud = isinstance(screen, HallScreen | WalkScreen)  # not over a tune that is being tried
        self.hall.play_attract_modes(dt, pointed_at, watched, aloud)

    def _watch_window(self) -> bool:
        """Whether it has just come back into view."""
        if not isinstance(self.base.win, GraphicsWindow):
            return False
        window, was_minimised = self.base.win.get_properties(), self.pacing.minimised
        self.pacing.minimised = window.get_minimized()
        has_focus = window.get_foreground() and not self.pacing.minimised
        in_motion = self.controller.against_clock or not self.controller.settled
        if self._had_focus and not has_focus and in_motion:
            self.screens.pause()
        self._had_focus = has_focus
        return was_minimised and not self.pacing.minimised

    def _give_rewards(self, acted: bool) -> None:
        """Not during an animation, whose result they would give away, timed play or a save."""
        screens, controller = self.screens, self.controller
        if self.session.is_waiting:
            return
        if screens.in_menu:
            self.prizes.collect(screens.screen_in_room)
        elif not (acted or controller.busy or controller.against_clock):
            self.prizes.collect((controller.save_slot.run_id, controller.moves))
        self.interface.toasts.held = controller.against_clock and not screens.in_menu
        self.prizes.update(self.screens.screen)
        if screens.screen.view is View.PRIZES:
            self.prizes.counter.show(self.session.rewards.profile.tickets)

    def _tell_notices(self) -> None:
        notices, self.renderers.notices = self.session.take_notices() + self.renderers.notices, []
        for notice in notices:
            self.interface.messages.notify(notice)
            self._trace.write("notice", text=notice)
            _log.warning("%s", notice)
            print(f"cloverpit: {plain(notice)}", file=sys.stderr)

    def _apply_settings(self, changed: set[str]) -> None:
        settings = self.session.settings
        self.effects.set_volume(settings.master_volume * settings.effects_volume)
        self.music.set_volume(settings.master_volume * settings.music_volume)
        self.stage.accessibility.reduced_motion = settings.reduced_motion
        self.stage.accessibility.reduced_flashing = settings.reduced_flashing
        self.interface.toasts.slides = not settings.reduced_motion
        self.pacing.frame_cap = settings.frame_cap
        if "quality" in changed:
            self.renderers.choose(settings.quality)
        if "fullscreen" in changed:
            self.stage.damage.frames.wait()
            self._window.set_full_screen(settings.fullscreen)

    def _go_to_play(self) -> None:
        if self._first_stage:
            self.screens.play_stage(self._first_stage)
            return
        if not self.session.save_slot(self.screens.game).can_continue:
            self.screens.start_run()
            return
        self.screens.continue_run()
        if self.screens.seed not in (None, self.controller.shown.state.seed):
            self.interface.messages.notify(
                tr("Your saved run goes on. Restart to play the seed you gave.")
            )


def _store_placement(session: Session | None, placement: Placement) -> None:
    if session:
        session.update_settings(window=placement)
