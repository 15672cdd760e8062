"""The stage: the scene graph of the room and its cabinets, whichever renderer draws it."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from functools import cache
from typing import NamedTuple, TypeAlias

from panda3d.core import CullBinManager, GraphicsWindow, NodePath, Texture

from cloverpit.graphics.damage import WindowDamage
from cloverpit.graphics.layer import paint_in_order
from cloverpit.graphics.mesh import Node, brighten, set_shown
from cloverpit.graphics.recolour import Repaint
from cloverpit.graphics.text import Typesetter
from cloverpit.scene.camera import Camera
from cloverpit.scene.layout import Layout, Stand
from cloverpit.scene.masks import LIVE, MOVING, STILL, show_only_to
from cloverpit.scene.motion import Accessibility, step_toward
from cloverpit.scene.scenery import Scenery

Light: TypeAlias = tuple[float, float, float]
FULL_LIGHT: Light = (1.0, 1.0, 1.0)
HALL = "hall"
ASLEEP = 0.28  # the light of a cabinet that is switched off; its decals are hidden
_FADE_SECONDS = 0.4
# A cabinet's text is rasterised once for each window size, for a shot of middling distance.
_TEXT_DENSITY_SHARE = 0.78
_CLOSE_UP = (1.52, 1.3)  # metres across and down, in a typical shot of a cabinet


class Piece(NamedTuple):
    """The nodes for the moving parts of one cabinet or other model, in its own coordinates."""

    inside: Node  # seen through its openings
    solids: Node  # lit parts in front of it
    decals: Node  # text and glows, painted in order over the finished picture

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
    def __init__(self, damage: WindowDamage, layout: Layout) -> None:
        self.window = window = damage.window
        self.damage = damage
        self.layout = layout
        self.accessibility = Accessibility()
        self.camera = Camera(layout.stands, self.accessibility)
        # A window reads its input just after each new frame goes up, so the presses that it
        # reports were made while the frame before was showing.
        self.frame_behind = isinstance(window, GraphicsWindow)
        self.root: Node = NodePath("stage")
        self.decals: Node = paint_in_order(NodePath("decals"))
        self.decals.set_depth_test(True)
        self.scenery = Scenery()
        self.pieces: dict[str, Piece] = {}
        self.surroundings: tuple[str, ...] = ()  # the models that stand in place of the hall
        self.disturbances = 0  # goes up in each frame in which scenery moves
        self.hurried = False  # this frame is already long, so drawing that can wait should
        # For a piece with no body: the piece that it stands with, and is lit with.
        self.shown_with: dict[str, str] = {}
        # Red, green and blue factors on the baked light of each model, and of the whole "room".
        self.light: defaultdict[str, Light] = defaultdict(lambda: FULL_LIGHT)
        self._repaints: Mapping[str, Repaint] = {}
        self._decor: Collection[str] = ()
        self._hall = self.root.attach_new_node(HALL)
        self._elsewhere = self.root.attach_new_node("elsewhere")
        self._bodies = {name: self._placed(self.root, name) for name in layout.bodies}
        for node in (self._hall, self._elsewhere):
            node.set_shader_input("is_room", 1.0)
            node.set_bin(_room_bin(), 0)
        self.root.set_shader_input("is_room", 0.0)

    def _placed(self, parent: Node, name: str) -> Node:
        node = parent.attach_new_node(name)
        _put_on(node, self.layout.stand_of(self.shown_with.get(name, name)))
        return node

    def piece(self, name: str) -> Piece:
        if name not in self.pieces:
            roots = (self.root, self.root, self.decals)
            piece = self.pieces[name] = Piece(*(self._placed(root, name) for root in roots))
            _draw_live(piece, True)
            for node in piece:
                set_shown(node, name not in self._bodies)  # else it waits for `dim`
        return self.pieces[name]

    @property
    def typesetter(self) -> Typesetter:
        """For the text on cabinets, at the window's present size."""
        width, height = self.window.get_size()
        return Typesetter(_TEXT_DENSITY_SHARE * min(width / _CLOSE_UP[0], height / _CLOSE_UP[1]))

    def furnish(self, decor: Collection[str], repaints: Mapping[str, Repaint]) -> None:
        """Put up the hall, with these models in it and these finishes on the cabinets."""
        for name in set(self._decor) - set(decor):
            self.scenery.remove(name)
        self._decor, self._repaints = decor, repaints
        for name in (HALL, *decor):
            self.scenery.add(name, self._hall)
        if not any(name in self.scenery for name in self._bodies):  # at start-up
            standing = [name for name, body in self.layout.bodies.items() if body.in_hall]
            self.scenery.preload(standing, repaints)
        for name, node in self._bodies.items():
            if name in self.scenery:
                self.scenery.add(name, node, repaints.get(name))

    def surround(self, names: Sequence[str], stand: str = "") -> None:
        """Show these models round a stand, in place of the hall. With none, the hall is back."""
        if tuple(names) == self.surroundings:  # it is asked for in every frame
            return
        for name in set(self.surroundings) - set(names):
            self.scenery.remove(name)
        for name in names:
            self.scenery.add(name, self._elsewhere)
        self.surroundings = tuple(names)
        _put_on(self._elsewhere, self.layout.stands.get(stand, Stand()))
        set_shown(self._hall, not names)

    def disturb(self) -> None:
        """Call this in each frame in which a model of the scenery is moved."""
        self.disturbances += 1

    def light_on(self, model: str) -> Light:
        if model in self._bodies:
            return self.light[model]
        red, green, blue = (
            a * b for a, b in zip(self.light["room"], self.light[model], strict=True)
        )
        return red, green, blue

    @property
    def rooms(self) -> Sequence[str]:
        return HALL, *self.surroundings

    def prepare(self, texture: Texture) -> None:
        """Upload a texture with the next frame, and not when it is first shown."""
        texture.prepare(self.window.get_gsg().get_prepared_objects())

    def dim(self, name: str, level: float, dt: float) -> None:
        """Fade a cabinet's light toward `level`. At 0 it is taken away at once."""
        before = self.light[name][0] if name in self.scenery else 0.0
        if before == level:
            return
        now = step_toward(before, level, dt / _FADE_SECONDS) if before and level else level
        self.light[name] = (now, now, now)
        if now:
            self.scenery.add(name, self._bodies[name], self._repaints.get(name))
        else:
            self.scenery.remove(name)
        piece = self.piece(name)
        for node in piece:
            brighten(node, now)
            set_shown(node, now > (ASLEEP if node is piece.decals else 0))
        _draw_live(piece, now > ASLEEP)


@cache
def _room_bin() -> str:
    """Between Panda3D's opaque and transparent bins, so that what a cabinet hides is not shaded."""
    CullBinManager.get_global_ptr().add_bin("room", CullBinManager.BT_state_sorted, 25)
    return "room"


def _put_on(node: Node, stand: Stand) -> None:
    node.set_pos_hpr(stand.to_hall((0, 0, 0)), (stand.heading, 0, 0))


def _draw_live(piece: Piece, live: bool) -> None:
    """Nothing moves on a cabinet that is switched off, so `low` draws it only once."""
    for node in (piece.inside, piece.solids):
        show_only_to(node, MOVING | (LIVE if live else STILL))
