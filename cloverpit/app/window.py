"""Opening Panda3D: its window and its sound."""

import logging
import os
import sys
from collections.abc import Callable
from functools import partial
from typing import Any

from direct.showbase.ShowBase import ShowBase
from panda3d.core import (
    GraphicsOutput,
    GraphicsPipe,
    PNMImage,
    StringStream,
    WindowProperties,
    load_prc_file_data,
)

from cloverpit import __version__
from cloverpit.app.desktop import Area, usable_area
from cloverpit.app.options import Options, Surface
from cloverpit.app.placement import DEFAULT_SIZE, centred, default_placement, fitted
from cloverpit.errors import RunError
from cloverpit.graphics.decoding import making_textures
from cloverpit.graphics.draw_thread import finish_frame, use_draw_thread
from cloverpit.graphics.driver import suits_draw_thread

_log = logging.getLogger(__name__)

TITLE = "Clover Pit"
_SMALL_SCREEN = 1200  # pixels along its shorter side

_SETTINGS = f"""
window-title {TITLE}
background-color 0 0 0 1
framebuffer-depth false
depth-bits 0
framebuffer-alpha false
alpha-bits 0
textures-power-2 none
bounds-type box
garbage-collect-states-rate 0.2
text-kerning true
text-encoding utf8
model-cache-dir
loader-support-entry-points false
audio-buffering-seconds 1.5
x-init-threads true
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


class _PlacedShowBase(ShowBase):
    """The screen's size and scale are known only once the pipe is made, just before the window."""

    def __init__(self, place: Callable[[GraphicsPipe], Area]) -> None:
        self._place = place
        super().__init__()

    def openDefaultWindow(self, *args: Any, **kw: Any) -> bool:  # noqa: ANN401, N802
        self.make_default_pipe()
        kw["props"].add_properties(properties_for(self._place(self.pipe)))
        if self.windowType == "onscreen" and suits_draw_thread(self.pipe):
            use_draw_thread()
        with making_textures:
            return super().openDefaultWindow(*args, **kw)


def _opening_place(size: tuple[int, int] | None, left_at: Area | None, pipe: GraphicsPipe) -> Area:
    screen = usable_area(pipe, near=left_at or Area(0, 0, 1, 1))
    if size or min(screen.width, screen.height) <= 0:  # a pipe that has no screen opens no window
        return centred(screen, size or DEFAULT_SIZE)
    return fitted(screen, left_at) if left_at else default_placement(screen, pipe.display_zoom)


def open_window(
    options: Options, surface: Surface, *, synced: bool = True, left_at: Area | None = None
) -> ShowBase:
    """Only a player's window suits the screen. Pictures and benchmarks have one size anywhere."""
    offscreen = surface is Surface.OFFSCREEN or (surface is Surface.EITHER and not has_display())
    if not offscreen and not has_display():
        raise RunError(_NO_DISPLAY)
    size = options.size if surface is Surface.WINDOW else options.size or DEFAULT_SIZE
    settings = [
        _SETTINGS,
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
        base = _PlacedShowBase(partial(_opening_place, size, left_at))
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
    base.win.disable_clears()  # every pixel is drawn in each frame
    for region in base.win.get_active_display_regions():
        region.set_active(False)  # the game brings its own cameras
    return base


def close_window(base: ShowBase) -> None:
    """Panda3D checks its count of GPU buffers here. Saves are closed by now, so a failure is
    worth a record, but not a crash."""
    try:
        base.destroy()
    except AssertionError:
        _log.exception("Panda3D failed a check while closing")


def log_driver(window: GraphicsOutput) -> None:
    gsg = window.get_gsg()
    driver = f"{gsg.get_driver_renderer()}, OpenGL {gsg.get_driver_version()}"
    _log.info("Clover Pit %s on %s, %s", __version__, sys.platform, driver)


def properties_for(area: Area) -> WindowProperties:
    """Panda3D takes an origin of -1 to mean anywhere, and -2 to mean centred."""
    x, y = (0 if at in (-1, -2) else at for at in (area.x, area.y))
    return WindowProperties(origin=(x, y), size=(area.width, area.height))


def size_of(window: GraphicsOutput) -> tuple[int, int]:
    return max(1, window.get_x_size()), max(1, window.get_y_size())


def has_small_screen(base: ShowBase) -> bool:
    """On one, play shows symbols and items at about half their pictures' size, at most."""
    screen = base.pipe.get_display_width(), base.pipe.get_display_height()
    return max(min(screen), min(size_of(base.win))) <= _SMALL_SCREEN


def screenshot(window: GraphicsOutput, name: str = "picture.png") -> bytes:
    """The last frame, in the format that `name` ends in."""
    image, encoded = PNMImage(), StringStream()
    finish_frame()
    window.get_screenshot(image)
    image.remove_alpha()
    image.write(encoded, name.lower())
    return bytes(encoded.get_data())
