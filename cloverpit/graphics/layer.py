"""A scene that is painted over the window in the order of its nodes."""

from panda3d.core import Camera, GraphicsOutput, Lens, NodePath, TransparencyAttrib

from cloverpit.graphics import shaders
from cloverpit.graphics.mesh import Node


def paint_in_order(root: Node) -> Node:
    root.set_shader(shaders.flat())
    root.set_depth_test(False)
    root.set_depth_write(False)
    root.set_two_sided(True)
    root.set_transparency(TransparencyAttrib.M_alpha)
    root.set_bin("unsorted", 0)
    return root


class Layer:
    def __init__(self, window: GraphicsOutput, name: str, sort: int, lens: Lens) -> None:
        self.root: Node = paint_in_order(NodePath(name))
        self.camera = self.root.attach_new_node(Camera(name, lens))
        self.region = region = window.make_display_region()
        region.set_sort(sort)
        region.set_camera(self.camera)
