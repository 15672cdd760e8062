"""Glow: what shines is shrunk in steps, blurred back up, and added to the picture."""

from contextlib import ExitStack
from typing import NamedTuple

from panda3d.core import GraphicsOutput, Shader, Texture

from cloverpit.graphics import bloom_shaders
from cloverpit.graphics.buffers import Buffer
from cloverpit.graphics.cover import Cover
from cloverpit.scene.pose import Size, scaled_to_rows
from cloverpit.scene.renderers.viewport import Viewport

_ROWS = 360  # of the first step, in any window, so that a halo keeps its size on the cabinet


class Glow(NamedTuple):
    halvings: int  # each doubles the widest halo
    spread: float  # the share of each step's light that is passed on to wider ones
    strength: float
    glints: float = 0  # the strength of the stars on bulbs and highlights


class Bloom:
    def __init__(
        self, window: GraphicsOutput, viewport: Viewport, glow: Glow, undo: ExitStack
    ) -> None:
        """`undo` closes its buffers."""
        self._window = window
        self._undo = undo
        self._sort = viewport.output.get_sort()
        self.shaders = [bloom_shaders.finish()]

        sizes = [scaled_to_rows(viewport.size, _ROWS >> step) for step in range(glow.halvings + 1)]
        texels = [(1.2 / width, 1.2 / height) for width, height in sizes]
        steps = [self._pass(bloom_shaders.glowing(), viewport.colour, sizes[0])]
        for smaller, texel in zip(sizes[1:], texels, strict=False):
            steps.append(self._pass(bloom_shaders.blur(), steps[-1], smaller, texel=texel))
        halo = steps[-1]
        for step in reversed(range(glow.halvings)):
            inputs = {"texel": texels[step + 1], "finer": steps[step], "spread": glow.spread}
            halo = self._pass(bloom_shaders.widen(), halo, sizes[step], **inputs)
        if glow.glints:
            points = self._pass(bloom_shaders.points(), steps[0], sizes[0], surround=steps[2])
            inputs = {"texel": texels[0], "halo": halo, "glints": glow.glints}
            halo = self._pass(bloom_shaders.stars(), points, sizes[0], **inputs)
        viewport.cover.node.set_shader(bloom_shaders.finish())
        viewport.cover.node.set_shader_inputs(halo=halo, glow=glow.strength)

    def _pass(self, shader: Shader, source: Texture, size: Size, **inputs: object) -> Texture:
        self._sort += 1
        buffer = Buffer(self._window, "bloom", self._sort, size, depth=False)
        self._undo.callback(buffer.close)
        cover = Cover(source, shader)
        cover.node.set_shader_inputs(**inputs)
        buffer.region(0, cover.camera)
        self.shaders.append(shader)
        return buffer.colour
