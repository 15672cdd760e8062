"""The base of every screen, and the context through which a screen reaches the game."""

from collections.abc import Hashable
from enum import Enum, auto
from typing import Any, Protocol

from cloverpit.core.catalogue import GameInfo
from cloverpit.core.machine import Setup, State
from cloverpit.graphics.rect import Rect
from cloverpit.input.bindings import Bindings
from cloverpit.input.intents import Device, Intent
from cloverpit.session import Session
from cloverpit.session.save_slot import SaveSlot
from cloverpit.storage.recording import Recording
from cloverpit.ui.page import Page


class View(Enum):
    """Where a screen wants the camera. Each game has its own shot for all but the first two."""

    HALL = auto()
    PRIZES = auto()
    REELS = auto()
    STORE = auto()
    CLOSE_UP = auto()
    INSIDE = auto()  # of a cabinet that has been opened
    ELSEWHERE = auto()  # a place of the game's own, away from its cabinet


class BonusTerms(Protocol):
    @property
    def spins(self) -> int: ...
    @property
    def par(self) -> int: ...


class ScreenContext(Protocol):
    @property
    def session(self) -> Session: ...
    @property
    def save_slot(self) -> SaveSlot[Any]:
        """That of the game being played."""

    @property
    def shown(self) -> State:
        """The state of its run, as far as the animations have shown it."""

    @property
    def has_lobby(self) -> bool: ...
    @property
    def device(self) -> Device: ...
    @property
    def developer(self) -> bool: ...
    @property
    def seed(self) -> str | None:
        """The seed of each new run, if one was given on the command line."""

    @property
    def pointer(self) -> tuple[float, float] | None:
        """The pointer in window pixels, or None until it has moved."""

    @property
    def steering(self) -> tuple[float, float]:
        """The arrows, D-pad or stick as they are held: right and up, from -1 to 1."""

    @property
    def quality(self) -> tuple[str, str]:
        """What was asked for, by a flag or the settings, and the tier in use."""

    @property
    def machines(self) -> list[str]:
        """The cabinets, from the left."""

    def hall_spots(self, area: Rect) -> dict[str, Rect]:
        """Where each cabinet will be with the hall fitted to `area`, all in window pixels."""

    @property
    def bonus_round(self) -> BonusTerms | None:
        """The terms of the bonus round being played, if any."""

    def end_bonus_round(self) -> None: ...
    def refuse(self, reason: str) -> None: ...
    def cabinet_spot(self, machine: str) -> Rect: ...
    def bindings(self, device: Device, walking: bool = False) -> Bindings: ...
    def prompt(self, intent: Intent, device: Device | None = None) -> str:
        """The label of the intent's key or button; by default, on the device in use."""

    def sound(self, name: str) -> None: ...
    def change_settings(self, **changes: object) -> None: ...
    def change_language(self, code: str) -> None: ...
    def change_mods(self) -> None:
        """Put those that the settings list in force, and go back to the hall."""

    def open_mods_folder(self) -> None: ...
    def open(self, screen: "Screen") -> None: ...
    def open_help(self, game: str | None = None) -> None: ...
    def close(self) -> None: ...
    def enter(self, game: str) -> None: ...
    def show_lobby(self) -> bool: ...
    def show_stages(self, game: str) -> None: ...
    def play_stage(self, stage_id: str) -> None: ...
    def start_run(self, seed: str | None = None, setup: Setup | None = None) -> None: ...
    def start_at(self, game: GameInfo, seed: str, setup: Setup) -> None: ...
    def open_lobby(self, game: str) -> None: ...
    def watch(self, recorded: Recording[Any]) -> None: ...
    def find_secret(self, secret_id: str) -> None: ...
    def show_menu(self) -> None: ...
    def keep_picture(self, name: str) -> None:
        """Save what the window shows in the data folder, and say where."""

    def start_afresh(self) -> None: ...
    def quit(self) -> None: ...


class Screen:
    """Screens describe themselves in `build`, which runs again whenever `contents` changes."""

    name = ""  # its `state` in the trace
    view: View | None = None  # None leaves the camera where it is, and pauses the game
    dims: str | None = None  # the piece of the room that its panels stand in front of
    at_controls = False  # the cabinet takes input, and a press on nothing skips its animation
    first_focus: str | None = None
    fades_in = True
    guard_seconds = 0.0  # presses meant for the screen before must not answer this one
    rests_on_first = False  # the focus goes back there when the pointer leaves a control
    takes_text = False

    def __init__(self, context: ScreenContext) -> None:
        self.context = context
        self.focus = self.first_focus
        self.scrolled = 0.0

    def build(self, page: Page) -> None:
        raise NotImplementedError

    def contents(self) -> Hashable:
        return None

    def take_key(self, key: str) -> bool:
        """Offered each key before the bindings are. Returns whether it used the key."""
        return False

    def take_button(self, button: str) -> bool:
        """As `take_key`, for a gamepad's button."""
        return False

    def take_text(self, text: str, pasted: bool) -> None:
        """Called only if the screen `takes_text`."""

    def take_scroll(self, steps: float) -> bool:
        """As `take_key`, for the mouse's wheel. Positive steps are downward."""
        return False

    def take_intent(self, intent: Intent) -> bool:
        """Offered each intent before the focused control is. Returns whether it used it."""
        if intent is Intent.BACK:
            self.context.close()
        return intent is Intent.BACK
