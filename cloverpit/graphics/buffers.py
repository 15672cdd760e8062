"""Offscreen buffers, and the quad that shows what is in one."""

from collections.abc import Sequence

import numpy as np
from panda3d.core import (
    Camera,
    DisplayRegion,
    FrameBufferProperties,
    GraphicsOutput,
    GraphicsPipe,
    NodePath,
    OrthographicLens,
    SamplerState,
    Shader,
    Texture,
    WindowProperties,
)

from cloverpit.graphics.mesh import CORNERS, UV, Quads, upright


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
        colour: Texture | None = None,
    ) -> None:
        """Given another buffer's `colour`, it draws into the same picture."""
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
        self.colour = colour or Texture(name)
        self.depth = Texture(f"{name} depth") if depth and not samples else None
        self.colour.set_wrap_u(SamplerState.WM_clamp)
        self.colour.set_wrap_v(SamplerState.WM_clamp)
        self.colour.set_minfilter(SamplerState.FT_linear)
        mode = GraphicsOutput.RTM_bind_or_copy
        output.add_render_texture(self.colour, mode, GraphicsOutput.RTP_color)  # type: ignore[arg-type]
        if self.depth:
            output.add_render_texture(self.depth, mode, GraphicsOutput.RTP_depth)  # type: ignore[arg-type]

    def copy_depth_to(self, other: "Buffer") -> None:
        """At the end of each frame in which this buffer is active."""
        mode, plane = GraphicsOutput.RTM_copy_texture, GraphicsOutput.RTP_depth
        self.output.add_render_texture(other.depth, mode, plane)  # type: ignore[arg-type]

    def region(self, sort: int, camera: "NodePath[Camera]", clear: bool = False) -> DisplayRegion:
        region = self.output.make_display_region()
        region.set_sort(sort)
        region.set_camera(camera)
        region.set_clear_color((0, 0, 0, 0))
        region.set_clear_color_active(clear)
        region.set_clear_depth_active(clear)
        return region

    def close(self) -> None:
        self.output.remove_all_display_regions()
        self.output.clear_render_textures()
        self.output.get_engine().remove_window(self.output)
        self.colour.release_all()
        if self.depth:
            self.depth.release_all()


class Cover:
    """A scene that fills its display region with a texture, or up to `parts` rectangles of it."""

    def __init__(self, texture: Texture, shader: Shader, parts: int = 1) -> None:
        lens = OrthographicLens()
        lens.set_film_size(2, 2)
        lens.set_near_far(-1, 1)
        root = NodePath("cover")
        self.camera = root.attach_new_node(Camera("cover", lens))
        self._quad = Quads(root, [upright((-1, -1, 1, 1))] * parts, texture)
        self.node = self._quad.node
        self.node.set_shader(shader)
        self.node.set_depth_test(False)
        self.node.set_depth_write(False)

    def crop(self, share: tuple[float, float], zoom: float) -> None:
        """Show this share of the texture, from its bottom left corner."""
        self._quad.vertices[0, :, UV] = ((CORNERS - 0.5) / zoom + 0.5) * share
        self._quad.upload()

    def confine(self, parts: Sequence[Sequence[int]], size: tuple[int, int]) -> None:
        """Each part is a left, bottom, right and top, in the pixels of a region of this size."""
        vertices = self._quad.vertices
        shares = np.zeros((len(vertices), 2, 2))
        shares[: len(parts)] = np.reshape(parts, (-1, 2, 2)) / size
        vertices[..., UV] = np.where(CORNERS, shares[:, 1:], shares[:, :1])
        vertices[..., 0:3:2] = 2 * vertices[..., UV] - 1
        self._quad.upload()
