"""The stage: the scene graph that holds the cabinets' parts, whichever renderer draws it."""

from collections import defaultdict
from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from panda3d.core import Camera as CameraNode
from panda3d.core import GraphicsOutput, GraphicsWindow, NodePath, Texture

from cloverpit.graphics.layer import Layer
from cloverpit.graphics.mesh import Node, brighten, set_shown
from cloverpit.graphics.recolour import Repaint
from cloverpit.graphics.text import Typesetter
from cloverpit.scene.camera import Camera
from cloverpit.scene.layout import Layout
from cloverpit.scene.motion import Accessibility, approach

Light: TypeAlias = tuple[float, float, float]
ASLEEP = 0.2  # the light of a cabinet that is switched off; its decals are hidden
# A cabinet's text is rasterised once for each window size, for a shot of middling distance.
_TEXT_DENSITY_SHARE = 0.78
_CLOSE_UP = (1.52, 1.59)  # metres across and down, in a typical shot of a cabinet


class Piece(NamedTuple):
    """The nodes for the moving parts of one cabinet or other model, in drawing order."""

    inside: Node  # seen through its openings
    solids: Node  # lit parts in front of it
    decals: Node  # text and glows, painted over the finished picture

    def share(self) -> "Piece":
        """A child piece, for one of several games that use the same cabinet."""
        return Piece(*(node.attach_new_node("share") for node in self))

    def take_over(self) -> None:
        """Show this game's share of the cabinet, and hide the other games'."""
        for node in self:
            for other in node.get_parent().find_all_matches("share"):
                other.hide()
            node.show()


class Stage:
    def __init__(self, window: GraphicsOutput, layout: Layout, sort: int = 0) -> None:
        self.window = window
        self.layout = layout
        self.accessibility = Accessibility()
        self.camera = Camera(self.accessibility)
        # A window reads its input just after each new frame goes up, so the presses that it
        # reports were made while the frame before was showing.
        self.frame_behind = isinstance(window, GraphicsWindow)
        self.revision = 0  # goes up when the renderer must set up the live parts again
        self.repaints: dict[str, Repaint] = {}  # the finishes in use, by piece
        self.unseen: set[str] = set()  # pieces that are out of the picture, or quite dark
        self.followers: list[Callable[[], None]] = []  # called once the camera is in place
        self.root: Node = NodePath("stage")
        self.tone_mapped = False
        self.eye = self.root.attach_new_node(CameraNode("eye", self.camera.lens))
        self.region = window.make_display_region()
        self.region.set_sort(sort + 1)
        self.region.set_camera(self.eye)
        self.overlay = Layer(window, "decals", sort + 5, self.camera.lens)
        self.pieces: dict[str, Piece] = {}
        # For a piece with no plate: the piece that must be lit for its decals to show.
        self.shown_with: dict[str, str] = {}
        # Red, green and blue factors on the baked light of "room" and of each piece.
        self.light: defaultdict[str, Light] = defaultdict(lambda: (1.0, 1.0, 1.0))

    def piece(self, name: str) -> Piece:
        if name not in self.pieces:
            roots = (self.root, self.root, self.overlay.root)
            self.pieces[name] = Piece(*(root.attach_new_node(name) for root in roots))
            self.mark_changed()
        return self.pieces[name]

    @property
    def typesetter(self) -> Typesetter:
        """For the text on cabinets, at the window's present size."""
        width, height = self.window.get_size()
        return Typesetter(_TEXT_DENSITY_SHARE * min(width / _CLOSE_UP[0], height / _CLOSE_UP[1]))

    @property
    def tone_mapped(self) -> bool:
        """Whether the renderer applies a tone curve to the finished picture."""
        return self._tone_mapped

    @tone_mapped.setter
    def tone_mapped(self, enabled: bool) -> None:
        self._tone_mapped = enabled
        self.root.set_shader_input("tone_mapped", float(enabled))

    def cover_room(self, covered: bool) -> None:
        """Leave out the room and what hangs in it, for a game that brings a room of its own."""
        layers = {name for name, plate in self.layout.plates.items() if plate.depth}
        self.unseen = self.unseen | layers if covered else self.unseen - layers

    def mark_changed(self) -> None:
        """Call this after adding a piece or a clip."""
        self.revision += 1

    def prepare(self, texture: Texture) -> None:
        """Upload a texture with the next frame, and not when it is first shown."""
        texture.prepare(self.window.get_gsg().get_prepared_objects())

    def move_camera(self, dt: float, speed: float = 1) -> None:
        self.camera.update(dt, speed)
        self.eye.set_pos(self.camera.eye)
        self.overlay.camera.set_pos(self.camera.eye)
        for follow in self.followers:
            follow()

    def dim(self, name: str, level: float, dt: float) -> None:
        """Fade a piece's light toward `level`, and hide it while it is dark or out of view."""
        now = self.light[name][0]
        if now != level:
            now = approach(now, level, 6, dt)
            self.light[name] = (now, now, now)
            for node in self.piece(name):
                brighten(node, now)
        seen = now > 0 and self.camera.sees(self.layout.plates[name].rect)
        (self.unseen.discard if seen else self.unseen.add)(name)
        inside, solids, decals = self.piece(name)
        for node, shown in ((inside, seen), (solids, seen), (decals, seen and now > ASLEEP)):
            if shown == node.is_hidden():
                set_shown(node, shown)
