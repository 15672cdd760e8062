"""Large words over the field: the countdown, a new phase, a prize, the end."""

import math

from cloverpit.games.fruit.view.minigames.particles import pop
from cloverpit.graphics.fonts import Face
from cloverpit.graphics.mesh import Node
from cloverpit.graphics.palette import Colour
from cloverpit.graphics.text import Align, Label, Style, Typesetter
from cloverpit.scene.motion import Accessibility
from cloverpit.tween import Tween

_STYLE = Style(Face.DISPLAY, 1.2, (1, 1, 1, 1))
_OUTLINE: Colour = (0.16, 0.03, 0.03, 1)
# The words are first drawn dark at each of these offsets, which outlines them.
_OFFSETS = ((-0.035, 0.03), (0.035, 0.03), (-0.035, -0.04), (0.05, -0.08))
_SHRINK_SECONDS = 0.1


class Banner:
    def __init__(self, parent: Node, typesetter: Typesetter, accessibility: Accessibility) -> None:
        self._accessibility = accessibility
        self._node = parent.attach_new_node("banner")
        self._label = Label(parent, typesetter, "", _STYLE, Align.CENTRE, 10)
        self._label.node.detach_node()
        for x, z in (*_OFFSETS, (0, 0)):
            self._face = self._node.attach_new_node("print")
            self._face.set_pos(x, 0, z)
            self._face.set_color_scale(_OUTLINE)
            self._label.node.instance_to(self._face)
        self._life, self._size = Tween(), 1.0
        self._node.hide()

    def show(
        self, words: str, colour: Colour, z: float, size: float, seconds: float = math.inf
    ) -> None:
        self._label.write(words.upper())
        self._face.set_color_scale(colour)
        self._node.set_z(z)
        self._life.start(seconds)
        self._size = size

    def update(self, dt: float) -> None:
        self._life.update(dt)
        if not self._life.running:
            self._node.hide()
            return
        self._node.show()
        # It shrinks away, since the outline would show through a fade.
        grown = min(pop(self._life.elapsed), self._life.left / _SHRINK_SECONDS)
        self._node.set_scale(
            self._size * (1 if self._accessibility.reduced_motion else max(0.05, grown))
        )
