"""What is still to be painted of a picture that keeps its pixels from frame to frame."""

from collections.abc import Callable

from panda3d.core import (
    DisplayRegion,
    DisplayRegionCullCallbackData,
    GraphicsOutput,
    PythonCallbackObject,
)

from cloverpit.graphics.cover import Cover
from cloverpit.graphics.tiles import ALL, NONE, Tiles


class Damage:
    """Tiles stay in it until a frame is drawn, as Panda3D drops some while a window is set up.

    A draw callback could tell of that too, but after one, Panda3D 1.10 at times leaves a vertex
    attribute switched off, and the next pictures are drawn in one flat colour.
    """

    def __init__(self, output: GraphicsOutput, tiles: Tiles = ALL) -> None:
        self._output = output
        self._tiles = tiles
        self._drawn = output.trigger_copy()  # there is nothing to copy, so it only marks the frame

    @property
    def tiles(self) -> Tiles:
        self._catch_up()
        return self._tiles

    @tiles.setter
    def tiles(self, tiles: Tiles) -> None:
        self._catch_up()
        self._tiles = tiles

    def _catch_up(self) -> None:
        if self._drawn.done():
            self._drawn = self._output.trigger_copy()
            self._note_drawn()

    def _note_drawn(self) -> None:
        self._tiles = NONE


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
        self._last = self._tiles if self._keeps_pixels else ALL
        super()._note_drawn()
