"""The keyboard's layout. A position is named for the key that a US keyboard has there."""

from contextlib import suppress
from dataclasses import dataclass, field

from panda3d.core import ButtonMap


@dataclass(frozen=True)
class Layout:
    """Where it says nothing of a position, that is as on a US keyboard."""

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
        """Its US position, if the layout has no such key."""
        if self.keys.get(key) == key:
            return key
        return next((position for position, name in self.keys.items() if name == key), key)

    def label(self, position: str) -> str:
        if letter := self.letters.get(position):
            return letter.upper() if len(letter.upper()) == 1 else letter  # ß would become SS
        return _NAMES.get(position) or position.removeprefix("arrow_").replace("_", " ").title()


_NAMES = {
    "escape": "Esc",
    "lshift": "Left Shift",
    "rshift": "Right Shift",
    "lcontrol": "Left Ctrl",
    "rcontrol": "Right Ctrl",
}
