"""The keyboard: game keys by position, menu keys by meaning, and text by character."""

import sys
from collections.abc import Callable

from cloverpit.input.bindings import FIXED_KEYS, RESERVED_KEYS
from cloverpit.input.intents import (
    DIRECTIONS,
    FullScreenToggled,
    Input,
    Intent,
    KeyPressed,
    Pasted,
    TextTyped,
)
from cloverpit.input.layout import Layout

# These follow the system's own remapping, such as the keypad's arrows, or Esc on Caps Lock.
_BY_MEANING = {*FIXED_KEYS, "backspace", "f11"}
_MODIFIERS = {"control", "alt", "meta"}
_ALT_GR = "ralt"  # on X11 it has a position, but no meaning that Panda3D knows


class Keyboard:
    """Panda3D reports each press twice: as a raw button, which is a position, and as a key."""

    def __init__(self, send: Callable[[Input], None]) -> None:
        self.layout = Layout()
        self.held: set[Intent] = set()  # the arrows
        self._send = send
        self._down: set[str] = set()  # named as in `KeyPressed`
        self._struck: set[str] = set()  # since `take_down`
        self._modifiers: set[str] = set()
        self._alt_gr = False

    def take_down(self) -> frozenset[str]:
        """The keys that are down, or have been since the last call."""
        keys = frozenset(self._down | self._struck)
        self._struck.clear()
        return keys

    def position_down(self, position: str) -> None:
        if position == _ALT_GR:
            self._alt_gr = True
        elif position in RESERVED_KEYS or {position, self.layout.keys.get(position)} & _BY_MEANING:
            return
        elif not self._modified(apart_from=position[1:]):  # "lcontrol" is not held with itself
            self._press(position)
        elif self._modifiers in ({"control"}, {"meta"}) and position == self.layout.position_of(
            "v"
        ):
            self._send(Pasted())

    def position_up(self, position: str) -> None:
        self._down.discard(position)
        if position == _ALT_GR:
            self._alt_gr = False

    def key_down(self, key: str) -> None:
        if key in _MODIFIERS:
            self._modifiers.add(key)
        elif self._modified():
            if key == "enter" and (self._alt_gr or "alt" in self._modifiers):
                self._send(FullScreenToggled())
        elif key == "f11":
            self._send(FullScreenToggled())
        elif key in _BY_MEANING:
            if (intent := FIXED_KEYS.get(key)) in DIRECTIONS:
                self.held.add(intent)
            self._press(key)

    def key_repeated(self, key: str) -> None:
        """A held key is one press, unless it moves the focus or deletes."""
        if (key == "backspace" or FIXED_KEYS.get(key) in DIRECTIONS) and not self._modified():
            self._send(KeyPressed(key))

    def key_up(self, key: str) -> None:
        self._modifiers.discard(key)
        self._down -= {key} & _BY_MEANING
        self._alt_gr &= key != _ALT_GR
        if key in FIXED_KEYS:
            self.held.discard(FIXED_KEYS[key])

    def typed(self, character: str) -> None:
        """AltGr is Ctrl with Alt on Windows, and a Mac has Option in its place."""
        alt_gr = {"alt"} if sys.platform == "darwin" else {"control", "alt"}
        if character.isprintable() and self._modifiers in (set(), alt_gr):
            self._send(TextTyped(character))

    def release_all(self) -> None:
        """A key that is let go in another window sends nothing to this one."""
        self.held.clear()
        self._down.clear()
        self._modifiers.clear()
        self._alt_gr = False

    def _press(self, key: str) -> None:
        self._down.add(key)
        self._struck.add(key)
        self._send(KeyPressed(key))

    def _modified(self, apart_from: str = "") -> bool:
        return self._alt_gr or bool(self._modifiers - {apart_from})
