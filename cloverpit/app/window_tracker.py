"""Follows the window's place, to store it, and to come back to it from full screen."""

from collections.abc import Callable

from panda3d.core import GraphicsOutput, GraphicsWindow, WindowProperties

from cloverpit.app.desktop import Area, origin_of
from cloverpit.app.window import properties_for, size_of
from cloverpit.storage.settings import Placement

_STILL_SECONDS = 0.5  # a drag has ended once the window has been still for this long
_RETURN_SECONDS = 3.0  # for a window to get its size back, which a tiling manager may refuse


class WindowTracker:
    """With an offscreen buffer, it does nothing."""

    def __init__(self, output: GraphicsOutput, store: Callable[[Placement], None]) -> None:
        self._window = output if isinstance(output, GraphicsWindow) else None
        self._store = store
        self._reported = WindowProperties()
        self._still_seconds = 0.0
        self._returning_seconds = 0.0
        self._windowed = self._stored = Area(0, 0, *size_of(output))
        self._measure()
        self._stored = self._windowed

    def update(self, dt: float) -> None:
        if self._window is None:
            return
        if self._returning_seconds > 0:
            is_back = size_of(self._window) == self._windowed[2:]
            self._returning_seconds = 0 if is_back else self._returning_seconds - dt
            return
        reported = self._window.get_properties()
        if reported != self._reported:
            self._reported, self._still_seconds = reported, 0.0
            self._measure()  # now, as it cannot be measured once the player has closed it
        elif self._still_seconds < _STILL_SECONDS:
            self._still_seconds += dt
            if self._still_seconds >= _STILL_SECONDS:
                self._measure()  # again, as a window manager moves the frame in several steps
                self.flush()

    def set_full_screen(self, full: bool) -> None:
        if (window := self._window) is None or window.is_closed():
            return
        requested = window.get_requested_properties()
        if full == (requested.fullscreen if requested.has_fullscreen() else window.is_fullscreen()):
            return
        if full:
            self._measure()
            wanted = WindowProperties(size=_display_size(window))
        else:
            wanted = properties_for(self._windowed)
            self._returning_seconds = _RETURN_SECONDS
        wanted.set_fullscreen(full)
        window.request_properties(wanted)

    def flush(self) -> None:
        if self._windowed != self._stored:
            self._stored = self._windowed
            self._store(Placement(**self._windowed._asdict()))

    def _measure(self) -> None:
        if (window := self._window) is None or window.is_closed() or self._returning_seconds > 0:
            return
        # A window manager can make it full screen without a word to Panda3D.
        is_full = window.is_fullscreen() or size_of(window) == _display_size(window)
        if not (is_full or window.get_properties().get_minimized()):
            self._windowed = Area(*origin_of(window), *size_of(window))


def _display_size(window: GraphicsWindow) -> tuple[int, int]:
    return window.get_pipe().get_display_width(), window.get_pipe().get_display_height()
