"""The controls that light up: bet buttons, nudge arrows, Collect and the store's tiles."""

import math
from functools import cache

from panda3d.core import Texture

from cloverpit.cabinet.parts.button import Button
from cloverpit.games.bricks.view.colours import GREEN, YELLOW
from cloverpit.games.bricks.view.layout import StoreSlot
from cloverpit.graphics import textures
from cloverpit.graphics.fonts import Face
from cloverpit.graphics.mesh import Node, Quads, set_shown, sprite, upright
from cloverpit.graphics.palette import BLACK, CORAL, MINT, WHITE, faded
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align, Label, Style, Typesetter
from cloverpit.scene.layout import Panel
from cloverpit.scene.motion import Accessibility
from cloverpit.text.messages import tr

_HALO = 0.016  # how far a lit picture reaches beyond its button
_SUGGESTED = (0.4, 1, 0.75, 1)  # this turns a yellow arrow green
_BEATS = 1.6  # pulses a second, on a suggested button


class BrickButton(Button):
    """A lit picture that fades in over the model's unlit button, and pulses when suggested."""

    def __init__(self, node: Node, panel: Panel, accessibility: Accessibility) -> None:
        super().__init__()
        self.panel = panel
        self.suggested = False
        self._node = node
        self._growth = min(0.2, 0.03 / panel.rect.width)  # it grows by 20%, up to 0.03 m
        self._accessibility = accessibility
        self._beat = 0.0

    @property
    def _scale(self) -> float:
        beat = math.sin(math.pi * self._beat) ** 2
        return 1 + self._growth * (self.lift + 0.8 * beat - 1.2 * self.depth)

    def update(self, dt: float) -> None:
        beating = self.suggested and not self._accessibility.reduced_motion
        self._beat = (self._beat + dt * _BEATS) % 1 if beating else 0.0
        super().update(dt)

    def _wanted_light(self) -> float:
        if self.usable:
            return 1.0 if self.focused or self.suggested else 0.35
        return 0.2 * self.focused

    def _extras(self) -> object:
        return self.suggested, self._beat

    def _draw(self) -> None:
        set_shown(self._node, self.light)
        self._node.set_color_scale(faded(_SUGGESTED if self.suggested else WHITE, self.light))
        self._node.set_scale(self._scale)


def lit_rect(panel: Panel) -> Rect:
    """What a button's lit picture covers."""
    return panel.rect.grown(_HALO)


def lit_button(
    parent: Node, panel: Panel, picture: Texture, accessibility: Accessibility
) -> BrickButton:
    node = Quads(parent, upright(_about_centre(lit_rect(panel))), picture).node
    node.set_pos(panel.centre)
    return BrickButton(node, panel, accessibility)


class StoreTile(BrickButton):
    def __init__(
        self, parent: Node, slot: StoreSlot, picture: str, accessibility: Accessibility
    ) -> None:
        tile, tag = slot.tile, slot.tag
        self._slot = slot
        self._chosen = False
        self._backing = Quads(parent, upright(tile.rect, y=tile.y), textures.solid()).node
        self._size = 1.08 * tile.rect.height
        icon = sprite(parent, read_picture(picture), tile.centre, self._size)
        self._price = parent.attach_new_node("price")
        self._price.set_pos(tag.centre)
        self._label: Label | None = None
        super().__init__(
            icon, Panel(rect=tile.rect._replace(y0=tag.rect.y0), y=tile.y), accessibility
        )

    def typeset(self, typesetter: Typesetter) -> None:
        self._price.node().remove_all_children()
        tag = self._slot.tag.rect
        style = Style(Face.DISPLAY, 0.9 * tag.height, WHITE)
        self._label = Label(self._price, typesetter, "", style, Align.CENTRE, 0.9 * tag.width)

    def offer(self, price: str, chosen: bool, too_dear: bool) -> None:
        self._chosen = chosen
        if self._label:
            # Translators: in place of the price of the modifier that is in use.
            self._label.write(tr("ON") if chosen else price)
            self._price.set_color_scale(MINT if chosen else CORAL if too_dear else YELLOW)

    def _wanted_light(self) -> float:
        return 1.0 if self.usable or self._chosen else 0.0

    def _extras(self) -> object:
        return self._chosen

    def _draw(self) -> None:
        self._node.set_scale(self._size * self._scale)
        self._node.set_alpha_scale(0.45 + 0.55 * self.light)
        if self._chosen:
            self._backing.set_color_scale(faded(GREEN, 0.85))
        elif self.light < 1:
            self._backing.set_color_scale(faded(BLACK, 0.35 * (1 - self.light)))
        else:
            self._backing.set_color_scale(faded(YELLOW, 0.8 * self.lift))


@cache
def read_picture(picture: str) -> Texture:
    return textures.read(f"bricks/{picture}.png")


def _about_centre(rect: Rect) -> Rect:
    return Rect.around(0, 0, rect.width, rect.height)
