"""The keyboard's layout. A position is named for the key that a US keyboard has there."""

from contextlib import suppress
from dataclasses import dataclass, field

from panda3d.core import ButtonMap

from cloverpit.core.messages import msg_in
from cloverpit.text.messages import render


@dataclass(frozen=True)
class Layout:
    """A position that is missing from the mappings is as on a US keyboard."""

    keys: dict[str, str] = field(default_factory=dict)  # position: Panda3D's name for its key
    letters: dict[str, str] = field(default_factory=dict)  # position: the character printed on it

    @classmethod
    def read(cls, keyboard: ButtonMap) -> "Layout":
        layout = cls()
        for at in range(keyboard.get_num_buttons()):
            position = keyboard.get_raw_button(at).name
            key = layout.keys[position] = keyboard.get_mapped_button(at).name
            label = ""
            with suppress(UnicodeDecodeError):  # X11 gives it in the locale's encoding
                label = keyboard.get_mapped_button_label(at)
            # macOS has no labels, and Windows spells out the name of a dead key.
            if letter := next((name for name in (label, key) if len(name) == 1), ""):
                layout.letters[position] = letter
        return layout

    def position_of(self, key: str) -> str:
        """Where `key` is on this layout, or its US position if the layout has no such key."""
        if self.keys.get(key) == key:
            return key
        return next((position for position, name in self.keys.items() if name == key), key)

    def label(self, position: str) -> str:
        if letter := self.letters.get(position):
            return letter.upper() if len(letter.upper()) == 1 else letter  # ß would become SS
        # The rest, such as "f5", are written alike in every language.
        return render(_NAMES.get(position) or position.replace("_", " ").title())


_NAMES = {
    "escape": msg_in("key", "Esc"),
    "lshift": msg_in("key", "Left Shift"),
    "rshift": msg_in("key", "Right Shift"),
    "lcontrol": msg_in("key", "Left Ctrl"),
    "rcontrol": msg_in("key", "Right Ctrl"),
    "space": msg_in("key", "Space"),
    "enter": msg_in("key", "Enter"),
    "tab": msg_in("key", "Tab"),
    "backspace": msg_in("key", "Backspace"),
    "arrow_up": msg_in("key", "Up"),
    "arrow_down": msg_in("key", "Down"),
    "arrow_left": msg_in("key", "Left"),
    "arrow_right": msg_in("key", "Right"),
    "page_up": msg_in("key", "Page Up"),
    "page_down": msg_in("key", "Page Down"),
    "home": msg_in("key", "Home"),
    "end": msg_in("key", "End"),
    "insert": msg_in("key", "Insert"),
    "delete": msg_in("key", "Delete"),
    "caps_lock": msg_in("key", "Caps Lock"),
    "num_lock": msg_in("key", "Num Lock"),
    "scroll_lock": msg_in("key", "Scroll Lock"),
    "print_screen": msg_in("key", "Print Screen"),
    "pause": msg_in("key", "Pause"),
    "menu": msg_in("key", "Menu"),
    "help": msg_in("key", "Help"),
}
