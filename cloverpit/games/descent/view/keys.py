"""A trick key, and what is printed on it."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from panda3d.core import Texture

from cloverpit.cabinet.parts.button import Button
from cloverpit.cabinet.parts.plates import disc, rounded
from cloverpit.games.descent.view.key_mount import Mount, copy_meshes, keys_layout
from cloverpit.graphics import textures
from cloverpit.graphics.fonts import Face
from cloverpit.graphics.mesh import Quads, brighten, set_shown, upright
from cloverpit.graphics.palette import INK, MINT, Colour
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align, Label, Style, Typesetter
from cloverpit.scene.camera import Camera

_PRINT_Y = -0.0015
_UNUSABLE = 0.42  # of its brightness
_TRAVEL, _LATCHED, _RISE = 0.013, 0.6, 0.3  # the last two are shares of the travel


class Key(Button):
    """Labels are attached to `face`, whose origin is the middle of the key's top."""

    def __init__(self, mount: Mount, name: str) -> None:
        super().__init__()
        self.rect = rect = mount.layout.keys[name]
        self.latched = False  # it stays half down
        (x, z), self._proud = rect.centre, keys_layout().proud
        self._middle = mount.on_cabinet((x, -self._proud, z))
        kind = name.partition("_")[0]
        self.cap = copy_meshes(kind, mount.solid)
        self._halo = copy_meshes(f"{kind} halo", mount.solid)
        self.node = mount.decals.attach_new_node("key")
        for node in (self.cap, self._halo, self.node):
            node.set_pos(x, 0, z)
        self.face = self.node.attach_new_node("face")
        self._draw()

    def spot(self, camera: Camera) -> Rect:
        x, y, z = self._middle
        return camera.pixels(Rect.around(x, z, self.rect.width, self.rect.height), y)

    def _wanted_light(self) -> float:
        return float(self.usable or self.latched)

    def _extras(self) -> object:
        return self.latched, self.focused

    def _draw(self) -> None:
        down = max(self.depth, _LATCHED * self.latched) or -_RISE * self.lift * self.light
        self.cap.set_y(_TRAVEL * down)
        self.face.set_y(_TRAVEL * down - self._proud + _PRINT_Y)
        for node in (self.cap, self.face):
            brighten(node, _UNUSABLE + (1 - _UNUSABLE) * self.light)
        set_shown(self._halo, self.focused)


class GainStrip:
    """A green band across a key, which lights when its trick would raise the pay."""

    def __init__(self, key: Key, rect: Rect, typesetter: Typesetter) -> None:
        self._node = key.face.attach_new_node("gain")
        Quads(self._node, rounded(rect, 0.01, MINT, 0.8), disc())
        style = Style(Face.DISPLAY, 0.86 * rect.height, INK)
        self._label = Label(self._node, typesetter, "", style, Align.CENTRE, 0.92 * rect.width)
        self._label.node.set_z(rect.centre[1])
        self._node.hide()

    def write(self, text: str) -> None:
        """Empty text hides it."""
        set_shown(self._node, text)
        if text:
            self._label.write(text)


def print_arrows(
    key: Key, places: Sequence[tuple[float, float]], turn: float, colour: Colour, size: float
) -> None:
    """In one draw call. They point up, turned clockwise by `turn` degrees."""
    sine, cosine = np.sin(np.radians(turn)), np.cos(np.radians(turn))
    arrows = np.array([upright(Rect.around(0, 0, size, size), colour)] * len(places))
    turned = arrows[..., 0:3:2] @ [[cosine, -sine], [sine, cosine]]
    arrows[..., 0:3:2] = turned + np.array(places)[:, None]
    Quads(key.face, arrows, _arrow())


@cache
def _arrow() -> Texture:
    up, across = np.mgrid[-1:1:32j, -1:1:32j]
    return textures.mask(np.minimum(up + 0.62, 0.6 * (0.8 - up) - 0.62 * np.abs(across)) * 9)
