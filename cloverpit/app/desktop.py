"""What Panda3D does not know about the desktop: its screens, and where a window's frame is."""

import ctypes
import sys
from functools import cache
from pathlib import Path
from typing import NamedTuple

from panda3d.core import GraphicsPipe, GraphicsWindow

from cloverpit.input.sdl import load_sdl


class Area(NamedTuple):
    """In the desktop's pixels, from the top left."""

    x: int
    y: int
    width: int
    height: int


if sys.platform == "win32":
    from ctypes import wintypes

    _MONITOR_DEFAULTTONEAREST = 2
    _SM_CYCAPTION = 4

    class _MonitorInfo(ctypes.Structure):
        _fields_ = (
            ("size", wintypes.DWORD),
            ("whole", wintypes.RECT),
            ("work", wintypes.RECT),
            ("flags", wintypes.DWORD),
        )

    def usable_area(pipe: GraphicsPipe, near: Area) -> Area:
        """The nearest screen, less its task bar and room for a title bar."""
        user32 = ctypes.WinDLL("user32")
        user32.MonitorFromRect.restype = wintypes.HMONITOR
        rect = wintypes.RECT(near.x, near.y, near.x + near.width, near.y + near.height)
        monitor = user32.MonitorFromRect(ctypes.byref(rect), _MONITOR_DEFAULTTONEAREST)
        info = _MonitorInfo(size=ctypes.sizeof(_MonitorInfo))
        if not user32.GetMonitorInfoW(wintypes.HMONITOR(monitor), ctypes.byref(info)):
            return _whole_display(pipe)
        work, top = info.work, info.work.top + user32.GetSystemMetrics(_SM_CYCAPTION)
        return Area(work.left, top, work.right - work.left, work.bottom - top)

else:

    def usable_area(pipe: GraphicsPipe, near: Area) -> Area:
        """All the screens on X11, and the main one on macOS. Both keep windows off their bars."""
        return _whole_display(pipe)


def origin_of(window: GraphicsWindow) -> tuple[int, int]:
    """The origin that would open a window just where this one is."""
    if sys.platform == "linux":
        return _x11_frame_corner(window.get_window_handle().get_int_handle())
    properties = window.get_properties()
    return properties.get_x_origin(), properties.get_y_origin()


def _whole_display(pipe: GraphicsPipe) -> Area:
    return Area(0, 0, pipe.get_display_width(), pipe.get_display_height())


def _x11_frame_corner(handle: int) -> tuple[int, int]:
    """A window manager puts the frame's corner at the origin that is asked for. Panda3D reports
    the corner of the picture instead, and after a resize, only its offset within the frame."""
    xlib, display = _xlib()
    window, root = ctypes.c_ulong(handle), ctypes.c_ulong(xlib.XDefaultRootWindow(display))
    x, y, child = ctypes.c_int(), ctypes.c_int(), ctypes.c_ulong()
    xlib.XTranslateCoordinates(display, window, root, 0, 0, *map(ctypes.byref, (x, y, child)))

    name = ctypes.c_ulong(xlib.XInternAtom(display, b"_NET_FRAME_EXTENTS", False))
    kind, bits, count, rest = ctypes.c_ulong(), ctypes.c_int(), ctypes.c_ulong(), ctypes.c_ulong()
    extents = ctypes.POINTER(ctypes.c_long)()
    start, length, cardinal = ctypes.c_long(0), ctypes.c_long(4), ctypes.c_ulong(6)
    answers = map(ctypes.byref, (kind, bits, count, rest, extents))
    xlib.XGetWindowProperty(display, window, name, start, length, False, cardinal, *answers)
    left, _, top, _ = extents[:4] if (bits.value, count.value) == (32, 4) else (0, 0, 0, 0)
    if extents:
        xlib.XFree(extents)
    return x.value - left, y.value - top


@cache
def _xlib() -> tuple[ctypes.CDLL, ctypes.c_void_p]:
    """The library that Panda3D has loaded, with a connection of our own."""
    xlib = ctypes.CDLL("libX11.so.6")
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    xlib.XDefaultRootWindow.restype = xlib.XInternAtom.restype = ctypes.c_ulong
    return xlib, ctypes.c_void_p(xlib.XOpenDisplay(None))


def open_folder(folder: Path) -> bool:
    """In the system's file manager. It is made if it is missing."""
    try:
        folder.mkdir(exist_ok=True)
    except OSError:
        return False
    sdl = load_sdl()
    return sdl is not None and sdl.SDL_OpenURL(folder.absolute().as_uri().encode()) == 0
