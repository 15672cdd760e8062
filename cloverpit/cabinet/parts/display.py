"""A panel of lit words: a headline, and a line of detail under it."""

from typing import NamedTuple

from cloverpit.graphics.mesh import Node
from cloverpit.graphics.palette import Colour
from cloverpit.graphics.text import Align, Label, Style, Typesetter
from cloverpit.scene.layout import Panel


class Readout(NamedTuple):
    headline: str
    detail: str
    colour: Colour | None = None  # of the headline; None is the display's own


class Row(NamedTuple):
    style: Style
    rise: float  # above the panel's middle, as a share of its height


class Display:
    def __init__(
        self,
        parent: Node,
        typesetter: Typesetter,
        panel: Panel,
        rows: tuple[Row, Row],
        colour: Colour,
        fill: float,
    ) -> None:
        """The words may take `fill` of the panel's width."""
        self.message = Readout("", "")
        self._colour = colour
        x, y, z = panel.centre
        width = fill * panel.rect.width
        labels = [Label(parent, typesetter, "", row.style, Align.CENTRE, width) for row in rows]
        for label, row in zip(labels, rows, strict=True):
            label.node.set_pos(x, y, z + row.rise * panel.rect.height)
        self._headline, self._detail = labels

    def show(self, message: Readout) -> None:
        if message != self.message:
            self.message = message
            self._headline.write(message.headline.upper())
            self._headline.node.set_color_scale(message.colour or self._colour)
            self._detail.write(message.detail)
