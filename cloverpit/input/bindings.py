"""Which key or button means what, and what to call it in a prompt."""

from collections.abc import Mapping

from cloverpit.input.intents import Device, Intent

# The player can change these.
DEFAULT_KEYS = {
    Intent.PULL: "space",
    Intent.STORE: "s",
    Intent.ODDS: "o",
    Intent.PAY: "d",
    Intent.SUM: "w",
    Intent.HELP: "h",
    Intent.SPEED: "f",
    Intent.PAUSE: "p",
}
# These stay, so that no choice of bindings can lock a player out of the settings.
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
# Panda3D's name for the button: its meaning, and its name in a prompt.
GAMEPAD_BUTTONS = {
    "face_a": (Intent.CONFIRM, "A"),
    "face_b": (Intent.BACK, "B"),
    "face_x": (Intent.STORE, "X"),
    "face_y": (Intent.ODDS, "Y"),
    "rshoulder": (Intent.PULL, "RB"),
    "lshoulder": (Intent.SPEED, "LB"),
    "back": (Intent.HELP, "Select"),
    "start": (Intent.PAUSE, "Start"),
    "dpad_up": (Intent.UP, "Up"),
    "dpad_down": (Intent.DOWN, "Down"),
    "dpad_left": (Intent.LEFT, "Left"),
    "dpad_right": (Intent.RIGHT, "Right"),
}
# Likewise for its axis. Many gamepads report a trigger only as one.
GAMEPAD_TRIGGERS = {"right_trigger": (Intent.PAY, "RT"), "left_trigger": (Intent.SUM, "LT")}


class Bindings:
    def __init__(self, changed: Mapping[str, str]) -> None:
        self.keys = dict(DEFAULT_KEYS)
        for intent in DEFAULT_KEYS:
            key = changed.get(intent, "").strip().lower()
            if key and key not in FIXED_KEYS:
                self._bind(intent, key)

    def intent(self, key: str) -> Intent | None:
        bound = (intent for intent, its_key in self.keys.items() if its_key == key)
        return FIXED_KEYS.get(key) or next(bound, None)

    def changes_with(self, intent: Intent, key: str) -> dict[str, str]:
        """What the settings should hold once `key` means `intent`."""
        after = Bindings({its.value: its_key for its, its_key in self.keys.items()})
        after._bind(intent, key)
        return {its.value: key for its, key in after.keys.items() if key != DEFAULT_KEYS[its]}

    def _bind(self, intent: Intent, key: str) -> None:
        """Whatever had the key takes the old one in exchange, so that nothing is left unbound."""
        if holder := self.intent(key):
            self.keys[holder] = self.keys[intent]
        self.keys[intent] = key

    def prompt(self, intent: Intent, device: Device) -> str:
        if device is Device.GAMEPAD:
            return dict((GAMEPAD_BUTTONS | GAMEPAD_TRIGGERS).values())[intent]
        key = self.keys.get(intent) or next(k for k, its in FIXED_KEYS.items() if its is intent)
        name = "esc" if key == "escape" else key.removeprefix("arrow_")
        return name.replace("_", " ").capitalize()
