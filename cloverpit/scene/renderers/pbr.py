"""The renderer for `medium` and `high`: the models themselves, lit through simplepbr."""

from typing import cast

import simplepbr
from direct.task.Task import TaskManager
from panda3d.core import PointLight, Shader, ShaderAttrib, Spotlight, TexturePool

from cloverpit.graphics import shaders, textures
from cloverpit.graphics.mesh import Node
from cloverpit.scene.renderers.baked import CABINET_GAMMA, ROOM_GAMMA, BakedModel
from cloverpit.scene.renderers.bloom import add_bloom
from cloverpit.scene.renderers.quality import Tier
from cloverpit.scene.stage import Stage


class PbrRenderer:
    def __init__(self, stage: Stage, tier: Tier, tasks: TaskManager) -> None:
        self._stage = stage
        self._tasks = tasks
        high = tier is Tier.HIGH
        self._root = stage.root.attach_new_node("models")
        self._room = [BakedModel(self._root, name) for name in ("room", "near")]
        self._cabinets: dict[str, BakedModel] = {}  # each is read when it first comes into view

        self._lights = self._root.attach_new_node("lights")  # they go from cabinet to cabinet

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
        stage.tone_mapped = True
        # simplepbr's task sets this, but the warm-up draws before any task has run.
        stage.root.set_shader_input("camera_world_position", stage.camera.eye)
        final = self._pipeline._post_process_quad
        self._shaders = [stage.root.get_shader(), final.get_shader(), shaders.reel()]
        if high:
            add_bloom(self._pipeline._filtermgr, final.get_shader_input("tex").get_texture(), final)
            self._shaders += [shaders.bright_parts(), shaders.blur()]

    def _key_light(self, shadows: bool = False) -> Node:
        light = Spotlight("key")
        light.set_color((1.3, 1.15, 0.9, 1))
        light.get_lens().set_fov(70)
        light.get_lens().set_near_far(1, 8)
        light.set_shadow_caster(shadows, 2048, 2048)
        node = self._lights.attach_new_node(light)
        node.set_pos(-1.3, -1.9, 2.9)
        node.look_at(0.3, 0.2, 1.2)
        return node

    def _fill_light(self) -> Node:
        light = PointLight("fill")
        light.set_color((0.3, 0.35, 0.4, 1))
        node = self._lights.attach_new_node(light)
        node.set_pos(2.2, -2.0, 1.6)
        return node

    def shaders(self) -> list[Shader]:
        return self._shaders

    def update(self) -> None:
        stage = self._stage
        self._lights.set_x(stage.camera.eye_x)
        for model in self._room:
            model.relight(stage.light["room"], ROOM_GAMMA)
        for name, plate in stage.layout.plates.items():
            if name in stage.unseen:
                if name in self._cabinets:
                    self._cabinets[name].node.hide()
            elif not plate.depth:
                if name not in self._cabinets:
                    self._cabinets[name] = BakedModel(self._root, name)
                self._cabinets[name].node.show()
                self._cabinets[name].paint(plate, stage.repaints.get(name))
                self._cabinets[name].relight(stage.light[name], CABINET_GAMMA)

    def close(self) -> None:
        # simplepbr has no way to be turned off, so its task and buffers are undone here.
        self._tasks.remove("simplepbr update")
        self._pipeline._filtermgr.cleanup()
        self._pipeline._filtermgr.ignore_all()
        for light in self._root.find_all_matches("**/+Spotlight"):
            cast(Spotlight, light.node()).set_shadow_caster(False)
        root = self._stage.root
        root.clear_light()
        root.clear_attrib(ShaderAttrib)
        root.clear_antialias()
        self._root.remove_node()
        self._room.clear()
        self._cabinets.clear()
        TexturePool.release_all_textures()
