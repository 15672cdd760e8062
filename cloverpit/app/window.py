"""Opening Panda3D: its window and its sound."""

import logging
import os
import sys

from direct.showbase.ShowBase import ShowBase
from panda3d.core import (
    GraphicsOutput,
    GraphicsWindow,
    WindowProperties,
    load_prc_file_data,
)

from cloverpit import __version__
from cloverpit.app.options import Options, Surface
from cloverpit.errors import RunError

_log = logging.getLogger(__name__)

TITLE = "Clover Pit"
DEFAULT_SIZE = (1280, 720)

_SETTINGS = f"""
window-title {TITLE}
win-origin -2 -2
background-color 0 0 0 1
framebuffer-depth false
depth-bits 0
textures-power-2 none
text-kerning true
text-encoding utf8
model-cache-dir
audio-buffering-seconds 1.5
print-pipe-types false
notify-level warning
default-directnotify-level warning
"""
_NO_DISPLAY = (
    "There is no display to open a window on. Start the game from a desktop, or set DISPLAY.\n"
    "On a server, `cloverpit screenshot` and `cloverpit simulate` need no display."
)
_NO_OPENGL = (
    "No usable OpenGL was found: the game needs version 2.1 or newer. Update the graphics driver.\n"
    "No graphics card is needed with Mesa; on Debian or Ubuntu: apt install libgl1 libgl1-mesa-dri"
)


def has_display() -> bool:
    return sys.platform != "linux" or bool(os.environ.get("DISPLAY"))


def open_window(options: Options, surface: Surface, *, synced: bool = True) -> ShowBase:
    offscreen = surface is Surface.OFFSCREEN or (surface is Surface.EITHER and not has_display())
    if not offscreen and not has_display():
        raise RunError(_NO_DISPLAY)
    width, height = options.size or DEFAULT_SIZE
    settings = [
        _SETTINGS,
        f"win-size {width} {height}",
        f"window-type {'offscreen' if offscreen else 'onscreen'}",
        f"sync-video {synced}",
        "auto-flip true",  # else a frame is shown only once the next is due, and skill stops lag
        f"audio-library-name {'null' if options.mute else 'p3openal_audio'}",
        "gl-version 3 2" if sys.platform == "darwin" else "",
        "aux-display p3headlessgl" if offscreen else "",
        "" if has_display() else "load-display p3headlessgl",  # else it tries the display :0
    ]
    load_prc_file_data("cloverpit", "\n".join(settings))
    try:
        base = ShowBase()
    except Exception as error:  # ShowBase raises nothing more precise
        named = os.environ.get("DISPLAY")
        where = f"A window could not be opened on the display {named}. " if named else ""
        raise RunError(
            f"{where}Check that it is running.\n{_NO_OPENGL}" if where else _NO_OPENGL
        ) from error
    if not base.win.get_gsg().get_supports_glsl():
        base.destroy()
        raise RunError(_NO_OPENGL)
    base.disable_mouse()
    for region in base.win.get_active_display_regions():
        region.set_active(False)  # the game brings its own cameras
    return base


def close_window(base: ShowBase) -> None:
    """After changes of tier, Panda3D can fail its own count of GPU buffers as it frees them."""
    try:
        base.destroy()
    except AssertionError:
        _log.exception("Panda3D failed a check while closing")


def log_driver(window: GraphicsOutput) -> None:
    gsg = window.get_gsg()
    driver = f"{gsg.get_driver_renderer()}, OpenGL {gsg.get_driver_version()}"
    _log.info("Clover Pit %s on %s, %s", __version__, sys.platform, driver)


def set_full_screen(base: ShowBase, full: bool, windowed_size: tuple[int, int]) -> None:
    if isinstance(base.win, GraphicsWindow) and base.win.is_fullscreen() != full:
        desktop = base.pipe.get_display_width(), base.pipe.get_display_height()
        base.win.request_properties(
            WindowProperties(fullscreen=full, size=desktop if full else windowed_size)
        )


def size_of(window: GraphicsOutput) -> tuple[int, int]:
    return max(1, window.get_x_size()), max(1, window.get_y_size())
