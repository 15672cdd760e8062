"""A lit readout on a cabinet."""

from cloverpit.graphics import textures
from cloverpit.graphics.fonts import Face
from cloverpit.graphics.mesh import Node, add_light, sprite
from cloverpit.graphics.palette import WHITE, Colour, faded
from cloverpit.graphics.text import Align, Label, Style, Typesetter
from cloverpit.scene.layout import Panel


class Meter:
    def __init__(self, parent: Node, typesetter: Typesetter, panel: Panel, colour: Colour) -> None:
        self.node = parent.attach_new_node("meter")
        self.node.set_pos(panel.centre)
        width, height = panel.rect.width, panel.rect.height
        halo = add_light(sprite(self.node, textures.glow(), (0, 0, 0), 1, faded(colour, 0.28)))
        halo.set_scale(width * 1.1, 1, height * 1.2)
        style = Style(Face.DISPLAY, height * 0.76, WHITE)
        self._label = Label(self.node, typesetter, "", style, Align.CENTRE, width * 0.9)
        self._colour: Colour | None = None
        self.show("", colour)

    def show(self, text: str, colour: Colour | None = None) -> None:
        self._label.write(text)
        if colour and colour != self._colour:
            self._colour = colour
            self._label.node.set_color_scale(colour)  # text ignores a plain colour
