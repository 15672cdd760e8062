"""The cabinet's print: the message line, the ranks, and the timing of each stop."""

from cloverpit.core.bricks import pays
from cloverpit.core.bricks.machine import BricksMachine
from cloverpit.core.bricks.rules import FIGURES, REELS
from cloverpit.core.bricks.spin import Timing
from cloverpit.core.money import money_text
from cloverpit.graphics import textures
from cloverpit.graphics.mesh import Node, Quads, set_shown, sprite, upright
from cloverpit.graphics.palette import CORAL, INK, IVORY, MINT, WHITE, faded
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align, Face, Label, Style, Typesetter
from cloverpit.graphics.textures import Pictures
from cloverpit.scene.cabinets.bricks.colours import GREEN, YELLOW
from cloverpit.scene.cabinets.bricks.layout import BricksLayout
from cloverpit.scene.layout import Panel
from cloverpit.scene.parts.display import Display, Row

_TAG_WIDTH, _TAG_HEIGHT = 0.226, 0.056


def message_line(parent: Node, typesetter: Typesetter, panel: Panel) -> Display:
    headline = Row(Style(Face.DISPLAY, 0.48 * panel.rect.height, WHITE), 0.21)
    detail = Row(Style(Face.TEXT, 0.042, IVORY), -0.25)
    return Display(parent, typesetter, panel, (headline, detail), YELLOW, fill=0.97)


class Ranks:
    """Each figure's head over what it would pay, for this bet, this modifier and these nudges."""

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
        rules, state, (_, y, z) = run.rules, run.state, self._panel.centre
        for rank, figure in enumerate(rules.ranked):
            node, lit, label = self._places[figure]
            node.set_pos(self._panel.rect.x0 + (rank + 0.5) * self._pitch, y, z)
            set_shown(lit, figure in won)
            value = rules.figures[figure].value
            label.write(money_text(pays.pay(rules, value, state.bet, state.nudges, run.modifier)))


def timing_text(timing: Timing) -> str:
    if timing.is_perfect:
        return f"PERFECT {timing.late_ms:+} ms"
    return f"{abs(timing.late_ms):,} ms {'LATE' if timing.late_ms > 0 else 'EARLY'}"


class TimingTags:
    """Beside each stopped part, on the side where the part that was wanted had got to."""

    def __init__(
        self, parent: Node, typesetter: Typesetter, pictures: Pictures, layout: BricksLayout
    ) -> None:
        self._pictures = pictures
        self._layout = layout
        self._tags: list[tuple[Node, Node, Label]] = []
        style = Style(Face.DISPLAY, 0.66 * _TAG_HEIGHT, WHITE)
        backing = upright(Rect.around(0, 0, _TAG_WIDTH, _TAG_HEIGHT), faded(INK, 0.9))
        for _ in range(REELS):
            node = parent.attach_new_node("timing")
            Quads(node, backing, textures.solid())
            at = ((_TAG_HEIGHT - _TAG_WIDTH) / 2, 0, 0)
            head = sprite(node, textures.solid(), at, 0.96 * _TAG_HEIGHT)
            room = _TAG_WIDTH - 1.2 * _TAG_HEIGHT
            label = Label(node, typesetter, "", style, Align.CENTRE, room)
            label.node.set_x(0.46 * _TAG_HEIGHT)
            self._tags.append((node, head, label))

    def show(self, timings: dict[int, Timing]) -> None:
        for reel, (node, head, label) in enumerate(self._tags):
            if not (timing := timings.get(reel)):
                node.hide()
                continue
            cell = self._layout.cell(reel, -1 if timing.late_ms > 0 else 1)
            node.set_pos(cell.centre[0], self._layout.window.y, cell.y0 + 0.6 * _TAG_HEIGHT)
            node.show()
            head.set_texture(self._pictures(f"bricks/head_{timing.figure}"))
            label.write(timing_text(timing))
            label.node.set_color_scale(
                YELLOW if timing.is_perfect else MINT if timing.hit else CORAL
            )
