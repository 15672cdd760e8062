"""The draw masks that say which cameras see a node."""

from panda3d.core import BitMask32

from cloverpit.graphics.mesh import Node

MOVING = BitMask32.bit(0)  # `low`, while the camera moves: everything, with reduced scenery
STILL = BitMask32.bit(1)  # what holds still, in full detail
LIVE = BitMask32.bit(2)  # what may move


def show_only_to(node: Node, cameras: BitMask32) -> None:
    node.show(MOVING | STILL | LIVE)
    node.hide((MOVING | STILL | LIVE) & ~cameras)
