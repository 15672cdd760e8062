"""Type styles and plaques. Sizes are in interface units: pixels, in a 1280x720 window."""

from typing import NamedTuple

from cloverpit.graphics.fonts import Face
from cloverpit.graphics.palette import (
    BAIZE,
    BRASS,
    ENAMEL,
    GOLD,
    INK,
    IVORY,
    SAGE,
    Colour,
    faded,
)
from cloverpit.graphics.text import Style

MARGIN = 16

LOGO = Style(Face.DISPLAY, 76, GOLD)
FIGURE = Style(Face.DISPLAY, 44, GOLD)
TITLE = Style(Face.DISPLAY, 30, GOLD)
AMOUNT = Style(Face.DISPLAY, 26, IVORY)
NAME = Style(Face.DISPLAY, 19, IVORY)
CAPTION = Style(Face.DISPLAY, 14, SAGE)
BODY = Style(Face.TEXT, 17, IVORY)
SMALL = Style(Face.TEXT, 15, SAGE)


class Plaque(NamedTuple):
    """A plate with cut corners. `lines` are (inset, width, colour), from its edge inward."""

    fill: Colour
    lines: tuple[tuple[float, float, Colour], ...] = ()
    cut: float = 6
    shade: float = 0.75  # its brightness at the bottom, against the top


PANEL = Plaque(BAIZE, ((0, 2, BRASS), (5, 1, faded(BRASS, 0.4))), cut=11, shade=0.62)
CARD = Plaque(INK, ((0, 1, faded(BRASS, 0.45)),), shade=1)
DOCK = Plaque(INK, ((0, 1, faded(BRASS, 0.7)),), cut=0, shade=0.6)
BUTTON = Plaque(ENAMEL, ((0, 1, BRASS),), shade=0.66)
PRIMARY = Plaque(GOLD, ((0, 1, IVORY),), shade=0.76)
KEY = Plaque(INK, ((0, 1, SAGE),), cut=3, shade=1)
NOTE = Plaque(IVORY, cut=5, shade=0.93)
FOCUS = Plaque(faded(IVORY, 0.07), ((0, 2, IVORY),), cut=8, shade=1)
