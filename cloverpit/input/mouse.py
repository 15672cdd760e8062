"""The mouse: a pointer, a drag with the right button, or a captured device for looking round."""

import math
import os
import sys
from collections.abc import Callable
from enum import Enum, auto
from typing import cast

from panda3d.core import GraphicsWindow, GraphicsWindowInputDevice, WindowProperties

from cloverpit.input.intents import (
    NO_PUSH,
    Input,
    Intent,
    PointerMoved,
    PointerPressed,
    PointerReleased,
    Push,
)

_CLICK_SLACK = 8  # pixels that a right click may wander before it is a drag
_STRAY = 1 / 8  # of the window, that a confined pointer may go from the middle


class MouseMode(Enum):
    POINT = auto()
    POINT_OR_DRAG = auto()  # a right click then counts when the button comes up
    LOOK = auto()  # hidden and held, for as long as the window has the focus


class Mouse:
    def __init__(self, window: GraphicsWindow | None, send: Callable[[Input], None]) -> None:
        self.mode = MouseMode.POINT
        self.motion = NO_PUSH  # while looking: pixels since the last poll
        self.left_down = False
        self._window = window
        self._send = send
        self._capture: _Capture | None = None
        self._pointer: tuple[float, float] | None = None
        self._right: Push | None = None  # pixels since the right button went down
        self._dragged = False

    @property
    def drag(self) -> Push | None:
        """Pixels that the pointer has been dragged with the right button."""
        return self._right if self._dragged else None

    def poll(self, focused: bool) -> None:
        if not focused:  # a button that is let go in another window sends nothing to this one
            self.left_down = False
        if not focused or self.mode is not MouseMode.POINT_OR_DRAG:
            self._right = None
        looking = focused and self.mode is MouseMode.LOOK
        if self._capture and not looking:
            self._pointer, self._capture = self._capture.release(), None
        elif self._window and looking and not self._capture:
            self._capture = _Capture(self._window)
        self.motion = self._capture.motion() if self._capture else NO_PUSH
        self._follow_pointer()

    def pressed(self, button: str) -> None:
        self._follow_pointer()
        if button == "mouse1" and self._capture:
            self._send(Intent.CONFIRM)
        elif button == "mouse1":
            self.left_down = True
            self._send(PointerPressed(*(self._pointer or (0, 0))))
        elif self.mode is MouseMode.POINT_OR_DRAG:
            self._right, self._dragged = NO_PUSH, False
        else:
            self._send(Intent.BACK)

    def released(self, button: str) -> None:
        self._follow_pointer()
        if button == "mouse1":
            self.left_down = False
            self._send(PointerReleased())
            return
        if self._right is not None and not self._dragged:
            self._send(Intent.BACK)
        self._right = None

    def _follow_pointer(self) -> None:
        window = self._window
        if window is None or self._capture or _mode_of(window) != WindowProperties.M_absolute:
            return
        # Asking the window waits for the X server, so first see what its events last said.
        reported = cast(GraphicsWindowInputDevice, window.get_input_device(0)).get_pointer()
        if not reported.in_window or (reported.x, reported.y) == self._pointer:
            return
        pointer, before = window.get_pointer(0), self._pointer
        if not pointer.in_window or (pointer.x, pointer.y) == before:
            return
        self._pointer = pointer.x, pointer.y
        if self._right is None or self.left_down or before is None:
            self._send(PointerMoved(*self._pointer))
            return
        across, up = self._right
        self._right = across + pointer.x - before[0], up + before[1] - pointer.y
        self._dragged |= math.hypot(*self._right) > _CLICK_SLACK


class _Capture:
    """Panda3D has no relative mode on Windows, and on X11 it misreads tablets and remote desktops.

    So the pointer is confined, and put back in the middle. But moving it stalls it on macOS, and
    may do nothing under Wayland, so those get the relative mode if they grant it.
    """

    def __init__(self, window: GraphicsWindow) -> None:
        self._window = window
        self._relative = sys.platform == "darwin" or "WAYLAND_DISPLAY" in os.environ
        self._last: tuple[float, float] | None = None
        self._size = tuple(window.get_size())
        self._centre()  # on macOS, a click would otherwise go to whatever it is left over
        self._request()

    def motion(self) -> Push:
        window = self._window
        if window.get_requested_properties().has_mouse_mode():
            return NO_PUSH
        if self._relative and _mode_of(window) != WindowProperties.M_relative:
            self._relative = False
            self._request()
            return NO_PUSH
        pointer, size = window.get_pointer(0), tuple(window.get_size())
        before = self._last if pointer.in_window and size == self._size else None
        self._last = (pointer.x, pointer.y) if pointer.in_window else None
        self._size = size
        strayed = math.hypot(pointer.x - size[0] / 2, pointer.y - size[1] / 2) > _STRAY * min(size)
        if strayed and not self._relative:
            self._last = self._centre() or self._last
        return (pointer.x - before[0], before[1] - pointer.y) if before else NO_PUSH

    def release(self) -> tuple[int, int] | None:
        """The pointer comes back in the middle, where the player was aiming."""
        free = WindowProperties(cursor_hidden=False, mouse_mode=WindowProperties.M_absolute)
        self._window.request_properties(free)
        return self._centre() if self._window.get_properties().get_foreground() else None

    def _request(self) -> None:
        mode = WindowProperties.M_relative if self._relative else WindowProperties.M_confined
        self._window.request_properties(WindowProperties(cursor_hidden=True, mouse_mode=mode))

    def _centre(self) -> tuple[int, int] | None:
        """Where the pointer now is, if it could be moved."""
        middle = self._window.get_x_size() // 2, self._window.get_y_size() // 2
        return middle if self._window.move_pointer(0, *middle) else None


def _mode_of(window: GraphicsWindow) -> int:
    return window.get_properties().mouse_mode or WindowProperties.M_absolute
