"""What a screen may know of the game, and ask of it."""

from collections.abc import Hashable
from enum import Enum, auto
from typing import Protocol

from cloverpit.core.odds import Odds
from cloverpit.core.paylines import Group
from cloverpit.core.pit.actions import Action
from cloverpit.core.pit.run import PitRun
from cloverpit.graphics.rect import Rect
from cloverpit.input.intents import Device, Intent
from cloverpit.session import Session
from cloverpit.ui.page import Page


class View(Enum):
    """Where a screen wants the camera."""

    ROOM = auto()
    REELS = auto()
    STORE = auto()


class Table(Protocol):
    """The run in play, no further on than the cabinet has shown it. Positions are pixels."""

    @property
    def shown(self) -> PitRun: ...
    @property
    def busy(self) -> bool: ...
    @property
    def groups(self) -> list[Group]: ...
    def odds(self) -> Odds | None: ...
    def odds_edition(self) -> int: ...
    def spot(self, name: str) -> Rect: ...
    @property
    def in_place(self) -> bool: ...
    def act(self, action: Action) -> bool: ...
    def pull(self) -> None: ...
    def press(self, button: str) -> None: ...
    def is_under(self, x: float, y: float) -> bool: ...
    def grab(self, x: float, y: float) -> None: ...
    def drag(self, x: float, y: float) -> None: ...
    def release(self) -> None: ...


class Host(Protocol):
    @property
    def session(self) -> Session: ...
    @property
    def table(self) -> Table: ...
    @property
    def device(self) -> Device: ...
    @property
    def quality(self) -> tuple[str, str]:
        """What was asked for, by a flag or the settings, and the tier in use."""

    def prompt(self, intent: Intent) -> str: ...
    def sound(self, name: str) -> None: ...
    def change_settings(self, **changes: object) -> None: ...
    def open(self, screen: "Screen") -> None: ...
    def close(self) -> None: ...
    def start_run(self) -> None: ...
    def continue_run(self) -> None: ...
    def show_menu(self) -> None: ...
    def quit(self) -> None: ...


class Screen:
    """Screens describe themselves in `build`, which runs again whenever `contents` changes."""

    name = ""  # its `state` in the trace
    view: View | None = None  # None leaves the camera where it is, and dims the room
    dims: str | None = None  # the piece of the room that its panels stand in front of
    first_focus: str | None = None
    fades_in = True
    guard_seconds = 0.0  # presses meant for the screen before must not answer this one
    rests_on_first = False  # the focus goes back there when the pointer leaves a control

    def __init__(self, host: Host) -> None:
        self.host = host
        self.focus = self.first_focus
        self.scrolled = 0.0

    def build(self, page: Page) -> None:
        raise NotImplementedError

    def contents(self) -> Hashable:
        return None

    def take_key(self, key: str) -> bool:
        """A key before the bindings see it. Whether it was used."""
        return False

    def take_intent(self, intent: Intent) -> bool:
        """An intent before the focus sees it. Whether it was used."""
        if intent is Intent.BACK:
            self.host.close()
        return intent is Intent.BACK
