"""The transition between floors: a lift shaft going by, and a card that names the next floor."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from cloverpit.cabinet.parts.plates import plate
from cloverpit.graphics import textures
from cloverpit.graphics.mesh import Floats, Node, Quads, Sprites, add_light, upright
from cloverpit.graphics.palette import BRASS, INK, Colour, faded
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align, Label, Style, Typesetter
from cloverpit.scene.motion import Accessibility, approach

_MIDDLE = (0.0, 0.0, 1.5)
_REACH = 6.0  # metres either way, which covers any window
_STOREY = 1.1
_SPEED = 2.0  # under two lamps a second go by, so it never flashes
_CARD_WIDTH = 1.24
_HEIGHTS, _RAILS = [storey * _STOREY for storey in range(-3, 3)], (-0.86, 0.86)
_IRON, _IRON_LIT = (0.03, 0.025, 0.025, 1), (0.13, 0.1, 0.085, 1)


class Lift:
    def __init__(self, parent: Node, accessibility: Accessibility) -> None:
        self._accessibility = accessibility
        self._node = parent.attach_new_node("lift")
        self._node.set_pos(_MIDDLE)
        self._node.hide()
        self._shaft = self._node.attach_new_node("shaft")
        self._shown = self._wanted = self._travelled = 0.0
        self._direction = 1

    @property
    def closed(self) -> bool:
        return self._shown > 0

    def ride(
        self, typesetter: Typesetter, lines: Sequence[tuple[str, Style]], lamps: Colour, down: bool
    ) -> None:
        self._node.node().remove_all_children()
        red, green, blue, _ = lamps
        wall = (0.07 * red, 0.07 * green, 0.07 * blue, 1)
        Quads(self._node, upright((-_REACH, -_REACH, _REACH, _REACH), wall), textures.solid())
        self._shaft = _shaft(self._node, lamps)
        _card(self._node, typesetter, lines)
        self._wanted, self._direction = 1.0, 1 if down else -1

    def open(self, at_once: bool = False) -> None:
        self._wanted = 0.0
        if at_once:
            self._shown = 0.0
            self._node.hide()
            self._node.node().remove_all_children()

    def update(self, dt: float, real_dt: float) -> None:
        self._shown = approach(self._shown, self._wanted, 11, dt)
        if self._shown < 0.02 and not self._wanted:
            self.open(at_once=True)
            return
        self._node.show()
        self._node.set_alpha_scale(self._shown)
        if not self._accessibility.reduced_motion:
            self._travelled += real_dt * _SPEED * self._direction
            self._shaft.set_z(self._travelled % _STOREY)


def _shaft(parent: Node, lamps: Colour) -> Node:
    node = parent.attach_new_node("shaft")
    Quads(node, _ironwork(), textures.solid())
    places = [(x, 0, z) for z in _HEIGHTS for x in _RAILS]
    for size, colour in ((1.0, lamps), (0.2, (1, 0.95, 0.85, 2))):
        glows = Sprites(node, len(places), textures.glow())
        glows.place(places, size, colour)
        add_light(glows.node)
    return node


@cache
def _ironwork() -> Floats:
    beams = [upright((-_REACH, z - 0.07, _REACH, z + 0.07), _IRON, top=_IRON_LIT) for z in _HEIGHTS]
    for x in _RAILS:
        beams.append(upright((x - 0.05, -_REACH, x + 0.05, _REACH), _IRON))
        beams.append(upright((x - 0.008, -_REACH, x + 0.008, _REACH), _IRON_LIT))
    rivets = [
        upright(Rect.around(x / 5, z, 0.016, 0.016), faded(BRASS, 0.4))
        for z in _HEIGHTS
        for x in range(-12, 13)
    ]
    return np.array(beams + rivets, np.float32)


def _card(parent: Node, typesetter: Typesetter, lines: Sequence[tuple[str, Style]]) -> None:
    backing, words = parent.attach_new_node("card"), parent.attach_new_node("words")
    z = 0.0
    for text, style in lines:
        wraps = len(text) > 30
        label = Label(words, typesetter, text, style, Align.CENTRE, _CARD_WIDTH - 0.14, wraps)
        label.node.set_z(z - 0.62 * style.size)
        z -= label.height + 0.022
    words.set_z(-z / 2 - 0.01)
    rect = Rect.around(0, 0, _CARD_WIDTH, 0.12 - z)
    plate(backing, rect, INK, radius=0.03)
    plate(backing, rect.grown(-0.018), (0.09, 0.03, 0.035, 1), faded(BRASS, 0.5), radius=0.02)
