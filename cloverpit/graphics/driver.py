"""What is known of the graphics driver."""

import os
import sys

from panda3d.core import (
    FrameBufferProperties,
    GraphicsEngine,
    GraphicsOutput,
    GraphicsPipe,
    WindowProperties,
)


def suits_draw_thread(pipe: GraphicsPipe) -> bool:
    """Only llvmpipe on Linux is known to, and a graphics card has no need of one."""
    if sys.platform != "linux" or len(os.sched_getaffinity(0)) < 2:
        return False
    # A window cannot change its thread, so a buffer is asked.
    engine, size = GraphicsEngine.get_global_ptr(), WindowProperties(size=(1, 1))
    flags = GraphicsPipe.BF_refuse_window | GraphicsPipe.BF_fb_props_optional
    probe = engine.make_output(pipe, "probe", 0, FrameBufferProperties(), size, flags)
    if probe is None:
        return False
    suits = is_llvmpipe(probe)
    engine.remove_window(probe)
    return suits


def is_llvmpipe(output: GraphicsOutput) -> bool:
    return output.get_gsg().get_driver_renderer().startswith("llvmpipe")
