"""How the trick keys and their readouts are laid out on the cabinet, and their labels.

They stand on two boards, over the meters and the pay table, so that nothing covers the reels.
"""

from collections.abc import Sequence
from itertools import zip_longest

from cloverpit.cabinet.parts.plates import plate
from cloverpit.core.symbols import COLUMNS, ROWS
from cloverpit.games.descent.view.keys import Board, GainStrip, Key, print_arrows
from cloverpit.games.descent.view.tricks import Readout
from cloverpit.games.pit_cabinet.cabinet import PitCabinet
from cloverpit.graphics import textures
from cloverpit.graphics.mesh import Node, set_shown, sprite
from cloverpit.graphics.palette import ENAMEL, GOLD, INK, IVORY, SAGE, WHITE, Colour
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align, Face, Label, Style, Typesetter
from cloverpit.graphics.textures import Pictures
from cloverpit.text.messages import tr

# Widths and heights, in metres.
_TAB, _HOLD, _ROLL, _LARGE = (0.162, 0.11), (0.162, 0.058), (0.132, 0.116), (0.19, 0.082)
_STRIP, _READOUT, _GAP = 0.04, 0.086, 0.008
_PAPER, _FADED_INK = (0.9, 0.83, 0.67, 1), (0.36, 0.25, 0.16, 1)
_BLUE, _RED = (0.12, 0.32, 0.62, 1), (0.72, 0.1, 0.1, 1)
_WORD, _SMALL = Style(Face.DISPLAY, 0.037, IVORY), Style(Face.DISPLAY, 0.029, SAGE)


