"""The six reels, with a ring of lights round each picture."""

from collections.abc import Collection, Mapping, Sequence
from functools import cache
from typing import TypeVar

from panda3d.core import Texture

from cloverpit.cabinet.parts import lamp
from cloverpit.cabinet.parts.reel import Strip, strip_of
from cloverpit.core.fruit.rules import NUMBERS
from cloverpit.games.fruit.view.layout import FruitLayout, ReelRow
from cloverpit.games.fruit.view.reels import NumberReel, PictureReel
from cloverpit.graphics import textures
from cloverpit.graphics.mesh import Node, brighten, set_shown
from cloverpit.scene.layout import Panel, Point
from cloverpit.scene.motion import Accessibility

ReelT = TypeVar("ReelT", PictureReel, NumberReel)

_DIMMED = 0.55
_OVERLAP = 0.022  # metres by which a reel is wider than its window, which is seen aslant


@cache
def number_strip() -> Strip:
    return Strip({str(n): textures.read(f"fruit/number_{n}.png") for n in range(NUMBERS)})


class ReelBoard:
    def __init__(
        self, inside: Node, decals: Node, layout: FruitLayout, accessibility: Accessibility
    ) -> None:
        self._layout = layout
        self._accessibility = accessibility
        self._rows = {name: inside.attach_new_node(name) for name in ("pictures", "numbers")}
        self.numbers = self._mount(NumberReel, "numbers", layout.numbers, number_strip())
        self.pictures: list[PictureReel] = []
        self._fitted: Mapping[str, Texture] = {}
        self._lit: Collection[int] = ()
        self._rings = [decals.attach_new_node("ring") for _ in layout.pictures.windows]
        self._bulbs = [
            lamp.Bulbs(ring, _bulbs_around(window), 0.0105, accessibility)
            for ring, window in zip(self._rings, layout.pictures.windows, strict=True)
        ]
        for bulbs in self._bulbs:
            bulbs.pattern = lamp.CHASE

    def _mount(self, kind: type[ReelT], name: str, row: ReelRow, strip: Strip) -> list[ReelT]:
        reels = []
        for window in row.windows:
            width, (x, z) = window.rect.width + _OVERLAP, window.rect.centre
            reels.append(kind(self._rows[name], strip, row.radius, width, self._accessibility))
            reels[-1].node.set_pos(x, row.front + row.radius, z)
        return reels

    def fit(self, pictures: Mapping[str, Texture]) -> None:
        """Put in picture reels that carry these symbols."""
        if pictures != self._fitted:
            self._fitted = pictures
            self._rows["pictures"].node().remove_all_children()
            strip = strip_of(pictures, small=True)
            self.pictures = self._mount(PictureReel, "pictures", self._layout.pictures, strip)

    @property
    def line(self) -> list[str]:
        """Read back from the meshes."""
        return [reel.facing()[1] for reel in self.pictures]

    def show(self, line: Sequence[str]) -> None:
        for reel, symbol in zip(self.pictures, line, strict=True):
            reel.rest_on(symbol)

    def highlight(self, reels: Collection[int]) -> None:
        """Ring these pictures with lights, and dim the others. With none, light them all."""
        self._lit = reels
        for index, (reel, ring) in enumerate(zip(self.pictures, self._rings, strict=True)):
            brighten(reel.node, _DIMMED if reels and index not in reels else 1)
            set_shown(ring, index in reels)

    def light_numbers(self, levels: Sequence[float]) -> None:
        for reel, level in zip(self.numbers, levels, strict=True):
            brighten(reel.node, level)

    def update(self, dt: float, speed: float) -> None:
        for picture in self.pictures:
            picture.update(dt * speed)
        for number in self.numbers:
            number.update(dt)
        for index in self._lit:
            self._bulbs[index].update(dt)


def _bulbs_around(window: Panel) -> list[Point]:
    """Sixteen bulb positions on a window's frame, clockwise."""
    rect = window.rect.grown(0.015)
    (x, z), y = rect.centre, window.y - 0.02
    half = [(-0.6, 1), (0, 1), (0.6, 1), (1, 0.74), (1, 0.37), (1, 0), (1, -0.37), (1, -0.74)]
    return [
        (x + way * across * rect.width / 2, y, z + way * up * rect.height / 2)
        for way in (1, -1)
        for across, up in half
    ]
