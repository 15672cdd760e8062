"""What the player means, whatever device said it."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple, TypeAlias


class Intent(StrEnum):
    PULL = "pull"
    STORE = "store"
    ODDS = "odds"
    PAY = "pay"
    SUM = "sum"
    ROLL = "roll"
    AIM = "aim"
    WORKBENCH = "workbench"
    HELP = "help"
    SPEED = "speed"
    PAUSE = "pause"
    CONFIRM = "confirm"
    BACK = "back"
    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    NEXT = "next"
    SCROLL_UP = "scroll_up"
    SCROLL_DOWN = "scroll_down"
    WALK_FORWARD = "walk_forward"
    WALK_LEFT = "walk_left"
    WALK_BACK = "walk_back"
    WALK_RIGHT = "walk_right"
    LEAN_LEFT = "lean_left"
    LEAN_RIGHT = "lean_right"
    LOOK_LEFT = "look_left"
    LOOK_RIGHT = "look_right"
    LOOK = "look"  # the right stick has just been pushed


DIRECTIONS = {Intent.UP: (0, -1), Intent.DOWN: (0, 1), Intent.LEFT: (-1, 0), Intent.RIGHT: (1, 0)}

Push: TypeAlias = tuple[float, float]  # right and up
NO_PUSH: Push = (0.0, 0.0)


def summed(pushes: Sequence[Push]) -> Push:
    """Held within -1 and 1."""
    x, y = (max(-1.0, min(1.0, sum(push[axis] for push in pushes))) for axis in (0, 1))
    return x, y


class Device(StrEnum):
    KEYBOARD = "keyboard"  # with the mouse
    GAMEPAD = "gamepad"


class KeyPressed(NamedTuple):
    key: str  # a position, as `Layout` names it


class ButtonPressed(NamedTuple):
    """A gamepad button that the player can bind. The others arrive as intents."""

    button: str


class TextTyped(NamedTuple):
    text: str


class Pasted:
    pass


class FullScreenToggled:
    pass


class Scrolled(NamedTuple):
    steps: float  # downward


class PointerMoved(NamedTuple):
    """In window pixels from the top left, as all pointer positions are."""

    x: float
    y: float


class PointerPressed(NamedTuple):
    x: float
    y: float


class PointerReleased:
    pass


class GamepadUnplugged:
    pass


Input: TypeAlias = (
    Intent
    | KeyPressed
    | ButtonPressed
    | TextTyped
    | Pasted
    | FullScreenToggled
    | Scrolled
    | PointerMoved
    | PointerPressed
    | PointerReleased
    | GamepadUnplugged
)
