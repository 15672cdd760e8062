"""The big win's banner: a band across the board, in a wheel of light."""

from functools import cache

import numpy as np
from panda3d.core import Texture

from cloverpit.games.gems.view.colours import NIGHT
from cloverpit.graphics import textures
from cloverpit.graphics.fonts import Face
from cloverpit.graphics.mesh import Node, Quads, add_light, sprite, upright
from cloverpit.graphics.palette import GOLD, IVORY, faded
from cloverpit.graphics.text import Align, Label, Style, Typesetter
from cloverpit.scene.layout import Panel
from cloverpit.scene.motion import Accessibility, approach
from cloverpit.text.messages import tr

_HALF_HEIGHT = 0.17
_PLUM = (0.24, 0.05, 0.42, 0.96)
_RAYS, _DEGREES_A_SECOND = 12, 24


class BigWinBanner:
    def __init__(self, parent: Node, board: Panel, accessibility: Accessibility) -> None:
        self.amount = ""  # the banner is visible while this is not empty
        self._accessibility = accessibility
        self._width = board.rect.width
        self._opacity = 0.0
        self._node = parent.attach_new_node("big win")
        self._node.set_pos(board.centre)
        self._node.hide()
        self._wheel = add_light(
            sprite(self._node, wheel_picture(), (0, 0, 0), 1.5 * self._width, GOLD)
        )
        self._band = self._node.attach_new_node("band")
        x, z = self._width / 2, _HALF_HEIGHT
        borders = [upright((-x, edge - 0.004, x, edge + 0.004), GOLD) for edge in (-z, z)]
        ground = upright((-x, -z, x, z), faded(NIGHT, 0.96), top=_PLUM)
        Quads(self._band, [ground, *borders], textures.solid())
        self._words = self._band.attach_new_node("words")

    def typeset(self, typesetter: Typesetter) -> None:
        self._words.node().remove_all_children()
        style, width = Style(Face.DISPLAY, 0.17, GOLD), 0.9 * self._width
        title = Label(self._words, typesetter, tr("BIG WIN"), style, Align.CENTRE, width)
        title.node.set_z(0.065)
        style = Style(Face.DISPLAY, 0.105, IVORY)
        self._figure = Label(self._words, typesetter, self.amount, style, Align.CENTRE, width)
        self._figure.node.set_z(-0.088)

    def clear(self) -> None:
        self.amount, self._opacity = "", 0.0
        self._node.hide()

    def update(self, dt: float) -> None:
        self._opacity = approach(self._opacity, bool(self.amount), 9, dt)
        if not self._opacity:
            self._node.hide()
            return
        self._node.show()
        self._node.set_alpha_scale(self._opacity)
        if self.amount:
            self._figure.write(self.amount)
        still = self._accessibility.reduced_motion
        self._band.set_sz(1 if still else self._opacity)
        self._wheel.set_r((self._wheel.get_r() + dt * _DEGREES_A_SECOND * (not still)) % 360)


@cache
def wheel_picture() -> Texture:
    up, across = np.mgrid[-1:1:192j, -1:1:192j]
    rays = np.clip(0.5 + 2 * np.cos(_RAYS * np.arctan2(up, across)), 0, 1)
    return textures.mask((0.15 + 0.85 * rays) * np.clip(1 - np.hypot(up, across), 0, 1))
