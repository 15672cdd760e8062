"""Each winning group, drawn on its cells with its line and its pay."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

import numpy as np
from panda3d.core import Texture

from cloverpit.cabinet.parts.plates import Tag
from cloverpit.core.paylines import COLUMN, Cell, Group
from cloverpit.core.symbols import Grid
from cloverpit.games.pit_cabinet.reel_window import ReelWindow
from cloverpit.graphics import textures
from cloverpit.graphics.mesh import Node, Quads, sprite
from cloverpit.graphics.palette import GOLD, Colour
from cloverpit.graphics.text import Typesetter
from cloverpit.scene.layout import Point
from cloverpit.scene.motion import Accessibility
from cloverpit.text.numbers import money_text
from cloverpit.tween import Tween

_LINE_COLOURS: tuple[Colour, ...] = (
    (1, 0.72, 0.1, 1),
    (0.15, 0.8, 1, 1),
    (1, 0.35, 0.65, 1),
    (0.45, 0.95, 0.3, 1),
    (0.75, 0.55, 1, 1),
)
_LINE_WIDTH = 0.026
_SYMBOL_SIZE = 0.15
_POP_SECONDS = 0.42
_TAG_SIZE = 0.044


@dataclass
class _Mark:
    group: Group
    line: Node
    tag: Node
    pop: Tween


class WinMarks:
    """During an animation marks are added and never removed, so no speed makes them flash."""

    def __init__(self, parent: Node, reels: ReelWindow, accessibility: Accessibility) -> None:
        self._reels = reels
        self._accessibility = accessibility
        self._layers = [parent.attach_new_node(name) for name in ("frames", "lines", "symbols")]
        self.under_tags = parent.attach_new_node("under tags")  # for what lies on the symbols
        self._layers.append(parent.attach_new_node("tags"))
        self._marks: list[_Mark] = []
        self._symbols: dict[Cell, Node] = {}

    @property
    def groups(self) -> list[Group]:
        return [mark.group for mark in self._marks]

    def clear(self) -> None:
        for layer in self._layers:
            layer.node().remove_all_children()
        self._marks, self._symbols = [], {}
        self._reels.pick_out(())

    def drop_tags(self) -> None:
        """The lines stay."""
        for mark in self._marks:
            mark.tag.hide()

    def outline(self, cells: Iterable[Cell], colour: Colour = (1, 0.66, 0.08, 1)) -> None:
        for cell in cells:
            frame = sprite(self._layers[0], cell_frame(), self._reels.centre_of(cell), 1, colour)
            frame.set_scale(0.176, 1, 0.172 if cell[0] == 1 else 0.146)

    def add(
        self,
        group: Group,
        pictures: Mapping[str, Texture],
        typesetter: Typesetter,
        grid: Grid | None = None,
    ) -> None:
        """`grid` is needed where a wild may stand in for the group's symbol."""
        _, lines, symbols, tags = self._layers
        points = [self._reels.centre_of(cell) for cell in group.cells]
        colour = _LINE_COLOURS[len(self._marks) % len(_LINE_COLOURS)]
        line = Quads(lines, _ribbon(points, colour), _tube()).node
        # A copy of each symbol goes over the lines, so that they never hide what won.
        for cell, point in zip(group.cells, points, strict=True):
            if cell not in self._symbols:
                self.outline([cell])
                symbol = grid[cell[0]][cell[1]] if grid else group.symbol
                self._symbols[cell] = sprite(symbols, pictures[symbol], point, 1)

        tag = Tag(tags, typesetter, _TAG_SIZE).write(f"+{money_text(group.pay)}", GOLD, rim=colour)
        tag.set_pos(self._free_place(group))
        self._marks.append(_Mark(group, line, tag, Tween(_POP_SECONDS, running=True)))
        self._reels.pick_out(self._symbols)
        self.update(0)

    def _free_place(self, group: Group) -> Point:
        """A column's tag goes at its foot, and a line's in a gap between two of its cells."""
        points = [np.array(self._reels.centre_of(cell)) for cell in group.cells]
        if group.line == COLUMN:
            places = [points[-1] - (0, 0, 0.075)]
        else:
            gaps = [(left + right) / 2 for left, right in pairwise(points)][::-1]
            places = [np.add(gap, (0, 0, rise)) for rise in (0, 0.06) for gap in gaps]
        taken = [np.array(mark.tag.get_pos()) for mark in self._marks]
        free = (at for at in places if all(np.abs(at - other).max() > 0.05 for other in taken))
        x, y, z = next(free, places[0])
        return x, y, z

    def update(self, dt: float) -> None:
        if not self._marks or not self._marks[-1].pop.running:
            return
        swell = dict.fromkeys(self._symbols, 0.0)
        for mark in self._marks:
            mark.pop.update(dt)
            share = 1.0 if self._accessibility.reduced_motion else mark.pop.progress
            pop = math.sin(math.pi * share)
            mark.tag.set_scale(min(1.0, 0.2 + 4 * share) + 0.45 * pop)
            mark.line.set_alpha_scale(min(1.0, 5 * share))
            for cell in mark.group.cells:
                swell[cell] = max(swell[cell], pop)
        for cell, symbol in self._symbols.items():
            size = _SYMBOL_SIZE * (1 + 0.28 * swell[cell])
            symbol.set_scale(size, 1, size if cell[0] == 1 else size * 0.88)  # as the reel curves


def _ribbon(points: list[Point], colour: Colour) -> list[list[tuple[float, ...]]]:
    """A band through `points`, which runs on past the first and the last."""
    path = np.array(points)
    for end, inner in ((0, 1), (-1, -2)):
        path[end] += (path[end] - path[inner]) * (0.44, 0, 0.38)
    quads = []
    for start, end_point in pairwise(path):
        x, _, z = end_point - start
        side = np.array([-z, 0, x]) * _LINE_WIDTH / 2 / math.hypot(x, z)
        corners = (start - side, end_point - side, end_point + side, start + side)
        quads.append([(*at, 0.5, v, *colour) for at, v in zip(corners, (0, 0, 1, 1), strict=True)])
    return quads


@cache
def cell_frame() -> Texture:
    """A rounded outline that glows inward."""
    up, across = np.maximum(np.abs(np.mgrid[-1:1:96j, -1:1:96j]) - 0.76, 0)
    inside = 0.22 - np.hypot(up, across)
    return textures.mask(np.clip(inside * 40, 0, 1) * np.clip(1.9 - inside * 13, 0, 1))


@cache
def _tube() -> Texture:
    """Across a line: a bright core, dark edges, and a soft outside."""
    off_centre = np.abs(np.linspace(-1, 1, 32))[:, None].repeat(2, axis=1)
    shade = np.clip((0.72 - off_centre) * 4, 0.12, 1)
    return textures.from_array(np.dstack([shade, shade, shade, (1 - off_centre) * 4.5]))
