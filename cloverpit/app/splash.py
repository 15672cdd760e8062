"""What the window shows while the game loads."""

from panda3d.core import Camera, GraphicsOutput, NodePath, OrthographicLens

from cloverpit.app.window import TITLE, size_of
from cloverpit.graphics.draw_thread import finish_frame
from cloverpit.graphics.fonts import Face
from cloverpit.graphics.layer import paint_in_order
from cloverpit.graphics.mesh import Quads, upright
from cloverpit.graphics.palette import GOLD, INK, SAGE
from cloverpit.graphics.text import Align, Label, Style, Typesetter
from cloverpit.graphics.textures import solid


class Splash:
    """It stays over everything, so the first frames can be drawn unseen beneath it."""

    def __init__(self, window: GraphicsOutput) -> None:
        width, height = size_of(window)
        lens = OrthographicLens()
        lens.set_film_size(width, height)
        lens.set_near_far(-1, 1)
        self._window = window
        root = paint_in_order(NodePath("splash"))
        self._region = window.make_display_region()
        self._region.set_sort(100)
        self._region.set_camera(root.attach_new_node(Camera("splash", lens)))
        Quads(root, upright((-width, -height, width, height), INK), solid())
        size, typesetter = min(width, height) / 9, Typesetter(1)
        Label(root, typesetter, TITLE.upper(), Style(Face.DISPLAY, size, GOLD), Align.CENTRE)
        # It has no words, as the language is not known yet.
        dots = Style(Face.TEXT, size / 2, SAGE)
        Label(root, typesetter, "· · ·", dots, Align.CENTRE).node.set_z(-size)
        engine = window.get_engine()
        engine.render_frame()
        engine.flip_frame()

    def remove(self) -> None:
        finish_frame()
        self._window.remove_display_region(self._region)
