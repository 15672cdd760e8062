"""The renderer for `medium` and `high`: the full models, with live light over their baked light."""

from contextlib import ExitStack, closing
from functools import cache

from panda3d.core import (
    AntialiasAttrib,
    ColorWriteAttrib,
    LVecBase2f,
    LVecBase3f,
    NodePath,
    PTA_LVecBase2f,
    PTA_LVecBase3f,
    RenderState,
    SamplerState,
    Shader,
    StringStream,
    Texture,
)
from simplepbr.textures import textures as simplepbr_textures

from cloverpit.graphics import pbr_shaders, shaders
from cloverpit.scene.masks import LIVE, STILL
from cloverpit.scene.renderers import surfaces
from cloverpit.scene.renderers.backdrop import Backdrop
from cloverpit.scene.renderers.bloom import Bloom, Glow
from cloverpit.scene.renderers.environment import LEVELS, environment
from cloverpit.scene.renderers.lights import Lights
from cloverpit.scene.renderers.quality import Tier
from cloverpit.scene.renderers.shading import Eye
from cloverpit.scene.renderers.shadows import Shadows
from cloverpit.scene.renderers.viewport import Viewport
from cloverpit.scene.stage import Stage

_ORDER = -20  # of the viewport among the buffers, with room for the bloom's before the window
_SAMPLES = {Tier.MEDIUM: 4, Tier.HIGH: 8}
_GLOWS = {
    Tier.MEDIUM: Glow(halvings=3, spread=0.7, strength=1.2),
    Tier.HIGH: Glow(halvings=5, spread=0.78, strength=1.8, glints=3),
}


class PbrRenderer:
    def __init__(self, stage: Stage, tier: Tier) -> None:
        self._stage = stage
        high = tier is Tier.HIGH
        with ExitStack() as undo:  # a buffer may fail when others have been made
            viewport = Viewport(stage, order=_ORDER, samples=_SAMPLES[tier])
            self._viewport = undo.enter_context(closing(viewport))
            self._eye = undo.enter_context(closing(Eye(stage.root, STILL | LIVE)))
            self._lights = undo.enter_context(closing(Lights(stage)))
            self._shadows = Shadows(stage, self._lights, _ORDER - 4, undo) if high else None
            self._backdrop = Backdrop(stage, viewport.size, _ORDER - 3, undo) if high else None
            bloom = Bloom(stage.window, viewport, _GLOWS[tier], undo)
            self._undo = undo.pop_all()

        self._shaders = [*bloom.shaders, shaders.pane()]
        self._eye_at, self._rig = PTA_LVecBase3f.empty_array(1), PTA_LVecBase2f.empty_array(1)
        if self._shadows and self._backdrop:
            self._shaders.append(pbr_shaders.shadow_caster())
            self._shade(self._eye, high=True, **self._shadows.inputs, **self._backdrop.inputs)
            self._shade(
                self._backdrop.eye, high=True, **self._shadows.inputs, **self._backdrop.own_inputs
            )
        else:
            self._shade(self._eye, high=False)
        viewport.region(0, self._eye.node, clear=True)
        decals = viewport.decals.node.node()
        decals.set_camera_mask(STILL | LIVE)  # which adds the panes of glass
        no_alpha = ColorWriteAttrib.make(ColorWriteAttrib.C_rgb)  # it says what glows
        decals.set_initial_state(RenderState.make(no_alpha))

    def _shade(self, eye: Eye, *, high: bool, **inputs: object) -> None:
        """The state is the camera's, so that the stage keeps nothing of this tier."""
        holder = NodePath("state")
        holder.set_attrib(self._lights.attrib)
        holder.set_antialias(AntialiasAttrib.M_multisample)
        holder.set_shader_inputs(
            rig=self._rig,
            camera_world_position=self._eye_at,
            filtered_env_map=environment(),
            max_reflection_lod=float(LEVELS - 1),
            sh_coeffs=[LVecBase3f(0)] * 9,  # diffuse light from the room is baked
            brdf_lut=_brdf_table(),
            **inputs,
        )
        eye.node.node().set_initial_state(holder.get_state())
        self._shaders += surfaces.shade(eye.node.node(), high)

    @property
    def fits_window(self) -> bool:
        return self._viewport.fits_window

    def shaders(self) -> list[Shader]:
        return self._shaders

    def draw(self, dt: float, at_once: bool = False) -> bool:
        stage, pose = self._stage, self._stage.camera.zoomed
        loaded = stage.scenery.detail([model.name for model in stage.scenery], wait=at_once)
        for model in stage.scenery:
            model.node.set_color_scale(*stage.light_on(model.name), 1)
        self._lights.update(dt, at_once)
        if self._shadows:
            self._shadows.update()
        if self._backdrop:
            self._backdrop.update(dt, at_once)
        reflected = 0.55 + 0.45 * stage.light["room"][1] ** 2
        self._rig[0] = LVecBase2f(reflected, self._lights.level)
        self._eye_at[0] = LVecBase3f(*pose.eye)
        self._eye.place(pose, self._viewport.size)
        self._viewport.show(pose)
        changing = self._lights.fading or (self._backdrop and self._backdrop.focusing)
        return loaded and not changing

    def close(self) -> None:
        self._undo.close()


@cache
def _brdf_table() -> Texture:
    table = Texture.make_from_txo(StringStream(simplepbr_textures["brdf_lut.txo"]), "brdf_lut.txo")
    table.wrap_u = table.wrap_v = SamplerState.WM_clamp
    table.minfilter = table.magfilter = SamplerState.FT_linear
    return table
