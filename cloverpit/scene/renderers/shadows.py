"""The shadows that cabinets and their moving parts cast from the key light."""

from contextlib import ExitStack, closing
from typing import cast

from panda3d.core import (
    ColorWriteAttrib,
    LMatrix4f,
    PTA_LMatrix4f,
    RenderState,
    SamplerState,
    ShaderAttrib,
    Texture,
)

from cloverpit.graphics import pbr_shaders
from cloverpit.graphics.buffers import Buffer
from cloverpit.scene.masks import LIVE, STILL
from cloverpit.scene.renderers.lights import Lights
from cloverpit.scene.renderers.shading import Eye
from cloverpit.scene.stage import Stage

_SIDE = 2000
_AIM = (0.1, 0, 1.2)  # from the stand's pivot
_TO_TEXTURE = LMatrix4f.scale_mat(0.5) * LMatrix4f.translate_mat(0.5, 0.5, 0.5)


class Shadows:
    def __init__(self, stage: Stage, lights: Lights, sort: int, undo: ExitStack) -> None:
        """`undo` closes its buffer."""
        self._root = stage.root
        buffer = undo.enter_context(closing(Buffer(stage.window, "shadows", sort, (_SIDE, _SIDE))))
        self._eye = eye = undo.enter_context(closing(Eye(lights.key, STILL | LIVE)))
        eye.lens.set_fov(84, 84)
        eye.lens.set_near_far(1, 12)
        eye.node.look_at(lights.node, _AIM)
        no_colour = ColorWriteAttrib.make(ColorWriteAttrib.C_off)
        caster = ShaderAttrib.make(pbr_shaders.shadow_caster(), 1)
        eye.node.node().set_initial_state(RenderState.make(caster, no_colour))
        buffer.region(0, eye.node, clear=True)

        depth = cast(Texture, buffer.depth)
        depth.set_minfilter(SamplerState.FT_shadow)
        depth.set_magfilter(SamplerState.FT_shadow)
        self._matrix = PTA_LMatrix4f.empty_array(1)
        self.inputs = {"shadow_map": depth, "to_shadow_map": self._matrix}

    def update(self) -> None:
        seen = self._root.get_mat(self._eye.node) * self._eye.lens.get_projection_mat()
        self._matrix[0] = seen * _TO_TEXTURE
