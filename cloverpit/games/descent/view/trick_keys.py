"""The trick keys on their mounts, with their labels and readouts.

A hood over the reels has the downward nudges and the preview. A deck under them has the upward
nudges and the holds, and a post on the left column has the rolls. Nothing covers the reels.
"""

from collections.abc import Sequence
from itertools import zip_longest

from cloverpit.core.symbols import COLUMNS, ROWS
from cloverpit.games.descent.view.key_mount import Mount, copy_meshes
from cloverpit.games.descent.view.keys import GainStrip, Key, print_arrows
from cloverpit.games.descent.view.tricks import Readout
from cloverpit.graphics import textures
from cloverpit.graphics.fonts import Face
from cloverpit.graphics.mesh import Node, set_shown, sprite
from cloverpit.graphics.palette import GOLD, INK, IVORY, SAGE, WHITE, Colour
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align, Label, Style, Typesetter
from cloverpit.graphics.textures import Pictures
from cloverpit.text.messages import tr

_STRIP, _BEVEL, _GLASS_Y = 0.033, 0.004, -0.003  # metres
_FADED_INK, _RED = (0.33, 0.22, 0.13, 1), (0.72, 0.1, 0.1, 1)
_WORD, _SMALL = Style(Face.DISPLAY, 0.034, IVORY), Style(Face.DISPLAY, 0.026, SAGE)


class TrickKeys:
    def __init__(
        self, solids: Node, decals: Node, pictures: Pictures, typesetter: Typesetter
    ) -> None:
        self.by_name: dict[str, Key] = {}
        self.gains: dict[str, GainStrip] = {}
        self._holds: list[tuple[Node, Label]] = []  # the red cap and the word of each
        self._faces: dict[str, list[Node]] = {}
        self._pictures = pictures
        self._typesetter = typesetter
        self.mounts = [Mount(name, solids, decals) for name in ("hood", "deck", "post")]
        hood, deck, post = self.mounts
        self._add_readout(hood)
        for reel in range(COLUMNS):
            self._add_nudge(hood, f"nudge_down_{reel}", outward=1)
            self._add_nudge(deck, f"nudge_up_{reel}", outward=-1)
            self._add_hold(deck, f"hold_{reel}")
        for row in range(ROWS):
            self._add_roll(post, f"roll_{row}")
        self._word(self._add_key(deck, "respin"), tr("RESPIN"))
        self._word(self._add_key(deck, "collect"), tr("COLLECT"), INK)
        self._add_charges(deck)

    def latch(self, reel: int, held: bool) -> None:
        key, (red, word) = self.by_name[f"hold_{reel}"], self._holds[reel]
        key.latched = held
        set_shown(key.cap.get_child(0), not held)
        set_shown(red, held)
        word.write(tr("HELD") if held else tr("HOLD"))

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

    def _add_readout(self, mount: Mount) -> None:
        node, rect = _glass(mount)
        left, z = rect.x0 + 0.016, rect.centre[1]
        self._title = self._label(node, "", _WORD._replace(size=0.029), left, z + 0.016, 0.38)
        self._note = self._label(node, "", _SMALL.tinted(WHITE), left, z - 0.014, 0.38)
        style = Style(Face.DISPLAY, 0.058, WHITE)
        self._outcome = self._label(node, "", style, rect.x1 - 0.016, z, 0.42, Align.RIGHT)

    def _add_charges(self, mount: Mount) -> None:
        node, rect = _glass(mount)
        (x, z), width = rect.centre, rect.width - 0.02
        self._charges = self._label(node, "", _WORD, x, z + 0.016, width, Align.CENTRE)
        self._prices = self._label(node, "", _SMALL, x, z - 0.019, width, Align.CENTRE)

    def _add_nudge(self, mount: Mount, name: str, outward: int) -> None:
        """Its symbol is next to the reel that it would enter, and its gain is on the far side."""
        key = self._add_key(mount, name)
        near, far = -outward * 0.015, outward * ((key.rect.height - _STRIP) / 2 - _BEVEL)
        print_arrows(key, [(-0.05, near), (0.05, near)], 90 + 90 * outward, _RED, 0.032)
        self._label(key.face, tr("NUDGE"), _SMALL.tinted(_FADED_INK), 0, far, 0.13, Align.CENTRE)
        self._faces[name] = [
            sprite(key.face, textures.solid(), (0, 0, near), 0.058) for _ in ("symbol", "mark")
        ]
        self._add_gain(name, far)

    def _add_hold(self, mount: Mount, name: str) -> None:
        key = self._add_key(mount, name)
        red = copy_meshes("held", key.cap)
        red.hide()
        self._holds.append((red, self._word(key, tr("HOLD"))))

    def _add_roll(self, mount: Mount, name: str) -> None:
        key = self._add_key(mount, name)
        self._word(key, tr("ROLL")).node.set_z(0.029)
        print_arrows(key, [(across, -0.002) for across in (-0.024, 0, 0.024)], 90, GOLD, 0.032)
        self._add_gain(name, _BEVEL + (_STRIP - key.rect.height) / 2)

    def _add_key(self, mount: Mount, name: str) -> Key:
        key = self.by_name[name] = Key(mount, name)
        return key

    def _word(self, key: Key, word: str, colour: Colour = IVORY) -> Label:
        width = 0.86 * key.rect.width
        return self._label(key.face, word, _WORD.tinted(colour), 0, 0, width, Align.CENTRE)

    def _add_gain(self, name: str, z: float) -> None:
        key = self.by_name[name]
        strip = Rect.around(0, z, key.rect.width - 2 * _BEVEL, _STRIP)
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


def _glass(mount: Mount) -> tuple[Node, Rect]:
    """A node for the text on a mount's screen, and the screen."""
    node = mount.decals.attach_new_node("screen")
    node.set_y(_GLASS_Y)
    return node, mount.layout.screen or Rect(0, 0, 0, 0)
