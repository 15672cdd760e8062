"""Offscreen buffers, and the quad that shows what is in one."""

from functools import cache

import numpy as np
from numpy.typing import NDArray
from panda3d.core import (
    Camera,
    DepthTestAttrib,
    DisplayRegion,
    FrameBufferProperties,
    GraphicsOutput,
    GraphicsPipe,
    NodePath,
    OmniBoundingVolume,
    OrthographicLens,
    SamplerState,
    ScissorAttrib,
    Shader,
    Texture,
    WindowProperties,
)

from cloverpit.graphics.mesh import CORNERS, UV, VERTEX_SIZE, Quads, set_shown, upright
from cloverpit.graphics.tiles import ALL, COLUMNS, ROWS, Block, Tiles, blocks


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
        self.output.remove_all_display_regions()
        self.output.clear_render_textures()
        self.output.get_engine().remove_window(self.output)
        self.colour.release_all()
        if self.depth:
            self.depth.release_all()


class Cover:
    """A scene that fills its display region with a texture, or only some of its tiles."""

    def __init__(
        self, texture: Texture, shader: Shader, size: tuple[int, int] | None = None
    ) -> None:
        """Give a `size` that the texture and the region both have, to copy it texel for texel."""
        lens = OrthographicLens()
        lens.set_film_size(2, 2)
        lens.set_near_far(-1, 1)
        root = NodePath("cover")
        self.camera = root.attach_new_node(Camera("cover", lens))
        self._quads = Quads(root, upright((-1, -1, 1, 1)), texture)
        self._texture = texture
        self._size = size
        self._tiles = ALL
        self._crop: tuple[tuple[float, float], float] = (1, 1), 1
        self.node = self._quads.node
        self.node.node().set_bounds(OmniBoundingVolume())
        self.node.node().set_final(True)
        self.node.set_shader(shader)
        self.node.set_depth_test(False)
        self.node.set_depth_write(False)
        self.crop((1, 1), 1)

    def write_depth(self) -> None:
        self.node.set_attrib(DepthTestAttrib.make(DepthTestAttrib.M_always))
        self.node.set_depth_write(True)

    def crop(self, share: tuple[float, float], zoom: float) -> None:
        """Show this share of the texture, from its bottom left corner."""
        self._crop = share, zoom
        if self._size:
            exact = self._crop == ((1, 1), 1)
            self.node.set_texture(self._texture, sampler(smooth=not exact))
        self._build()

    def confine(self, tiles: Tiles) -> None:
        if tiles != self._tiles:
            self._tiles = tiles
            self._build()

    def _build(self) -> None:
        set_shown(self.node, self._tiles)
        if not self._tiles:
            return
        places, (share, zoom) = _corners(self._tiles, self._size or (COLUMNS, ROWS)), self._crop
        vertices = self._quads.vertices = np.ones((len(places), 4, VERTEX_SIZE), np.float32)
        vertices[..., 0:3:2] = 2 * places - 1
        vertices[..., 1] = 0
        vertices[..., UV] = ((places - 0.5) / zoom + 0.5) * share
        self._quads.upload()


def _corners(tiles: Tiles, size: tuple[int, int]) -> NDArray[np.float64]:
    """Of each of their blocks, as shares of the picture's width and height."""
    edges = np.reshape([block.pixels(size) for block in blocks(tiles)], (-1, 2, 2)) / size
    return np.asarray(np.where(CORNERS, edges[:, 1:], edges[:, :1]))


@cache
def sampler(smooth: bool) -> SamplerState:
    state = SamplerState()
    state.wrap_u = state.wrap_v = SamplerState.WM_clamp
    state.minfilter = state.magfilter = (
        SamplerState.FT_linear if smooth else SamplerState.FT_nearest
    )
    return state


def confine_camera(camera: Camera, block: Block, size: tuple[int, int]) -> None:
    """Have it draw only this block of a picture of this size. No pixel shifts by it."""
    (x0, y0, x1, y1), (width, height) = block.pixels(size), size
    scissor = ScissorAttrib.make(x0 / width, x1 / width, y0 / height, y1 / height)
    camera.set_initial_state(camera.get_initial_state().set_attrib(scissor))
    lens = camera.get_lens()
    part, (across, up), (x, y) = lens.make_copy(), lens.get_film_size(), lens.get_film_offset()
    part.set_film_size((x1 - x0 + 2) / width * across, (y1 - y0 + 2) / height * up)
    part.set_focal_length(lens.get_focal_length())
    part.set_film_offset(
        x + ((x0 + x1) / width - 1) * across / 2, y + ((y0 + y1) / height - 1) * up / 2
    )
    camera.set_cull_bounds(part.make_bounds())
