"""A pay summed one step at a time, on the glass under the reels, in place of the pay table."""

from cloverpit.graphics import textures
from cloverpit.graphics.fonts import Face
from cloverpit.graphics.mesh import Node, sprite
from cloverpit.graphics.palette import GOLD, IVORY, WHITE, Colour
from cloverpit.graphics.text import Align, Label, Style, Typesetter
from cloverpit.graphics.textures import Pictures
from cloverpit.scene.layout import Panel
from cloverpit.scene.motion import Accessibility, approach


class SumPanel:
    def __init__(
        self, parent: Node, panel: Panel, pictures: Pictures, accessibility: Accessibility
    ) -> None:
        self._node = parent.attach_new_node("sum panel")
        self._node.set_y(panel.y)
        self._rect = panel.rect
        self._pictures = pictures
        self._accessibility = accessibility
        self._swell = 0.0
        self.hide()

    def typeset(self, typesetter: Typesetter) -> None:
        node, rect = self._node, self._rect
        node.node().remove_all_children()
        self.hide()
        left, z = rect.x0 + 0.175, rect.centre[1]
        self._picture = sprite(node, textures.solid(), (rect.x0 + 0.09, 0, z), 0.14)
        self._who = Label(node, typesetter, "", Style(Face.DISPLAY, 0.036, IVORY), width=0.34)
        self._what = Label(node, typesetter, "", Style(Face.DISPLAY, 0.07, WHITE), width=0.3)
        self._total = Label(
            node, typesetter, "", Style(Face.DISPLAY, 0.105, GOLD), Align.RIGHT, 0.28
        )
        self._who.node.set_pos(left, 0, z + 0.045)
        self._what.node.set_pos(left, 0, z - 0.026)
        self._total.node.set_pos(rect.x1 - 0.025, 0, z)

    def show(self, picture: str, who: str, what: str, colour: Colour, total: str) -> None:
        self._picture.set_texture(self._pictures(picture), 1)
        self._who.write(who.upper())
        self._what.write(what.upper())
        self._what.node.set_color_scale(colour)
        self._total.write(total)
        self._swell = 0.0 if self._accessibility.reduced_motion else 1.0
        self._node.show()

    def hide(self) -> None:
        self._node.hide()

    @property
    def shown(self) -> bool:
        return not self._node.node().overall_hidden

    def update(self, dt: float) -> None:
        if self._swell:
            self._swell = approach(self._swell, 0, 12, dt)
            self._total.node.set_scale(1 + 0.3 * self._swell)
