"""The cabinet's text panels: the message line, and the figures ranked by pay."""

from cloverpit.cabinet.parts.display import Display, Row
from cloverpit.core.bricks.machine import BricksMachine
from cloverpit.core.bricks.rules import FIGURES
from cloverpit.games.bricks.view.colours import GREEN, YELLOW
from cloverpit.graphics import textures
from cloverpit.graphics.fonts import Face
from cloverpit.graphics.mesh import Node, Quads, set_shown, sprite, upright
from cloverpit.graphics.palette import IVORY, WHITE, faded
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align, Label, Style, Typesetter
from cloverpit.graphics.textures import Pictures
from cloverpit.scene.layout import Panel
from cloverpit.text.numbers import money_text


def message_line(parent: Node, typesetter: Typesetter, panel: Panel) -> Display:
    headline = Row(Style(Face.DISPLAY, 0.48 * panel.rect.height, WHITE), 0.21)
    detail = Row(Style(Face.TEXT, 0.042, IVORY), -0.25)
    return Display(parent, typesetter, panel, (headline, detail), YELLOW, fill=0.97)


class Ranks:
    """Each figure's head over the coins that it would pay, as the spin stands."""

    def __init__(
        self, parent: Node, typesetter: Typesetter, pictures: Pictures, panel: Panel
    ) -> None:
        self._panel = panel
        rect, self._pitch = panel.rect, panel.rect.width / len(FIGURES)
        style = Style(Face.DISPLAY, 0.31 * rect.height, YELLOW)
        glow = upright(
            Rect.around(0, 0, 0.96 * self._pitch, 0.96 * rect.height), faded(GREEN, 0.55)
        )
        self._places: dict[str, tuple[Node, Node, Label]] = {}
        for figure in FIGURES:
            node = parent.attach_new_node(figure)
            lit = Quads(node, glow, textures.solid()).node
            head = pictures(f"bricks/head_{figure}")
            sprite(node, head, (0, 0, 0.16 * rect.height), 0.66 * rect.height)
            label = Label(node, typesetter, "", style, Align.CENTRE, 0.9 * self._pitch)
            label.node.set_z(-0.32 * rect.height)
            self._places[figure] = node, lit, label

    def show(self, run: BricksMachine, won: set[str]) -> None:
        rules, (_, y, z) = run.rules, self._panel.centre
        for rank, figure in enumerate(rules.ranked):
            node, lit, label = self._places[figure]
            node.set_pos(self._panel.rect.x0 + (rank + 0.5) * self._pitch, y, z)
            set_shown(lit, figure in won)
            label.write(money_text(run.offer(figure)[0]))
