"""Compiling shaders before they are used, to learn whether the driver takes them."""

from collections.abc import Iterable
from contextlib import closing

from panda3d.core import GraphicsOutput, Shader

from cloverpit.graphics.buffers import Buffer
from cloverpit.graphics.draw_thread import finish_frame, has_draw_thread


def prepare_shaders(window: GraphicsOutput, shaders: Iterable[Shader]) -> None:
    """Each that fails has its error flag set."""
    gsg = window.get_gsg()
    if not has_draw_thread():
        for shader in shaders:
            shader.prepare_now(gsg.get_prepared_objects(), gsg)
        return
    # Only that thread may call OpenGL, and it compiles as it begins to draw something.
    with closing(Buffer(window, "trial", 0, (1, 1), depth=False)) as buffer:
        buffer.output.set_clear_color_active(True)
        for shader in shaders:
            shader.prepare(gsg.get_prepared_objects())
        finish_frame(then_draw=[buffer.output])
