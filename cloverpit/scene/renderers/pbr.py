"""The renderer for `medium` and `high`: the full models, lit through simplepbr."""

import simplepbr
from direct.task.Task import TaskManager
from panda3d.core import Shader, ShaderAttrib

from cloverpit.graphics import shaders, textures
from cloverpit.scene.masks import LIVE, STILL
from cloverpit.scene.renderers.quality import Tier
from cloverpit.scene.renderers.shading import Eye, baked_shaders_in_use
from cloverpit.scene.renderers.viewport import Viewport
from cloverpit.scene.stage import Stage


class PbrRenderer:
    def __init__(self, stage: Stage, tier: Tier, tasks: TaskManager) -> None:
        self._stage = stage
        self._tasks = tasks
        self._viewport = Viewport(stage)
        self._eye = Eye(stage.root, STILL | LIVE).shade_baked(tone_mapped=True)
        self._viewport.region(0, self._eye.node, clear=True)
        environment = textures.asset("textures", "env", "room.env")
        self._pipeline = simplepbr.init(
            render_node=stage.root,
            window=self._viewport.output,
            camera_node=self._eye.node,
            taskmgr=tasks,
            max_lights=1,
            enable_shadows=False,
            msaa_samples=4 if tier is Tier.HIGH else 0,
            use_hardware_skinning=False,
            env_map=simplepbr.EnvMap.from_file_path(environment),
        )
        stage.root.set_shader_inputs(tone_mapped=1.0, camera_world_position=stage.camera.pose.eye)

    @property
    def fits_window(self) -> bool:
        return self._viewport.fits_window

    def shaders(self) -> list[Shader]:
        return [self._stage.root.get_shader(), shaders.reel(), *baked_shaders_in_use(True)]

    def draw(self, dt: float, at_once: bool = False) -> bool:
        stage = self._stage
        stage.scenery.detail([model.name for model in stage.scenery], wait=at_once)
        for model in stage.scenery:
            model.node.set_color_scale(*stage.light_on(model.name), 1)
        self._eye.place(stage.camera.zoomed, self._viewport.size)
        self._viewport.show(stage.camera.zoomed)
        return not any(model.loading for model in stage.scenery)

    def close(self) -> None:
        # simplepbr has no way to be turned off, so its task and buffers are undone here.
        self._tasks.remove("simplepbr update")
        self._pipeline._filtermgr.cleanup()
        self._pipeline._filtermgr.ignore_all()
        self._stage.root.clear_attrib(ShaderAttrib)
        self._stage.root.set_shader_input("is_room", 0.0)
        self._stage.root.clear_antialias()
        self._eye.close()
        self._viewport.close()
