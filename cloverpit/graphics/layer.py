"""A layer: a scene that is painted in the order of its nodes."""

from panda3d.core import TransparencyAttrib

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
