"""The stage: the nodes that cabinets hang their parts on, whichever look draws them."""

from collections import defaultdict
from typing import NamedTuple, TypeAlias

from panda3d.core import Camera as CameraNode
from panda3d.core import GraphicsOutput, NodePath

from cloverpit.graphics.layer import Layer
from cloverpit.graphics.mesh import Node, brighten
from cloverpit.scene.camera import Camera
from cloverpit.scene.layout import Layout
from cloverpit.scene.motion import Comfort, approach
from cloverpit.scene.physics import Physics

Light: TypeAlias = tuple[float, float, float]


class Piece(NamedTuple):
    """The live parts of one modelled thing, in the order that they are drawn."""

    inside: Node  # seen through its openings
    solids: Node  # lit parts in front of it
    decals: Node  # print and light, painted over the finished picture


class Stage:
    def __init__(self, window: GraphicsOutput, layout: Layout, sort: int = 0) -> None:
        self.window = window
        self.layout = layout
        self.comfort = Comfort()
        self.camera = Camera(self.comfort)
        self.physics = Physics()
        self.root: Node = NodePath("stage")
        self.eye = self.root.attach_new_node(CameraNode("eye", self.camera.lens))
        self.region = window.make_display_region()
        self.region.set_sort(sort + 1)
        self.region.set_camera(self.eye)
        self.overlay = Layer(window, "decals", sort + 5, self.camera.lens)
        self.pieces: dict[str, Piece] = {}
        # Red, green and blue factors on the baked light of "room" and of each piece.
        self.light: defaultdict[str, Light] = defaultdict(lambda: (1.0, 1.0, 1.0))

    def piece(self, name: str) -> Piece:
        if name not in self.pieces:
            roots = (self.root, self.root, self.overlay.root)
            self.pieces[name] = Piece(*(root.attach_new_node(name) for root in roots))
        return self.pieces[name]

    def move_camera(self, dt: float, speed: float = 1) -> None:
        self.camera.update(dt, speed)
        self.eye.set_pos(self.camera.eye)
        self.overlay.camera.set_pos(self.camera.eye)

    def dim(self, name: str, level: float, dt: float) -> None:
        """Fade a piece toward `level`, which takes the eye off it."""
        now = self.light[name][0]
        if now != level:
            now = approach(now, level, 6, dt)
            self.light[name] = (now, now, now)
            for node in self.piece(name):
                brighten(node, now)
