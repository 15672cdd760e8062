"""What is still to be painted of a picture that keeps its pixels from frame to frame."""

from collections.abc import Callable

from panda3d.core import (
    DisplayRegion,
    DisplayRegionCullCallbackData,
    GraphicsOutput,
    PythonCallbackObject,
)

from cloverpit.graphics.buffers import Cover
from cloverpit.graphics.tiles import ALL, NONE, Tiles

_LAST = 1000  # among the display regions


class Damage:
    """Tiles stay in it until a frame is drawn, as Panda3D drops some while a window is set up."""

    def __init__(self, output: GraphicsOutput, tiles: Tiles = ALL) -> None:
        self.tiles = tiles
        region = output.make_display_region()
        region.set_sort(_LAST)
        region.set_draw_callback(PythonCallbackObject(lambda _: self._note_drawn()))

    def _note_drawn(self) -> None:
        self.tiles = NONE


class WindowDamage(Damage):
    """OpenGL does not promise that a window keeps its pixels, so most are painted whole.

    llvmpipe's window is one buffer of plain memory, or two that take turns. For the second kind,
    each tile is painted in two frames running.
    """

    def __init__(self, window: GraphicsOutput) -> None:
        super().__init__(window)
        self.window = window
        self._keeps_pixels = window.get_gsg().get_driver_renderer().startswith("llvmpipe")
        self._last = ALL

    def show(self, cover: Cover, sort: int, within: Callable[[], Tiles]) -> DisplayRegion:
        """A region that paints a picture on the damaged tiles among those that it fills."""

        def confine(culling: DisplayRegionCullCallbackData) -> None:
            cover.confine((self.tiles | self._last) & within())
            culling.upcall()

        region = self.window.make_display_region()
        region.set_sort(sort)
        region.set_camera(cover.camera)
        region.set_cull_callback(PythonCallbackObject(confine))
        return region

    def _note_drawn(self) -> None:
        self._last = self.tiles if self._keeps_pixels else ALL
        super()._note_drawn()
