"""Glow for `high`: what is brighter than white, blurred and added back. simplepbr has none."""

from direct.filter.FilterManager import FilterManager
from panda3d.core import CardMaker, SamplerState, Shader, Texture

from cloverpit.graphics import shaders
from cloverpit.graphics.mesh import Node, add_light

_SHRINK = 4
# Each pass's step, as shares of the picture's width and height.
_BLURS = ((0.002, 0.0), (0.0, 0.0035), (0.006, 0.0), (0.0, 0.0105))
_STRENGTH = 0.65


def add_bloom(filters: FilterManager, scene: Texture, final_quad: Node) -> None:
    """Its buffers belong to `filters`, and go when that is cleaned up."""
    source = _pass(filters, shaders.bright_parts(), scene, (0, 0))
    for step in _BLURS:
        source = _pass(filters, shaders.blur(), source, step)
    card = CardMaker("bloom")
    card.set_frame_fullscreen_quad()
    glow = add_light(final_quad.attach_new_node(card.generate()))
    glow.set_shader(shaders.flat(), 1)
    glow.set_texture(source, 1)
    glow.set_color(1, 1, 1, _STRENGTH, 1)
    glow.set_bin("fixed", 1)


def _pass(
    filters: FilterManager, shader: Shader, source: Texture, step: tuple[float, float]
) -> Texture:
    result = Texture("bloom")
    result.set_wrap_u(SamplerState.WM_clamp)
    result.set_wrap_v(SamplerState.WM_clamp)
    quad = filters.renderQuadInto("bloom", div=_SHRINK, colortex=result)
    if quad is None:
        raise RuntimeError("no buffer for the bloom")
    quad.set_shader(shader)
    quad.set_shader_inputs(source=source, stride=step)
    return result