class TrickKeys:
    def __init__(
        self, parent: Node, cabinet: PitCabinet, pictures: Pictures, typesetter: Typesetter
    ) -> None:
        self.by_name: dict[str, Key] = {}
        self.gains: dict[str, GainStrip] = {}
        self.held_lamps: list[Node] = []
        self._faces: dict[str, list[Node]] = {}
        self._node = parent
        self._pictures = pictures
        self._typesetter = typesetter
        window, reels = cabinet.layout.window.rect, cabinet.reels
        above = _stack(window, window.y1, 1, _TAB[1], _READOUT)
        below = _stack(window, window.y0, -1, _TAB[1], _HOLD[1], _LARGE[1])
        self.boards = [
            Board(parent, rect.grown(_GAP + 0.003), INK)
            for rect in (above[0]._replace(y1=above[-1].y1), below[0]._replace(y0=below[-1].y0))
        ]
        self._add_readout(above[1])
        for reel in range(COLUMNS):
            x = reels.centre_of((1, reel))[0]
            self._add_tab(f"nudge_down_{reel}", x, above[0].centre[1], outward=1)
            self._add_tab(f"nudge_up_{reel}", x, below[0].centre[1], outward=-1)
            self._add_hold(f"hold_{reel}", x, below[1].centre[1])
        for row in range(ROWS):
            self._add_roll(f"roll_{row}", window.x0 - 0.082, reels.centre_of((row, 0))[2])
        self._add_last_row(below[2])

    def show_readout(self, readout: Readout) -> None:
        self._title.write(readout.title.upper())
        self._note.write(readout.note.upper())
        self._outcome.write(readout.outcome.upper())
        self._note.node.set_color_scale(readout.note_colour)
        self._outcome.node.set_color_scale(readout.colour)

    def count_charges(self, left: str, prices: str) -> None:
        self._charges.write(left.upper())
        self._prices.write(prices.upper())

    def wipe(self) -> None:
        for name, gain in self.gains.items():
            gain.write("")
            if name in self._faces:
                self.print_face(name, ())

    def print_face(self, name: str, pictures: Sequence[str]) -> None:
        """A symbol, and perhaps its mark."""
        for node, picture in zip_longest(self._faces[name], pictures):
            set_shown(node, picture)
            if picture:
                node.set_texture(self._pictures(picture), 1)

    def _add_readout(self, rect: Rect) -> None:
        node, left, z = self._node, rect.x0 + 0.02, rect.centre[1]
        self._title = self._label(node, "", _WORD._replace(size=0.033), left, z + 0.018, 0.37)
        self._note = self._label(node, "", _SMALL.tinted(WHITE), left, z - 0.02, 0.37)
        style = Style(Face.DISPLAY, 0.068, WHITE)
        self._outcome = self._label(node, "", style, rect.x1 - 0.02, z, 0.43, Align.RIGHT)

    def _add_tab(self, name: str, x: float, z: float, outward: int) -> None:
        """Its symbol is next to the reel that it would enter, and its gain is on the far side."""
        key = self._add_key(name, Rect.around(x, z, *_TAB), _PAPER)
        near, far = -outward * 0.019, outward * (_TAB[1] / 2 - _STRIP / 2 - 0.003)
        print_arrows(key, [(-0.057, near), (0.057, near)], 90 + 90 * outward, _RED, 0.034)
        self._label(key.face, tr("NUDGE"), _SMALL.tinted(_FADED_INK), 0, far, align=Align.CENTRE)
        self._faces[name] = [
            sprite(key.face, textures.solid(), (0, 0, near), 0.068) for _ in ("symbol", "mark")
        ]
        self._add_gain(name, far)

    def _add_hold(self, name: str, x: float, z: float) -> None:
        key = self._add_key(name, Rect.around(x, z, *_HOLD), ENAMEL, tr("HOLD"))
        lamp = key.face.attach_new_node("held")
        plate(lamp, Rect.around(0, 0, *_HOLD), _RED, GOLD)
        self._label(lamp, tr("HELD"), _WORD, 0, 0, align=Align.CENTRE)
        self.held_lamps.append(lamp)

    def _add_roll(self, name: str, x: float, z: float) -> None:
        key = self._add_key(name, Rect.around(x, z, *_ROLL), _BLUE)
        self._label(key.face, tr("ROLL"), _WORD, 0, 0.031, align=Align.CENTRE)
        print_arrows(key, [(across, -0.002) for across in (-0.024, 0, 0.024)], 90, GOLD, 0.032)
        self._add_gain(name, _STRIP / 2 + 0.003 - _ROLL[1] / 2)

    def _add_last_row(self, row: Rect) -> None:
        (x, z), between = row.centre, row.width - 2 * (_LARGE[0] + _GAP)
        self._add_key("respin", row._replace(x1=row.x0 + _LARGE[0]), _BLUE, tr("RESPIN"))
        self._add_key("collect", row._replace(x0=row.x1 - _LARGE[0]), GOLD, tr("COLLECT"))
        node, width = self._node, between - 0.02
        self._charges = self._label(node, "", _WORD, x, z + 0.018, width, Align.CENTRE)
        self._prices = self._label(node, "", _SMALL, x, z - 0.023, width, Align.CENTRE)

    def _add_key(self, name: str, rect: Rect, fill: Colour, word: str = "") -> Key:
        key = self.by_name[name] = Key(self._node, rect, fill)
        if word:
            style = _WORD.tinted(INK if fill is GOLD else IVORY)
            self._label(key.face, word, style, 0, 0, 0.86 * rect.width, Align.CENTRE)
        return key

    def _add_gain(self, name: str, z: float) -> None:
        key = self.by_name[name]
        strip = Rect.around(0, z, key.rect.width - 0.006, _STRIP)
        self.gains[name] = GainStrip(key, strip, self._typesetter)

    def _label(
        self,
        parent: Node,
        text: str,
        style: Style,
        x: float,
        z: float,
        width: float | None = None,
        align: Align = Align.LEFT,
    ) -> Label:
        label = Label(parent, self._typesetter, text, style, align, width)
        label.node.set_pos(x, 0, z)
        return label


def _stack(window: Rect, edge: float, outward: int, *heights: float) -> list[Rect]:
    """Rows as wide as the window, from one of its edges outward."""
    rows = []
    for height in heights:
        edge += outward * (_GAP + height)
        rows.append(Rect.around(0, edge - outward * height / 2, window.width, height))
    return rows
