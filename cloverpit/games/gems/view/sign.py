"""The sign over the lever. It shows which colours the next pull would keep out, and its worth."""

import numpy as np

from cloverpit.core.gems.board import GEMS
from cloverpit.games.gems.view.colours import LILAC
from cloverpit.games.gems.view.fittings import fitting, fittings_layout
from cloverpit.games.gems.view.gem_models import GemSet
from cloverpit.games.gems.view.outline import Outline
from cloverpit.games.gems.view.wording import Forecast
from cloverpit.graphics.fonts import Face
from cloverpit.graphics.mesh import Node, set_shown
from cloverpit.graphics.palette import CORAL, GOLD, IVORY, MINT, WHITE
from cloverpit.graphics.text import Align, Label, Style, Typesetter
from cloverpit.scene.stage import Piece

_GEM_SIZE, _GEM_PITCH = 0.05, 0.06
# Heights above the sign's middle.
_CAPTION, _GEMS, _WORTH, _NOTE = 0.091, 0.04, -0.031, -0.088


class NextPullSign:
    def __init__(self, piece: Piece) -> None:
        self.forecast: Forecast | None = None
        self._panel = fittings_layout().sign
        x, y, z = self._panel.centre
        for name in ("sign case", "sign trim", "sign glass"):
            fitting(name).copy_to(piece.solids).set_pos(x, y, z)
        self._offsets = (np.arange(len(GEMS)) - len(GEMS) // 2) * _GEM_PITCH
        self._places = [(x + offset, y - 0.02, z + _GEMS) for offset in self._offsets]
        self._gems = GemSet(piece.solids, len(GEMS))
        front = piece.decals.attach_new_node("sign")
        front.set_y(y)
        self._neon = Outline(front)
        self._text = front.attach_new_node("words")
        self._text.set_pos(x, 0, z)

    def typeset(self, typesetter: Typesetter) -> None:
        self._text.node().remove_all_children()
        width = 0.92 * self._panel.rect.width

        def label(style: Style, z: float, text: str = "") -> Label:
            made = Label(self._text, typesetter, text, style, Align.CENTRE, width)
            made.node.set_z(z)
            return made

        self._caption = label(Style(Face.DISPLAY, 0.034, LILAC), _CAPTION)
        self._worth = label(Style(Face.DISPLAY, 0.066, WHITE), _WORTH)
        self._note = label(Style(Face.TEXT, 0.03, WHITE), _NOTE)
        self._crosses: list[Node] = []
        for offset in self._offsets:
            cross = label(Style(Face.TEXT, 0.085, CORAL), _GEMS, "×").node
            cross.set_pos(offset, -0.025, _GEMS)
            self._crosses.append(cross)
        self.forecast = None

    def show(self, forecast: Forecast) -> None:
        if forecast == self.forecast:
            return
        self.forecast = forecast
        self._caption.write(forecast.caption.upper())
        self._worth.write(forecast.worth)
        self._worth.node.set_color_scale(GOLD if forecast.is_big_win else IVORY)
        self._note.write(forecast.note)
        self._note.node.set_color_scale(MINT if forecast.can_pull else CORAL)
        self._worth.node.set_alpha_scale(1 if forecast.can_pull else 0.45)
        out = np.array([gem in forecast.out for gem in GEMS])
        sizes, light = _GEM_SIZE * np.where(out, 0.85, 1), np.where(out, 0.4, 1.15)
        self._gems.place(range(len(GEMS)), self._places, sizes, 0, light)
        for cross, is_out in zip(self._crosses, out, strict=True):
            set_shown(cross, is_out)
        if forecast.is_big_win:
            self._neon.show(self._panel.rect.grown(0.008), GOLD)
        else:
            self._neon.hide()
