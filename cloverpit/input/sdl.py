"""Loads SDL's core library, for gamepads and the clipboard. The window stays Panda3D's.

An installed game takes the library from pysdl2-dll. A frozen build has the `sdl2` package but not
`sdl2dll`, and expects that one file in `asset_root() / "sdl"`:

    Linux     libSDL2-2.0.so
    Windows   SDL2.dll
    macOS     libSDL2.dylib, which is the wheel's SDL2.framework/Versions/A/SDL2
"""

import logging
import os
import sys
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import cast

from cloverpit.paths import asset_root

_log = logging.getLogger(__name__)

# As defaults, so that a player's own environment variables still win.
_HINTS = {
    b"SDL_NO_SIGNAL_HANDLERS": b"1",  # else SDL swallows SIGTERM
    b"SDL_VIDEO_ALLOW_SCREENSAVER": b"1",
    b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": b"1",  # SDL cannot see whether we have the focus
    b"SDL_GAMECONTROLLER_USE_BUTTON_LABELS": b"0",  # Nintendo's buttons go by position too
    b"SDL_JOYSTICK_HIDAPI_PS4_RUMBLE": b"1",  # over Bluetooth; the DualSense follows it
    b"SDL_JOYSTICK_RAWINPUT": b"0",  # a process has one such listener, and Panda3D has taken it
}


@cache
def load_sdl() -> ModuleType | None:
    """The `sdl2` package, or None if its library cannot be loaded. The first call takes 0.2 s."""
    try:
        if getattr(sys, "frozen", False):
            os.environ["PYSDL2_DLL_PATH"] = str(asset_root() / "sdl")
        else:
            import_module("sdl2dll")  # it sets that variable; left to `sdl2`, this prints a warning
        import sdl2
    except (ImportError, OSError) as error:
        _log.warning("Gamepads and pasting are off, as SDL did not load: %s", error)
        return None
    for name, value in _HINTS.items():
        sdl2.SDL_SetHint(name, value)
    if sys.platform == "linux":
        sdl2.SDL_InitSubSystem(0)  # it connects to D-Bus, which would later hold up a frame
    _log.info("SDL was loaded from %s", sdl2.get_dll_file())
    return cast("ModuleType", sdl2)
