"""The buffer that every tier draws the stage into, and its way to the window.

The window itself has no depth buffer. That keeps the copy to it on Mesa's fast path.
"""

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

from cloverpit.graphics import shaders
from cloverpit.graphics.mesh import CORNERS, UV, Quads, upright
from cloverpit.scene.masks import LIVE
from cloverpit.scene.pose import Pose, Size
from cloverpit.scene.renderers.shading import Eye
from cloverpit.scene.stage import Stage

# Decals lie on or just inside a cabinet's face, so only what is well in front of it hides them.
_DECAL_REACH = 1.16


class NoBufferError(RuntimeError):
    """The graphics driver would not make a buffer."""


class Buffer:
    """Colour and depth, which keep what was drawn until something clears it."""

    def __init__(self, window: GraphicsOutput, name: str, sort: int, size: Size) -> None:
        wanted = FrameBufferProperties()
        # "Any size" leaves the texture's format to the driver. Mesa then takes the window's.
        wanted.set_color_bits(1)
        wanted.set_alpha_bits(1)
        wanted.set_depth_bits(24)
        output = window.get_engine().make_output(
            window.get_pipe(),
            name,
            sort,
            wanted,
            WindowProperties(size=size),
            GraphicsPipe.BF_refuse_window | GraphicsPipe.BF_refuse_parasite,
            window.get_gsg(),
            window,
        )
        if output is None:
            raise NoBufferError(name)
        self.output: GraphicsOutput = output
        output.disable_clears()
        self.colour, self.depth = Texture(name), Texture(f"{name} depth")
        self.colour.set_wrap_u(SamplerState.WM_clamp)
        self.colour.set_wrap_v(SamplerState.WM_clamp)
        self.colour.set_minfilter(SamplerState.FT_linear)
        self.attach(self, GraphicsOutput.RTM_bind_or_copy)

    def attach(self, textures: "Buffer", mode: int) -> None:
        self.output.add_render_texture(textures.colour, mode, GraphicsOutput.RTP_color)  # type: ignore[arg-type]
        self.output.add_render_texture(textures.depth, mode, GraphicsOutput.RTP_depth)  # type: ignore[arg-type]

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
        self.depth.release_all()


class Cover:
    """A scene of one quad, which fills its display region with a texture."""

    def __init__(self, texture: Texture, shader: Shader) -> None:
        lens = OrthographicLens()
        lens.set_film_size(2, 2)
        lens.set_near_far(-1, 1)
        root = NodePath("cover")
        self.camera = root.attach_new_node(Camera("cover", lens))
        self._quad = Quads(root, upright((-1, -1, 1, 1)), texture)
        self.node = self._quad.node
        self.node.set_shader(shader)
        self.node.set_depth_test(False)
        self.node.set_depth_write(False)

    def crop(self, share: tuple[float, float], zoom: float) -> None:
        """Show this share of the texture, from its bottom left corner."""
        self._quad.vertices[0, :, UV] = ((CORNERS - 0.5) / zoom + 0.5) * share
        self._quad.upload()


class Viewport(Buffer):
    def __init__(self, stage: Stage, sort: int = 0) -> None:
        window = self._window = stage.window
        self.size = max(1, window.get_x_size()), max(1, window.get_y_size())
        super().__init__(window, "viewport", -1, self.size)
        self._decals = Eye(stage.decals, LIVE, _DECAL_REACH)
        # A shader that also set the alpha would have red and blue swapped by Mesa 22.3.
        self._cover = Cover(self.colour, shaders.untinted())
        self._on_window = window.make_display_region()
        self._on_window.set_sort(sort + 1)
        self._on_window.set_camera(self._cover.camera)
        self.region(10, self._decals.node)
        self._cropped = self.size, 1.0

    @property
    def fits_window(self) -> bool:
        return self.size == tuple(max(1, side) for side in self._window.get_size())

    def show(self, pose: Pose, scale: float = 1, zoom: float = 1) -> None:
        """With a `scale` under 1, fewer pixels are drawn and then enlarged."""
        self._decals.place(pose, self.size)
        width, height = self.size
        drawn = max(1, round(width * scale)), max(1, round(height * scale))
        if (drawn, zoom) == self._cropped:
            return
        self._cropped = drawn, zoom
        across, up = drawn[0] / width, drawn[1] / height
        for region in self.output.display_regions:
            if region != self.output.get_overlay_display_region():
                region.set_dimensions(0, across, 0, up)
        if drawn != self.size:  # filtering must not reach the stale texels beyond
            across, up = across - 0.5 / width, up - 0.5 / height
        self._cover.crop((across, up), zoom)

    def close(self) -> None:
        self._window.remove_display_region(self._on_window)
        self._decals.close()
        super().close()
