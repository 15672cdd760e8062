"""The cameras that draw the stage, and the shader that each kind of node gets from them."""

from itertools import product

from panda3d.core import (
    BitMask32,
    Camera,
    ColorAttrib,
    LMatrix4f,
    NodePath,
    PerspectiveLens,
    RenderState,
    ScissorAttrib,
    Shader,
    ShaderAttrib,
    TransparencyAttrib,
)

from cloverpit.graphics import baked_shaders, shaders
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
        self._placed: object = None
        self._confined: object = None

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

    def confine(self, pixels: tuple[int, int, int, int]) -> None:
        """Once placed, draw only within a left, bottom, right and top. No pixel shifts by it."""
        if (pixels, self._placed) == self._confined:
            return
        self._confined = pixels, self._placed
        (x0, y0, x1, y1), (width, height) = pixels, self.lens.get_film_size()
        scissor = ScissorAttrib.make(x0 / width, x1 / width, y0 / height, y1 / height)
        part = PerspectiveLens()
        part.set_near_far(self.lens.get_near(), self.lens.get_far())
        part.set_film_size(x1 - x0 + 2, y1 - y0 + 2)
        part.set_focal_length(self.lens.get_focal_length())
        part.set_film_offset((x0 + x1 - width) / 2, (y0 + y1 - height) / 2)
        self.node.node().set_initial_state(RenderState.make(scissor))
        self.node.node().set_cull_bounds(part.make_bounds())

    def shade_baked(self) -> "Eye":
        """Draw baked models with their own light."""
        camera = self.node.node()
        camera.set_tag_state_key(SHADING)
        for (surface, shine), layers in product(_SHINE.items(), _LAYERS):
            shader = baked_shaders.baked(len(layers), bool(shine))
            attrib = ShaderAttrib.make(shader).set_shader_input("shine", shine)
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
