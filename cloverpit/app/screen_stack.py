"""Which screen is up, and what each of its buttons leads to."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any

from cloverpit.app.bonus_round import BonusRound
from cloverpit.app.desktop import open_folder
from cloverpit.app.hall import Hall
from cloverpit.app.options import Options, Reopen
from cloverpit.app.rumble import RUMBLES
from cloverpit.cabinet.controller import BonusOffer, CabinetController
from cloverpit.cabinet.playback import Playback
from cloverpit.cabinet.screens.bonus_round import BonusDoneScreen
from cloverpit.cabinet.screens.stage_result import StageResultScreen
from cloverpit.cabinet.screens.stages import StagesScreen
from cloverpit.cabinet.screens.watch import WatchedScreen, WatchScreen
from cloverpit.cabinet.view import SceneServices
from cloverpit.core.catalogue import GAMES, GameInfo, default_game, hall_order
from cloverpit.core.machine import Setup, State
from cloverpit.core.stages.wording import stage_text
from cloverpit.graphics.decoding import in_background
from cloverpit.graphics.fonts import can_draw
from cloverpit.graphics.rect import Rect
from cloverpit.input.bindings import (
    STICKS,
    WALK_KEYS,
    Bindings,
    button_bindings,
    key_bindings,
    walk_bindings,
)
from cloverpit.input.buttons import button_label
from cloverpit.input.devices import Devices
from cloverpit.input.intents import Device, Intent
from cloverpit.input.layout import Layout
from cloverpit.input.sdl import load_sdl
from cloverpit.scene.sound_device import SoundDevice
from cloverpit.session import Session
from cloverpit.session.daily import DAILY
from cloverpit.session.replay_slot import ReplaySlot
from cloverpit.session.save_slot import SaveSlot
from cloverpit.storage.recording import Recording
from cloverpit.storage.trace import Trace
from cloverpit.text.messages import render, tr
from cloverpit.ui.run_marks import why_practice
from cloverpit.ui.screen import Screen
from cloverpit.ui.screens.hall import HallScreen
from cloverpit.ui.screens.pause import PauseScreen
from cloverpit.ui.screens.question import UnsavedScreen
from cloverpit.ui.screens.walk import WalkScreen


class ScreenStack:
    """The screens' `ScreenContext`."""

    def __init__(
        self,
        session: Session,
        hall: Hall,
        scene: SceneServices,
        devices: Devices,
        trace: Trace,
        options: Options,
    ) -> None:
        self.session = session
        self.hall = hall
        self.game = options.game or default_game().id  # the one in play, or the one played last
        self.in_menu = True
        self.developer = options.developer
        self.seed = options.seed
        self.devices = devices
        self.pointer: tuple[float, float] | None = None
        self.quality = ("", "")
        self.running = True
        self.reopening: Reopen | None = None
        self.settings_changes = 0
        self.on_settings: Callable[[set[str]], None] = lambda _: None
        self.on_note: Callable[[str], None] = lambda _: None
        self.screenshot: Callable[[], bytes] = bytes  # as a PNG
        self.find_secret: Callable[[str], None] = lambda _: None
        self._stage, _, self._effects = scene
        self._trace = trace
        self._stack: list[Screen] = [HallScreen(self, options.game or hall_order()[0].id)]
        self._following = False  # whether the screens follow the run's phase
        self._phase: Hashable = None
        self._bonus: BonusRound | None = None
        self.playback: Playback | None = None  # the replay being watched
        self._way_back: list[Screen] = []  # the walk, or the list of runs, that led to the cabinet
        self._effects.silenced = True
        self._effects.on_play = self._rumble
        self._sound_device = SoundDevice(self._effects, hall.services.music)
        self._awaits_gamepads = devices.window is not None  # offscreen, nobody is playing

    @property
    def controller(self) -> CabinetController[Any, Any]:
        return self.hall.controller(self.game)

    @property
    def save_slot(self) -> SaveSlot[Any]:
        return self.controller.save_slot

    @property
    def shown(self) -> State:
        state: State = self.controller.shown.state
        return state

    @property
    def has_lobby(self) -> bool:
        return self.controller.has_lobby

    @property
    def device(self) -> Device:
        return self.devices.in_use

    @property
    def steering(self) -> tuple[float, float]:
        return self.devices.steering()

    @property
    def controllers_in_view(self) -> list[CabinetController[Any, Any]]:
        return self.hall.on_show() if self.in_menu else [self.controller]

    @property
    def screen(self) -> Screen:
        return self._stack[-1]

    @property
    def paused(self) -> bool:
        return self.screen.view is None and not self.in_menu

    @property
    def screen_in_room(self) -> Screen:
        """The top screen that has a place for the camera."""
        return next(screen for screen in reversed(self._stack) if screen.view)

    @property
    def machines(self) -> list[str]:
        return self.hall.view.machines

    def hall_spots(self, area: Rect) -> dict[str, Rect]:
        return self.hall.view.spots(area, self._stage.camera.size)

    @property
    def bonus_round(self) -> BonusOffer | None:
        return self._bonus.offer if self._bonus else None

    def end_bonus_round(self) -> None:
        if self._bonus:
            self._bonus.ended = True

    def refuse(self, reason: str) -> None:
        self.sound("refusal")
        self.hall.services.refuse(reason)

    def cabinet_spot(self, machine: str) -> Rect:
        layout = self._stage.layout
        front = layout.bodies[machine].rect.grown(-0.1)
        return self._stage.camera.pixels(front, stand=layout.stands[machine])

    def bindings(self, device: Device, walking: bool = False) -> Bindings:
        settings, layout = self.session.settings, self.devices.keyboard.layout
        if device is Device.GAMEPAD:
            return button_bindings(settings.buttons)
        if walking:
            return walk_bindings(settings.walk_keys)
        return key_bindings(settings.keys, None if settings.keys_by_position else layout)

    def prompt(self, intent: Intent, device: Device | None = None) -> str:
        device = device or self.device
        bindings = self.bindings(device, walking=intent in WALK_KEYS)
        if device is Device.GAMEPAD:
            control = STICKS.get(intent) or bindings.control(intent)
            return control and button_label(control, self.devices.gamepads.family)
        control = bindings.control(intent)
        label = self.devices.keyboard.layout.label(control)
        # Keyboards for the scripts that the fonts lack have the US letters on them too.
        return label if can_draw(label) else Layout().label(control)

    def watch_devices(self, dt: float) -> None:
        self._sound_device.update(dt)
        # Loading SDL would delay the hall, so it waits until that is built.
        if self._awaits_gamepads and not (self.in_menu and self.hall.unbuilt):
            self._awaits_gamepads = False
            self.devices.gamepads.start(in_background(load_sdl))

    def _rumble(self, sound: str) -> None:
        if sound in RUMBLES and self.session.settings.rumble:
            self.devices.rumble(RUMBLES[sound])

    def sound(self, name: str) -> None:
        """The interface is heard even in the hall, where the cabinets are only overheard."""
        self._effects.play_aloud(name)

    def change_settings(self, **changes: object) -> None:
        self.session.update_settings(**changes)
        if "hints_seen" not in changes:  # the screens show all the others
            self.settings_changes += 1
        self.on_settings(set(changes))

    def change_language(self, code: str) -> None:
        self.change_settings(language=code)
        self.reopening = Reopen.LANGUAGE

    def change_mods(self) -> None:
        self.reopening = Reopen.MODS

    def open_mods_folder(self) -> None:
        if not ((folder := self.session.mods_folder) and open_folder(folder)):
            self.refuse(tr("The folder could not be opened."))

    @property
    def place_in_play(self) -> tuple[str | None, str | None]:
        """The game and the stage of the unfinished run that the player is at."""
        if self._bonus:
            return self._bonus.home, None
        if not (self._following and self.save_slot.can_continue):
            return None, None
        stage = self.save_slot.setup.get("stage")
        return self.game, stage if isinstance(stage, str) else None

    @property
    def is_practising(self) -> bool:
        return bool(not self._bonus and self.place_in_play[0] and self.save_slot.is_practice)

    def open(self, screen: Screen) -> None:
        self.controller.let_go()
        self._stack.append(screen)

    def close(self) -> None:
        if len(self._stack) > 1:
            self._effects.play("ui_back")
            self._stack.pop()

    def open_help(self, game: str | None = None) -> None:
        self.open(self.hall.controller(game or self.game).help_screen(self))

    def pause(self) -> None:
        if self.screen.at_controls:
            self.open(PauseScreen(self))

    def enter(self, game: str) -> None:
        """Go on with its saved run, or else to its lobby or a new run."""
        self._way_back = [self.screen] if isinstance(self.screen, WalkScreen) else []
        self.walk_to(game)
        if self.session.save_slot(game).can_continue:
            self.continue_run()
        elif not self.show_lobby():
            self.start_run()

    def walk_to(self, game: str) -> None:
        self._leave_cabinet()
        self.game = game

    def show_lobby(self) -> bool:
        """False if the game has no start screen."""
        if lobby := self.controller.lobby(self):
            self._show_before_play(lobby)
        return lobby is not None

    def _show_before_play(self, screen: Screen) -> None:
        self._leave_cabinet()
        self.controller.attach(self.controller.save_slot, Trace(None))
        self._stack, self.in_menu = [screen], False

    def show_stages(self, game: str) -> None:
        self.walk_to(game)
        self._show_before_play(StagesScreen(self, game))
        self.controller.restart_attract()  # the hall's bot may have left the reels running

    def play_stage(self, stage_id: str) -> None:
        """Goes on with an unfinished try at it. One at another stage ends, and keeps its stars."""
        slot = self.session.stage_slot(self.game)
        if slot.unfinished() and slot.setup.get("stage") == stage_id:
            self.continue_stage()
        else:
            self.start_run(setup={"stage": stage_id})
        if (run := self.controller.stage_run) and not slot.is_practice:
            self.on_note(render(stage_text(run.rules.stages, stage_id)))

    def continue_stage(self) -> None:
        self._attach(self.session.stage_slot(self.game))

    def start_run(self, seed: str | None = None, setup: Setup | None = None) -> None:
        """`setup` defaults to the previous run's, but that a daily run is not one again."""
        save_slot = self.session.save_slot(self.game)
        if setup is None and self.controller.stage_run:
            setup = self.save_slot.setup
        if setup and "stage" in setup:
            save_slot = self.session.stage_slot(self.game)
            if setup["stage"] not in save_slot.config.rules.stages:  # the rules have dropped it
                self.show_stages(self.game)
                return
        if setup is None:
            setup = {key: value for key, value in save_slot.setup.items() if key != DAILY}
        setup = self.controller.new_setup(save_slot, setup)
        seed = self.seed if seed is None else seed
        save_slot.start(seed, setup, practice=save_slot.would_be_practice(seed, setup))
        self._attach(save_slot)
        if save_slot.is_practice:
            self.on_note(why_practice(save_slot))

    def start_at(self, game: GameInfo, seed: str, setup: Setup) -> None:
        self._way_back = []
        self.walk_to(game.id)
        self.start_run(seed, setup)

    def open_lobby(self, game: str) -> None:
        self.walk_to(game)
        self.show_lobby()

    def watch(self, recorded: Recording[Any]) -> None:
        if self.in_menu:
            self._way_back = self._stack[1:]
        self.walk_to(recorded.game.id)
        self._effects.silenced, self.in_menu = False, False
        self.playback = Playback(self.controller, ReplaySlot(recorded, self.session.config))
        self._stack = [WatchScreen(self, self.playback)]

    def continue_run(self) -> None:
        self._attach(self.session.save_slot(self.game))

    def _attach(self, save_slot: SaveSlot[Any]) -> None:
        self._effects.silenced, self.in_menu, self._following = False, False, True
        self.controller.attach(save_slot, self._trace)
        self._show_phase()

    def show_menu(self) -> None:
        self.walk_to(self._bonus.home if self._bonus else self.game)
        hall = self._stack[0]
        pointed_at = hall.pointed_at.id if isinstance(hall, HallScreen) else self.game
        self._stack, self.in_menu = [HallScreen(self, pointed_at), *self._way_back], True
        self._way_back = []

    def _leave_cabinet(self) -> None:
        self._effects.silenced, self._following, self._bonus = True, False, None
        self.playback = None
        self._effects.stop_overheard()
        if not self.in_menu:
            self.hall.vacate(self.controller)
            self._effects.stop_game_sounds()

    def keep_picture(self, name: str) -> None:
        self.on_note(render(self.session.keep_picture(name, self.screenshot())))

    def start_afresh(self) -> None:
        self.show_menu()
        self.session.start_afresh()

    def quit(self) -> None:
        """Asks first if progress would be lost. Asking to quit again is an answer."""
        self.session.catch_up()
        if self.session.unsaved and not isinstance(self.screen, UnsavedScreen):
            self.open(UnsavedScreen(self, self.stop))
        else:
            self.stop()

    def stop(self) -> None:
        self.running = False

    def update(self) -> None:
        """Follow the run into its next phase, once the cabinet has shown how it got there."""
        if self._following:
            self._follow(self.controller)
        elif self.playback and self.playback.finished and isinstance(self.screen, WatchScreen):
            self._stack = [WatchedScreen(self, self.playback)]
        self.controller.open = self.in_menu or self.screen.at_controls

    def _follow(self, controller: CabinetController[Any, Any]) -> None:
        run = controller.stage_run
        if (bonus := self._bonus) and bonus.is_done(controller):
            self._following, back = False, partial(self._finish_bonus_round, bonus)
            home = render(GAMES[bonus.home].name)
            self._stack = [BonusDoneScreen(self, bonus.score, bonus.offer.par, home, back)]
        elif run and run.state.is_over and not controller.busy:
            self._following = False
            self._effects.play("round_won" if run.state.stars else "game_over")
            self._trace.write("stage", stage=run.state.stage, stars=len(run.state.stars))
            controller.let_go()
            self._stack = [StageResultScreen(self, controller, run)]
        elif not controller.busy and (offer := controller.bonus_offer):
            self._start_bonus_round(BonusRound(self.session, self.controller, offer))
        elif controller.phase != self._phase and not (run and self.shown.is_over):
            controller.phase_began()
            self._show_phase()

    def _start_bonus_round(self, bonus: BonusRound) -> None:
        if bonus.was_played:
            self.controller.act(bonus.offer.finish(bonus.score))
            return
        self.walk_to(bonus.offer.game)
        self._bonus = bonus
        self._attach(bonus.save_slot)
        self.controller.last_spin = bonus.offer.spins

    def _finish_bonus_round(self, bonus: BonusRound) -> None:
        self.walk_to(bonus.home)
        self.continue_run()
        self.controller.act(bonus.offer.finish(bonus.score))

    @property
    def frozen(self) -> bool:
        """The cabinet stands still: for a pause, or because a bonus round has been ended."""
        is_held = (self._bonus and self._bonus.ended) or (self.playback and self.playback.paused)
        return self.paused or bool(is_held)

    def _show_phase(self) -> None:
        controller = self.controller
        self._phase = controller.phase
        controller.let_go()
        self._stack = [controller.screen(self)]
