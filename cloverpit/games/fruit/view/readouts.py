"""The text on the cabinet: message, meters, pay table and buttons. Rebuilt for each window size."""

from collections.abc import Collection, Mapping

import numpy as np
from panda3d.core import Texture

from cloverpit.core.fruit.rules import FruitRules
from cloverpit.core.fruit.state import FruitState, Phase
from cloverpit.games.fruit.view.layout import FruitLayout
from cloverpit.graphics import textures
from cloverpit.graphics.fonts import Face
from cloverpit.graphics.mesh import Node, Quads, sprite, upright
from cloverpit.graphics.palette import AMBER, GOLD, IVORY, MINT, SAGE, WHITE, Colour, faded
from cloverpit.graphics.text import Align, Label, Style, Typesetter
from cloverpit.scene.layout import Panel, Point
from cloverpit.scene.meter import Meter
from cloverpit.text.messages import tr_in
from cloverpit.text.numbers import money_text, number_text

_ON_A_BUTTON = Style(Face.DISPLAY, 0.046, WHITE)
_ON_A_LIT_BUTTON, _ON_A_DARK_BUTTON = (0.2, 0.02, 0.01, 1), (0.85, 0.7, 0.48, 1)
_CAP_WIDTH, _SHADE = 0.074, (0.16, 0.07, 0.02, 0.7)
_CAP_HEIGHT = 0.01
_SIGN_REACH, _SIGN_WEIGHT = 0.018, 0.0045


class Readouts:
    """`board` is hidden while a minigame is open, and `counter` never is."""

    def __init__(
        self,
        board: Node,
        counter: Node,
        layout: FruitLayout,
        typesetter: Typesetter,
        rules: FruitRules,
        pictures: Mapping[str, Texture],
    ) -> None:
        for node in (board, counter):
            node.node().remove_all_children()
        self._typesetter = typesetter
        self._factors = rules.factors
        self._lit: object = None
        self._said: object = None
        self._metered: object = None
        self._message = self._label(board, layout.message, 0.68)
        self._time_left = _bar(board, layout.message)
        self.pays = board.attach_new_node("pays")
        self._print_pays(self.pays, layout.pay_table, rules, pictures)
        self._meters = {
            name: Meter(counter, typesetter, panel, MINT if name == "score" else AMBER)
            for name, panel in layout.meters.items()
        }
        self._tags = [self._label(counter, tag, 0.85) for tag in layout.stock_tags]
        self._armed_text = tr_in("an armed multiplier", "ON")
        faces = {
            f"multiplier_{slot}": f"×{number_text(factor)}"
            for slot, factor in enumerate(self._factors)
        }
        disc = textures.mask((0.97 - np.hypot(*np.mgrid[-1:1:32j, -1:1:32j])) * 8)
        # The higher quality tiers light a cap brightly even when it is off, so it is shaded.
        self._shades = {
            name: sprite(counter, disc, _on_cap(at), _CAP_WIDTH, _SHADE)
            for name, at in layout.buttons.items()
        }
        self._faces = {
            name: _sign(counter, layout.buttons[name], plus=name == "bet_up")
            for name in ("bet_down", "bet_up")
        }
        for name, face in (faces | {"help": "?"}).items():
            label = Label(counter, typesetter, face, _ON_A_BUTTON, Align.CENTRE)
            label.node.set_pos(_on_cap(layout.buttons[name]))
            self._faces[name] = label.node

    def tint_buttons(self, lit: Collection[str]) -> None:
        if lit == self._lit:
            return
        self._lit = lit
        for name, face in self._faces.items():
            face.set_color_scale(_ON_A_LIT_BUTTON if name in lit else _ON_A_DARK_BUTTON)
        for name, shade in self._shades.items():
            (shade.hide if name in lit else shade.show)()

    def say(self, message: str, colour: Colour, time_left: float) -> None:
        if (message, colour, time_left) == self._said:
            return
        self._said = message, colour, time_left
        self._message.write(message)
        self._message.node.set_color_scale(colour)
        self._time_left.set_sx(max(time_left, 0.0001))

    def update_meters(self, state: FruitState) -> None:
        figures = state.money, state.bet, state.score, state.armed, state.phase, *state.stock
        if figures == self._metered:
            return
        self._metered = figures
        self._meters["credits"].show(money_text(state.money), GOLD)
        self._meters["bet"].show(money_text(state.bet), IVORY)
        self._meters["score"].show(money_text(state.score))
        for factor, tag in zip(self._factors, self._tags, strict=False):
            held, armed = state.stock.count(factor), state.armed == factor
            tag.write(self._armed_text if armed else number_text(held))
            ready = held and state.phase is Phase.BETTING
            tag.node.set_color_scale(MINT if armed else GOLD if ready else faded(SAGE, 0.6))

    def _label(self, parent: Node, panel: Panel, share: float) -> Label:
        style = Style(Face.DISPLAY, panel.rect.height * share, WHITE)
        label = Label(parent, self._typesetter, "", style, Align.CENTRE, panel.rect.width * 0.93)
        label.node.set_pos(panel.centre)
        return label

    def _print_pays(
        self, parent: Node, panel: Panel, rules: FruitRules, pictures: Mapping[str, Texture]
    ) -> None:
        rect, z = panel.rect.grown(-0.008), panel.centre[2]
        pitch = rect.width / len(pictures)
        size = min(rect.height, pitch * 0.46)
        style = Style(Face.DISPLAY, 0.043, GOLD)
        for index, (name, symbol) in enumerate(rules.symbols.items()):
            left = rect.x0 + index * pitch
            sprite(parent, pictures[name], (left + size / 2, panel.y, z), size)
            pay = "×?" if len(symbol.possible_pays) > 1 else f"×{number_text(symbol.pays, 'd')}"
            label = Label(parent, self._typesetter, pay, style, width=pitch - size - 0.01)
            label.node.set_pos(left + size + 0.003, panel.y, z)


def _on_cap(button: Point) -> Point:
    x, y, z = button
    return x, y - _CAP_HEIGHT, z


def _sign(parent: Node, button: Point, plus: bool) -> Node:
    """Drawn as quads, since the font's minus and plus are too thin to read on a button."""
    strokes = [(_SIGN_REACH, _SIGN_WEIGHT), (_SIGN_WEIGHT, _SIGN_REACH)][: 1 + plus]
    quads = [upright((-x, -z, x, z)) for x, z in strokes]
    node = Quads(parent, quads, textures.solid()).node
    node.set_pos(_on_cap(button))
    return node


def _bar(parent: Node, panel: Panel) -> Node:
    """The time bar, along the foot of `panel`. It shrinks toward its middle."""
    half = panel.rect.width / 2 - 0.012
    bar = Quads(parent, upright((-half, 0.001, half, 0.008), AMBER), textures.solid()).node
    bar.set_pos(panel.centre[0], panel.y, panel.rect.y0)
    return bar
