"""What the benchmark compares with: the full models through plain simplepbr, with two lights."""

import simplepbr
from direct.task.Task import TaskManager
from panda3d.core import PointLight, RenderState, Shader, TextureAttrib

from cloverpit.scene.masks import LIVE, STILL
from cloverpit.scene.renderers.shading import Eye
from cloverpit.scene.renderers.viewport import Viewport
from cloverpit.scene.stage import Stage

_LIGHTS = (
    ((-1.5, 0.5, 1.3), (1.3, 1.15, 0.9, 1)),
    ((2, 0.5, 0), (0.3, 0.35, 0.4, 1)),
)  # by the eye


class BaselineRenderer:
    def __init__(self, stage: Stage, tasks: TaskManager) -> None:
        self._stage = stage
        self._tasks = tasks
        self._viewport = Viewport(stage)
        self._plain = stage.root.get_state()
        self._revision = -1
        self._eye = Eye(stage.root, STILL | LIVE)
        self._viewport.region(0, self._eye.node, clear=True)
        for place, colour in _LIGHTS:
            light = self._eye.node.attach_new_node(PointLight("light"))
            light.node().set_color(colour)
            light.set_pos(place)
            stage.root.set_light(light)
        self._pipeline = simplepbr.init(
            render_node=stage.root,
            window=self._viewport.output,
            camera_node=self._eye.node,
            taskmgr=tasks,
            max_lights=len(_LIGHTS),
            enable_shadows=False,
            msaa_samples=0,
            use_hardware_skinning=False,
        )
        # Its task sets this too, but a frame may be drawn first.
        stage.root.set_shader_input("camera_world_position", stage.camera.pose.eye)

    @property
    def fits_window(self) -> bool:
        return self._viewport.fits_window

    def shaders(self) -> list[Shader]:
        return [self._stage.root.get_shader()]

    def draw(self, dt: float, at_once: bool = False) -> bool:
        stage = self._stage
        stage.scenery.detail([model.name for model in stage.scenery], wait=True)
        if self._revision != stage.scenery.revision:
            self._revision = stage.scenery.revision
            self._show_pictures()
        self._eye.place(stage.camera.zoomed, self._viewport.size)
        self._viewport.show(stage.camera.zoomed)
        return True

    def _show_pictures(self) -> None:
        """They are shader inputs, and simplepbr reads only textures."""
        camera = self._eye.node.node()
        camera.set_tag_state_key("picture")
        for mesh in self._stage.root.find_all_matches("**/=picture"):
            picture = TextureAttrib.make(mesh.get_shader_input("picture").get_texture())
            camera.set_tag_state(mesh.get_tag("picture"), RenderState.make(picture))

    def close(self) -> None:
        # simplepbr has no way to be turned off, so its task and buffers are undone here.
        self._tasks.remove("simplepbr update")
        self._pipeline._filtermgr.cleanup()
        self._pipeline._filtermgr.ignore_all()
        self._stage.root.set_state(self._plain)
        self._eye.close()
        self._viewport.close()
