"""Offscreen buffers."""

from panda3d.core import (
    Camera,
    DisplayRegion,
    FrameBufferProperties,
    GraphicsOutput,
    GraphicsPipe,
    NodePath,
    SamplerState,
    Texture,
    WindowProperties,
)

from cloverpit.graphics.draw_thread import finish_frame


class NoBufferError(RuntimeError):
    """The graphics driver would not make a buffer."""


class Buffer:
    """Colour and depth, which keep what was drawn until something clears it."""

    def __init__(
        self,
        window: GraphicsOutput,
        name: str,
        sort: int,
        size: tuple[int, int],
        depth: bool = True,
        samples: int = 0,
    ) -> None:
        finish_frame()
        wanted = FrameBufferProperties()
        # "Any size" leaves the texture's format to the driver. Mesa then takes the window's.
        wanted.set_color_bits(1)
        wanted.set_alpha_bits(1)
        wanted.set_depth_bits(24 * depth)
        flags = GraphicsPipe.BF_refuse_window | GraphicsPipe.BF_refuse_parasite
        if samples:
            flags |= GraphicsPipe.BF_fb_props_optional  # a driver that has fewer gives its most
            wanted.set_rgba_bits(8, 8, 8, 8)  # resolving them needs one format on both sides
            wanted.set_multisamples(samples)
        output = window.get_engine().make_output(
            window.get_pipe(),
            name,
            sort,
            wanted,
            WindowProperties(size=size),
            flags,
            window.get_gsg(),
            window,
        )
        if output is None:
            raise NoBufferError(name)
        self.output: GraphicsOutput = output
        output.disable_clears()
        self.colour = Texture(name)
        self.depth = Texture(f"{name} depth") if depth and not samples else None
        self.colour.set_wrap_u(SamplerState.WM_clamp)
        self.colour.set_wrap_v(SamplerState.WM_clamp)
        self.colour.set_minfilter(SamplerState.FT_linear)
        mode = GraphicsOutput.RTM_bind_or_copy
        output.add_render_texture(self.colour, mode, GraphicsOutput.RTP_color)  # type: ignore[arg-type]
        if self.depth:
            output.add_render_texture(self.depth, mode, GraphicsOutput.RTP_depth)  # type: ignore[arg-type]

    def region(self, sort: int, camera: "NodePath[Camera]", clear: bool = False) -> DisplayRegion:
        region = self.output.make_display_region()
        region.set_sort(sort)
        region.set_camera(camera)
        region.set_clear_color((0, 0, 0, 0))
        region.set_clear_color_active(clear)
        region.set_clear_depth_active(clear)
        return region

    def close(self) -> None:
        finish_frame()
        self.output.remove_all_display_regions()
        self.output.clear_render_textures()
        self.output.get_engine().remove_window(self.output)
        self.colour.release_all()
        if self.depth:
            self.depth.release_all()
