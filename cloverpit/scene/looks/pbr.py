"""The `medium` and `high` looks: the models themselves, lit through simplepbr."""

import simplepbr
from direct.task.Task import TaskManager
from panda3d.core import PointLight, Shader, ShaderAttrib, Spotlight

from cloverpit.graphics import shaders, textures
from cloverpit.graphics.mesh import Node, add_light, sprite
from cloverpit.scene.looks.quality import Tier
from cloverpit.scene.models import load_model
from cloverpit.scene.stage import Stage


class PbrLook:
    def __init__(self, stage: Stage, tier: Tier, tasks: TaskManager) -> None:
        self._stage = stage
        self._tasks = tasks
        high = tier is Tier.HIGH
        self._root = stage.root.attach_new_node("models")
        for name in ("room", "near", "pit", "store"):
            load_model(name).reparent_to(self._root)
        self._halos = stage.overlay.root.attach_new_node("halos", sort=-1)

        # simplepbr's shadows crash Mesa's shader compiler with more than one light.
        lights = (
            [self._key_light(shadows=high)] if high else [self._key_light(), self._fill_light()]
        )
        for light in lights:
            stage.root.set_light(light)
        environment = textures.asset("textures", "env", "room.env")
        self._pipeline = simplepbr.init(
            render_node=stage.root,
            window=stage.window,
            camera_node=stage.eye,
            taskmgr=tasks,
            max_lights=len(lights),
            enable_shadows=high,
            msaa_samples=4 if high else 0,
            use_occlusion_maps=tier is not Tier.BASELINE,
            use_hardware_skinning=False,
            env_map=None if tier is Tier.BASELINE else simplepbr.EnvMap.from_file_path(environment),
        )
        stage.root.set_shader_input("tone_mapped", 1.0)
        if high:
            for glow in stage.layout.glows:
                colour = (*glow.colour, 0.35)
                add_light(sprite(self._halos, textures.glow(), glow.at, 4 * glow.radius, colour))

    def _key_light(self, shadows: bool = False) -> Node:
        light = Spotlight("key")
        light.set_color((1.6, 1.35, 1.0, 1))
        light.get_lens().set_fov(70)
        light.get_lens().set_near_far(1, 8)
        light.set_shadow_caster(shadows, 2048, 2048)
        node = self._root.attach_new_node(light)
        node.set_pos(-0.9, -2.2, 2.9)
        node.look_at(0.3, 0.2, 1.2)
        return node

    def _fill_light(self) -> Node:
        light = PointLight("fill")
        light.set_color((0.3, 0.35, 0.4, 1))
        node = self._root.attach_new_node(light)
        node.set_pos(2.2, -2.0, 1.6)
        return node

    def shaders(self) -> list[Shader]:
        return [
            self._stage.root.get_shader(),
            self._pipeline._post_process_quad.get_shader(),
            shaders.drum(),
        ]

    def update(self) -> None:
        self._root.set_color_scale(*self._stage.room_light, 1)

    def close(self) -> None:
        # simplepbr has no way to be turned off, so its task and buffers are undone here.
        self._tasks.remove("simplepbr update")
        self._pipeline._filtermgr.cleanup()
        self._pipeline._filtermgr.ignore_all()
        root = self._stage.root
        root.clear_light()
        root.clear_attrib(ShaderAttrib)
        root.clear_antialias()
        self._root.remove_node()
        self._halos.remove_node()
