"""What each kind of surface is made of, on `medium` and `high`."""

from functools import cache
from itertools import product
from typing import NamedTuple

from panda3d.core import (
    Camera,
    ColorAttrib,
    Material,
    MaterialAttrib,
    RenderState,
    Shader,
    ShaderAttrib,
)

from cloverpit.graphics import pbr_shaders, shaders
from cloverpit.graphics.pbr_shaders import Paint
from cloverpit.scene.models import SHADING


class _Surface(NamedTuple):
    metallic: float
    roughness: float
    baked: float  # the share of its baked light that it keeps
    reflection: float  # the strength of its reflections and highlights


_SURFACES = {
    "matte": _Surface(0, 1, 1, 0),
    "wood": _Surface(0, 0.27, 0.95, 0.9),
    "enamel": _Surface(0, 0.2, 0.88, 1.8),
    "glass": _Surface(0, 0.1, 0.92, 2.4),
    "metal": _Surface(1, 0.22, 0.8, 1.2),
}
_PART = _Surface(0, 0.3, 0.95, 1.1)  # its model's own material replaces the first two
_PAINTS = {
    "": Paint.COLOURS,
    " picture": Paint.PICTURE,
    " picture detail": Paint.DETAILED_PICTURE,
}


def shade(camera: Camera, high: bool) -> list[Shader]:
    """Have this camera draw each node as its tag says. Returns the shaders that it may use."""
    states = {
        name + layers: _state(surface, paint, high)
        for (name, surface), (layers, paint) in product(_SURFACES.items(), _PAINTS.items())
    }
    states["matcap"] = _state(_PART, Paint.MATCAP, high)
    states["reel"] = RenderState.make(ShaderAttrib.make(shaders.reel()))
    camera.set_tag_state_key(SHADING)
    for tag, state in states.items():
        camera.set_tag_state(tag, state)
    return [state.get_attrib(ShaderAttrib).get_shader() for state in states.values()]  # type: ignore[attr-defined]


@cache
def _state(surface: _Surface, paint: Paint, high: bool) -> RenderState:
    material = Material()
    material.set_base_color((1, 1, 1, 1))
    material.metallic, material.roughness = surface.metallic, surface.roughness
    shader = ShaderAttrib.make(pbr_shaders.surface(paint, bool(surface.reflection), high))
    gloss = surface.baked, surface.reflection
    return RenderState.make(
        shader.set_shader_input("gloss", gloss),
        MaterialAttrib.make(material),
        ColorAttrib.make_vertex(),
    )
