"""What is still to be painted of a picture that keeps its pixels from frame to frame."""

from collections.abc import Callable

from panda3d.core import (
    DisplayRegion,
    DisplayRegionCullCallbackData,
    GraphicsOutput,
    PythonCallbackObject,
)

from cloverpit.graphics.cover import Cover
from cloverpit.graphics.draw_thread import DrawnFrames
from cloverpit.graphics.driver import is_llvmpipe
from cloverpit.graphics.tiles import ALL, NONE, Tiles


class Damage:
    """Tiles stay in it until a frame is drawn."""

    def __init__(self, frames: DrawnFrames, tiles: Tiles = ALL) -> None:
        self.frames = frames
        self._tiles = tiles
        self._count = frames.count

    @property
    def tiles(self) -> Tiles:
        self._catch_up()
        return self._tiles

    @tiles.setter
    def tiles(self, tiles: Tiles) -> None:
        self._catch_up()
        self._tiles = tiles

    def _catch_up(self) -> None:
        if (count := self.frames.count) != self._count:
            self._count = count
            self._note_drawn()

    def _note_drawn(self) -> None:
        self._tiles = NONE


class WindowDamage(Damage):
    """OpenGL does not promise that a window keeps its pixels, so most are painted whole.

    llvmpipe's window is one buffer of plain memory, or two that take turns. For the second kind,
    each tile is painted in two frames running.
    """

    def __init__(self, window: GraphicsOutput) -> None:
        super().__init__(DrawnFrames(window))
        self.window = window
        self._keeps_pixels = is_llvmpipe(window)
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
        self._last = self._tiles if self._keeps_pixels else ALL
        super()._note_drawn()
