"""The system's clipboard, which Panda3D reads only on Windows."""

import logging

from cloverpit.input.sdl import load_sdl

_log = logging.getLogger(__name__)


def read_clipboard() -> str:
    """Empty if it holds no text, or cannot be read."""
    sdl = load_sdl()
    if sdl is None:
        return ""
    # Only for this moment: while its video is on, SDL would take the window's events.
    if sdl.SDL_InitSubSystem(sdl.SDL_INIT_VIDEO) != 0:
        _log.warning("The clipboard cannot be read: %s", sdl.SDL_GetError())
        return ""
    try:
        text: bytes = sdl.SDL_GetClipboardText()
    finally:
        sdl.SDL_QuitSubSystem(sdl.SDL_INIT_VIDEO)
    return text.decode(errors="replace")
