"""How the trick keys and their readout are laid out on the cabinet, and what is printed on them."""

from collections.abc import Iterable

from cloverpit.core.symbols import COLUMNS, ROWS
from cloverpit.graphics.mesh import Node, sprite
from cloverpit.graphics.palette import BAIZE, ENAMEL, GOLD, INK, IVORY, MINT, SAGE, WHITE, Colour
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align, Face, Label, Style, Typesetter
from cloverpit.graphics.textures import Pictures
from cloverpit.scene.cabinets.descent.keys import Key, arrow, plate, tag
from cloverpit.scene.cabinets.pit.cabinet import PitCabinet

_TAB, _LATCH, _ROLL, _LARGE = (0.158, 0.072), (0.158, 0.05), (0.104, 0.092), (0.164, 0.084)
_PAPER, _BLUE, _RED = (0.93, 0.87, 0.72, 1), (0.12, 0.32, 0.62, 1), (0.72, 0.1, 0.1, 1)
_WORD = Style(Face.DISPLAY, 0.033, IVORY)
# Where a key's gain is printed, from its middle.
_GAIN_OFFSETS = {"nudge_down": (0.03, -0.048), "nudge_up": (0.03, 0.048), "roll": (0.0, -0.027)}


class TrickKeys:
    def __init__(
        self, parent: Node, cabinet: PitCabinet, pictures: Pictures, typesetter: Typesetter
    ) -> None:
        self.by_name: dict[str, Key] = {}
        self.held_lamps: list[Node] = []
        self._node = parent
        self._pictures = pictures
        self._typesetter = typesetter
        window, panel = cabinet.layout.window.rect, cabinet.layout.pay_table.rect
        plate(parent, panel.grown(0.006), BAIZE)
        for reel in range(COLUMNS):
            x = cabinet.reels.centre_of((1, reel))[0]
            self._add_tab(f"nudge_down_{reel}", x, window.y1 + 0.017, turn=180)
            self._add_tab(f"nudge_up_{reel}", x, window.y0 - 0.018, turn=0)
            self._add_latch(f"hold_{reel}", x, panel.y1 - 0.036)
        for row in range(ROWS):
            self._add_roll(f"roll_{row}", window.x0 - 0.068, cabinet.reels.centre_of((row, 0))[2])
        z = panel.y0 + 0.05
        self._add_key("respin", Rect.around(panel.x0 + 0.087, z, *_LARGE), _BLUE, "RESPIN")
        self._add_key("collect", Rect.around(panel.x1 - 0.087, z, *_LARGE), GOLD, "COLLECT")
        plate(parent, Rect.around(0, z, 0.48, 0.094), INK)
        self._title = self._add_line(z + 0.026, Style(Face.DISPLAY, 0.027, SAGE))
        self._outcome = self._add_line(z - 0.016, Style(Face.DISPLAY, 0.044, WHITE))
        self._print = parent.attach_new_node("print")

    def read_out(self, title: str, outcome: str, colour: Colour) -> None:
        self._title.write(title)
        self._outcome.write(outcome)
        self._outcome.node.set_color_scale(colour)

    def wipe(self) -> None:
        self._print.node().remove_all_children()

    def print_face(self, name: str, pictures: Iterable[str]) -> None:
        key = self.by_name[name]
        for picture in pictures:
            face = sprite(self._print, self._pictures(picture), tuple(key.node.get_pos()), 0.07)
            face.set_alpha_scale(1 if key.usable else 0.5)

    def print_gain(self, name: str, text: str) -> None:
        (x, z), (right, up) = self.by_name[name].rect.centre, _GAIN_OFFSETS[name.rpartition("_")[0]]
        tag(self._print, self._typesetter, text, MINT, 0.032).set_pos(x + right, 0, z + up)

    def _add_key(self, name: str, rect: Rect, fill: Colour, word: str = "") -> Key:
        key = self.by_name[name] = Key(self._node, rect, fill)
        if word:
            style = _WORD.tinted(INK if fill is GOLD else IVORY)
            Label(key.face, self._typesetter, word, style, Align.CENTRE, 0.86 * rect.width)
        return key

    def _add_tab(self, name: str, x: float, z: float, turn: float) -> None:
        key = self._add_key(name, Rect.around(x, z, *_TAB), _PAPER)
        for side in (-1, 1):
            sprite(key.face, arrow(), (0.053 * side, 0, 0), 0.034, _RED).set_r(turn)

    def _add_latch(self, name: str, x: float, z: float) -> None:
        key = self._add_key(name, Rect.around(x, z, *_LATCH), ENAMEL, "HOLD")
        lamp = key.face.attach_new_node("held")
        plate(lamp, Rect.around(0, 0, *_LATCH), _RED, GOLD)
        Label(lamp, self._typesetter, "HELD", _WORD, Align.CENTRE)
        self.held_lamps.append(lamp)

    def _add_roll(self, name: str, x: float, z: float) -> None:
        key = self._add_key(name, Rect.around(x, z, *_ROLL), _BLUE)
        word = Label(key.face, self._typesetter, "ROLL", _WORD._replace(size=0.03), Align.CENTRE)
        word.node.set_z(0.017)
        for side in (-1, 1):
            sprite(key.face, arrow(), (0.014 * side, 0, -0.021), 0.036, GOLD).set_r(90)

    def _add_line(self, z: float, style: Style) -> Label:
        label = Label(self._node, self._typesetter, "", style, Align.CENTRE, 0.45)
        label.node.set_z(z)
        return label
