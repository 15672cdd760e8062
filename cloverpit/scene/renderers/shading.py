"""The cameras that draw the stage, and the shader that each kind of node gets from them."""

from itertools import product

from panda3d.core import (
    BitMask32,
    Camera,
    ColorAttrib,
    LMatrix4f,
    LVecBase3f,
    NodePath,
    PerspectiveLens,
    PTA_LVecBase3f,
    RenderState,
    Shader,
    ShaderAttrib,
    TransparencyAttrib,
)

from cloverpit.graphics import baked_shaders, shaders
from cloverpit.graphics.confinement import Confinement
from cloverpit.graphics.mesh import Node
from cloverpit.scene.camera import FAR, NEAR
from cloverpit.scene.models import SHADING
from cloverpit.scene.pose import Pose, Size

# How much of the moving reflection each surface shows.
_SHINE = {"matte": 0.0, "wood": 0.12, "enamel": 0.3, "glass": 0.6, "metal": 1.0}
_LAYERS = ((), ("picture",), ("picture", "detail"))


class Eye:
    """A camera node. With `reach` over 1, what it draws hides as if it were that much nearer."""

    def __init__(self, root: Node, mask: BitMask32, reach: float = 1) -> None:
        self.lens = PerspectiveLens()
        self.lens.set_near_far(NEAR * reach, FAR * reach)
        self.node: NodePath[Camera] = root.attach_new_node(Camera("eye", self.lens))
        self.node.node().set_camera_mask(mask)
        self.confinement = Confinement(self.node.node())
        self._placed: object = None

    def place(self, pose: Pose, size: Size, jitter: tuple[float, float] = (0, 0)) -> None:
        """`jitter` is in pixels."""
        if (pose, size, jitter) == self._placed:
            return
        self._placed = pose, size, jitter
        self.node.set_pos_hpr(pose.eye, (pose.heading, pose.pitch, 0))
        self.lens.set_film_size(*size)
        self.lens.set_focal_length(pose.focal_length(size))
        self.lens.set_film_offset(*jitter)

    @property
    def projection(self) -> LMatrix4f:
        """From the root's coordinates to clip space."""
        view = self.node.get_transform().get_inverse().get_mat()
        return view * self.lens.get_projection_mat()

    def shade_baked(self, room_light: PTA_LVecBase3f | None = None) -> "Eye":
        """Draw baked models with their own light, and the room's times `room_light`."""
        camera = self.node.node()
        camera.set_tag_state_key(SHADING)
        for (surface, shine), layers in product(_SHINE.items(), _LAYERS):
            shader = baked_shaders.baked(len(layers), bool(shine))
            attrib = ShaderAttrib.make(shader).set_shader_inputs(
                shine=shine, room_light=room_light or LVecBase3f(1)
            )
            state = RenderState.make(attrib, ColorAttrib.make_vertex())
            camera.set_tag_state(" ".join([surface, *layers]), state)
        camera.set_tag_state("reel", RenderState.make(ShaderAttrib.make(shaders.reel())))
        edges = TransparencyAttrib.make(TransparencyAttrib.M_alpha)
        camera.set_tag_state("matcap", RenderState.make(ShaderAttrib.make(shaders.matcap()), edges))
        return self

    def close(self) -> None:
        self.node.remove_node()


def baked_shaders_in_use() -> list[Shader]:
    return [baked_shaders.baked(2, False), baked_shaders.baked(1, True)]
