"""Which screen is up, and what each of its buttons leads to."""

from collections.abc import Callable

from cloverpit.app.options import Options
from cloverpit.app.table import PitTable
from cloverpit.core.pit.state import Phase
from cloverpit.input.bindings import Bindings
from cloverpit.input.intents import Device, Intent
from cloverpit.scene.sound import Effects
from cloverpit.session import Session
from cloverpit.storage.trace import Trace
from cloverpit.ui.host import Screen
from cloverpit.ui.screens.menu import MenuScreen
from cloverpit.ui.screens.pause import PauseScreen
from cloverpit.ui.screens.play import PlayScreen
from cloverpit.ui.screens.results import CashedOutScreen, GameOverScreen, WinScreen


class Flow:
    """The screens' `Host`."""

    def __init__(
        self, session: Session, table: PitTable, effects: Effects, trace: Trace, options: Options
    ) -> None:
        self.session = session
        self.table = table
        self.device = Device.KEYBOARD
        self.quality = ("", "")
        self.bindings = Bindings(session.settings.keys)
        self.running = True
        self.settings_changes = 0
        self.on_settings: Callable[[set[str]], None] = lambda _: None
        self._attract_session = table.session
        self._effects = effects
        self._trace = trace
        self.seed = options.seed
        self.play_screen = PlayScreen(self, options.developer)
        self._stack: list[Screen] = [MenuScreen(self)]
        self._phase: Phase | None = None  # of the run on screen; None in the menu
        effects.muffled = True

    @property
    def screen(self) -> Screen:
        return self._stack[-1]

    @property
    def in_menu(self) -> bool:
        return self._phase is None

    @property
    def paused(self) -> bool:
        return self.screen.view is None and not self.in_menu

    @property
    def screen_in_room(self) -> Screen:
        """The top screen that has a place for the camera."""
        return next(screen for screen in reversed(self._stack) if screen.view)

    def prompt(self, intent: Intent) -> str:
        return self.bindings.prompt(intent, self.device)

    def sound(self, name: str) -> None:
        self._effects.play(name)

    def change_settings(self, **changes: object) -> None:
        self.session.update_settings(**changes)
        if "hints_seen" not in changes:  # the screens show all the others
            self.settings_changes += 1
        self.bindings = Bindings(self.session.settings.keys)
        if "adaptation" in changes and not self.in_menu:
            self.table.catch_up()
        self.on_settings(set(changes))

    def open(self, screen: Screen) -> None:
        self.table.let_go()
        self._stack.append(screen)

    def close(self) -> None:
        if len(self._stack) > 1:
            self._effects.play("ui_back")
            self._stack.pop()

    def pause(self) -> None:
        if self.screen is self.play_screen:
            self.open(PauseScreen(self))

    def start_run(self) -> None:
        self.session.start(self.seed)
        self.continue_run()

    def continue_run(self) -> None:
        self._effects.muffled = False
        self.play_screen.odds_open = False
        self.table.seat(self.session, self._trace)
        self._show_phase(self.table.shown.state.phase)

    def show_menu(self) -> None:
        self._effects.muffled = True
        self.table.seat(self._attract_session, Trace(None))
        self._stack, self._phase = [MenuScreen(self)], None

    def quit(self) -> None:
        self.running = False

    def update(self) -> None:
        """Follow the run into its next phase, once the cabinet has shown how it got there."""
        phase = self.table.shown.state.phase
        if not self.in_menu and phase is not self._phase:
            stings = {
                Phase.WIN: "round_won",
                Phase.GAME_OVER: "game_over",
                Phase.CASHED_OUT: "cash_out",
            }
            if phase in stings:
                self._effects.play(stings[phase])
            self._show_phase(phase)
        self.table.open = self.in_menu or self.screen is self.play_screen

    def _show_phase(self, phase: Phase) -> None:
        self._phase = phase
        self.table.let_go()
        match phase:
            case Phase.PLAYING:
                self.play_screen.focus = self.play_screen.first_focus
                self._stack = [self.play_screen]
            case Phase.WIN:
                self._stack = [WinScreen(self)]
            case Phase.GAME_OVER:
                self._stack = [GameOverScreen(self)]
            case Phase.CASHED_OUT:
                self._stack = [CashedOutScreen(self)]
