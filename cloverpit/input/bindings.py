"""Which key or button means what."""

from collections.abc import Callable, Mapping

from cloverpit.input.buttons import BUTTONS
from cloverpit.input.intents import Intent
from cloverpit.input.layout import Layout

# The player can change these. A key is a position, as `Layout` names it.
_GAME_KEYS = {
    Intent.PULL: "space",
    Intent.STORE: "s",
    Intent.ODDS: "o",
    Intent.PAY: "d",
    Intent.SUM: "w",
    Intent.HELP: "h",
    Intent.SPEED: "f",
    Intent.PAUSE: "p",
}
LEAN_KEYS = {
    Intent.LEAN_LEFT: "q",
    Intent.LEAN_RIGHT: "e",
    Intent.LOOK_LEFT: "z",
    Intent.LOOK_RIGHT: "c",
}
_ADDED_KEYS = {  # since release 1.0.0, so no settings hold them as letters
    Intent.ROLL: "r",
    Intent.AIM: "a",
    Intent.WORKBENCH: "b",  # a gamepad has no button left for it
}
DEFAULT_KEYS = _GAME_KEYS | LEAN_KEYS | _ADDED_KEYS
# Nobody walks at a cabinet, so these are bound apart from the rest, and may share their keys.
WALK_KEYS = {
    Intent.WALK_FORWARD: "w",
    Intent.WALK_LEFT: "a",
    Intent.WALK_BACK: "s",
    Intent.WALK_RIGHT: "d",
}
DEFAULT_BUTTONS = {
    Intent.PULL: "rshoulder",
    Intent.STORE: "face_x",
    Intent.ODDS: "face_y",
    Intent.PAY: "rtrigger",
    Intent.SUM: "ltrigger",
    Intent.ROLL: "rstick",
    Intent.AIM: "lstick",
    Intent.HELP: "back",
    Intent.SPEED: "lshoulder",
    Intent.PAUSE: "start",
}
# These are fixed, so that no choice of bindings can lock a player out of the settings.
FIXED_KEYS = {
    "enter": Intent.CONFIRM,
    "escape": Intent.BACK,
    "arrow_up": Intent.UP,
    "arrow_down": Intent.DOWN,
    "arrow_left": Intent.LEFT,
    "arrow_right": Intent.RIGHT,
    "tab": Intent.NEXT,
    "page_up": Intent.SCROLL_UP,
    "page_down": Intent.SCROLL_DOWN,
}
FIXED_BUTTONS = {
    "face_a": Intent.CONFIRM,
    "face_b": Intent.BACK,
    "dpad_up": Intent.UP,
    "dpad_down": Intent.DOWN,
    "dpad_left": Intent.LEFT,
    "dpad_right": Intent.RIGHT,
}
STICKS = dict.fromkeys(WALK_KEYS, "lstick") | dict.fromkeys((*LEAN_KEYS, Intent.LOOK), "rstick")
# These switch between windows, or to full screen.
RESERVED_KEYS = {"lalt", "ralt", "lmeta", "rmeta", "f11"}


class Bindings:
    """The bindings of one device. A control is a key or a button."""

    def __init__(
        self,
        defaults: Mapping[Intent, str],
        fixed: Mapping[str, Intent],
        is_usable: Callable[[str], bool],
        changed: Mapping[str, str],
    ) -> None:
        self._defaults, self._fixed, self._is_usable = defaults, fixed, is_usable
        self._controls = dict(defaults)
        for intent in defaults:
            control = changed.get(intent, "").strip().lower()
            if self.can_bind(control):
                self._controls = self._with(intent, control)

    def can_bind(self, control: str) -> bool:
        return bool(control) and control not in self._fixed and self._is_usable(control)

    def intent(self, control: str) -> Intent | None:
        bound = (intent for intent, name in self._controls.items() if name == control)
        return self._fixed.get(control) or next(bound, None)

    def control(self, intent: Intent) -> str:
        """Empty if this device has none for it."""
        fixed = (name for name, meaning in self._fixed.items() if meaning is intent)
        return self._controls.get(intent) or next(fixed, "")

    def changes_with(self, intent: Intent, control: str) -> dict[str, str]:
        """What the settings should hold once `control` means `intent`."""
        after = self._with(intent, control).items()
        return {action.value: name for action, name in after if name != self._defaults[action]}

    def _with(self, intent: Intent, control: str) -> dict[Intent, str]:
        """Whatever had the control takes the old one in exchange, so nothing is left unbound."""
        holder = self.intent(control) or intent
        return {**self._controls, holder: self._controls[intent], intent: control}


def key_bindings(changed: Mapping[str, str], letters_on: Layout | None = None) -> Bindings:
    """With `letters_on`, the keys are letters on that layout, as release 1.0.0 stored them.

    A player who chose some did so around the other letters, so those stay where they were too.
    """
    if changed and letters_on:
        letters = key_bindings(changed)
        changed = {intent: letters_on.position_of(letters.control(intent)) for intent in _GAME_KEYS}
    return Bindings(DEFAULT_KEYS, FIXED_KEYS, _is_usable_key, changed)


def walk_bindings(changed: Mapping[str, str]) -> Bindings:
    return Bindings(WALK_KEYS, FIXED_KEYS, _is_usable_key, changed)


def _is_usable_key(key: str) -> bool:
    return key not in RESERVED_KEYS


def button_bindings(changed: Mapping[str, str]) -> Bindings:
    return Bindings(DEFAULT_BUTTONS, FIXED_BUTTONS, BUTTONS.__contains__, changed)
