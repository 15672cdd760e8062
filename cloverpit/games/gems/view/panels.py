"""The cabinet's two text panels: the display at the top, and the list of rules."""

from collections.abc import Sequence

from cloverpit.cabinet.parts.display import Display, Row
from cloverpit.games.gems.view.colours import LILAC
from cloverpit.games.gems.view.wording import RuleLine
from cloverpit.graphics import textures
from cloverpit.graphics.fonts import Face
from cloverpit.graphics.mesh import Node, sprite
from cloverpit.graphics.palette import GOLD, IVORY, WHITE
from cloverpit.graphics.text import Label, Style, Typesetter
from cloverpit.scene.layout import Panel
from cloverpit.scene.motion import approach

_ROWS = 4
_UNLIT = (0.58, 0.52, 0.74)


def top_display(parent: Node, typesetter: Typesetter, panel: Panel) -> Display:
    headline = Row(Style(Face.DISPLAY, 0.47 * panel.rect.height, WHITE), 0.18)
    detail = Row(Style(Face.TEXT, 0.32 * panel.rect.height, IVORY), -0.26)
    return Display(parent, typesetter, panel, (headline, detail), LILAC, fill=0.94)


class RulesPanel:
    """Two columns of lines, each of which brightens while it applies."""

    def __init__(self, parent: Node, typesetter: Typesetter, panel: Panel) -> None:
        self.lines: Sequence[RuleLine] = ()
        rect = panel.rect.grown(-0.008)
        width, pitch = rect.width / 2, rect.height / _ROWS
        style = Style(Face.TEXT, 0.88 * pitch, WHITE)
        self._rows: list[tuple[Node, Label]] = []
        self._levels = [0.5] * 2 * _ROWS
        self._settled_on: Sequence[RuleLine] = ()
        for at in range(2 * _ROWS):
            column, row = divmod(at, _ROWS)
            x, z = rect.x0 + column * width + 0.018, rect.y1 - (row + 0.5) * pitch
            bullet = sprite(parent, textures.diamond(), (x, panel.y, z), 0.45 * pitch, GOLD)
            label = Label(parent, typesetter, "", style, width=width - 0.042)
            label.node.set_pos(x + 0.02, panel.y, z)
            self._rows.append((bullet, label))

    def update(self, dt: float) -> None:
        if self.lines is self._settled_on:
            return
        self._settled_on = self.lines
        for at, (text, lit) in enumerate(self.lines):
            bullet, label = self._rows[at]
            label.write(text)
            if self._levels[at] != lit:
                self._settled_on = ()
                level = self._levels[at] = approach(self._levels[at], lit, 7, dt)
                red, green, blue = (dark + (1 - dark) * level for dark in _UNLIT)
                label.node.set_color_scale(red, green, blue, 1)
                bullet.set_alpha_scale(0.12 + 0.88 * level)
