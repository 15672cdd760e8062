"""Panda3D's draw thread, on which one frame is drawn while the game works out the next.

Panda3D gives that thread its own copy of nodes, textures and most settings. Call `finish_frame`
before changing what it does not copy: removing a buffer or a display region, releasing a texture,
or moving the window.
"""

from collections.abc import Collection

from panda3d.core import AsyncFuture, GraphicsEngine, GraphicsOutput, GraphicsThreadingModel

from cloverpit.graphics.heap import prepare_heap

# Panda3D drops frames while a window is moved, and a request takes a frame to reach it.
_STEADY_FRAMES = 2


def use_draw_thread() -> None:
    """For the windows that are opened from now on."""
    prepare_heap()
    GraphicsEngine.get_global_ptr().set_threading_model(GraphicsThreadingModel("/Draw"))


def has_draw_thread() -> bool:
    return not GraphicsEngine.get_global_ptr().get_threading_model().is_single_threaded()


def finish_frame(then_draw: Collection[GraphicsOutput] = ()) -> None:
    """Wait until the draw thread, if there is one, has shown its frame and is idle."""
    if not has_draw_thread():
        return
    engine = GraphicsEngine.get_global_ptr()
    engine.open_windows()
    others = [it for it in engine.get_windows() if it.active and it not in then_draw]
    for output in others:
        output.set_active(False)
    engine.render_frame()  # starting a frame waits for the one before
    _make_next_awaitable()  # even an empty one reads the window's events, which can resize it
    engine.render_frame()
    _wait_until_shown()
    for output in others:
        output.set_active(True)


def _make_next_awaitable() -> None:
    """Panda3D waits only for a frame that was started without auto-flip."""
    GraphicsEngine.get_global_ptr().set_auto_flip(False)


def _wait_until_shown() -> None:
    """It starts no other frame, whose reading of the input would blur when a press was made."""
    engine = GraphicsEngine.get_global_ptr()
    engine.set_auto_flip(True)
    engine.flip_frame()


class DrawnFrames:
    """Counts the frames that are drawn, as Panda3D drops some while a window is set up.

    A draw callback could tell of that too, but after one, Panda3D 1.10 at times leaves a vertex
    attribute switched off, and the next pictures are drawn in one flat colour.
    """

    def __init__(self, window: GraphicsOutput) -> None:
        self._window = window
        self._count = 0
        self._steady = 0  # frames in a row that were drawn
        self._starting = self._overlaps = False
        self._mark: AsyncFuture | None = None
        self.wait()

    @property
    def count(self) -> int:
        if self._mark is not None and self._mark.done():
            self._count += 1
            self._mark = self._window.trigger_copy()
        return self._count

    def wait(self) -> None:
        """Finish this frame, and each after it until the window is steady again."""
        finish_frame()
        self._mark_next()
        self._steady = 0

    def note_starting(self, may_overlap: bool) -> None:
        """Call it before starting a frame. One that overlaps the next is taken as drawn."""
        self._starting = True
        self._overlaps = has_draw_thread() and may_overlap and self._steady >= _STEADY_FRAMES
        if has_draw_thread() and not self._overlaps:
            _make_next_awaitable()

    def note_started(self) -> None:
        """Call it after each turn of the loop. One that started no frame is passed over."""
        if not self._starting:
            return
        self._starting = False
        before, is_marked = self._count, self._mark is not None
        if self._overlaps:
            self._count, self._mark = before + 1, None
            return
        if has_draw_thread():
            _wait_until_shown()
        self._mark_next()
        self._count += not is_marked
        self._steady = self._steady + 1 if self.count > before else 0

    def _mark_next(self) -> None:
        """There is nothing to copy, so it only marks the frame. None may be under way."""
        if self._mark is None:
            self._mark = self._window.trigger_copy()
