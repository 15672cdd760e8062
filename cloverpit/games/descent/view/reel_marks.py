"""What is drawn over the reels: the marks on the symbols, and a row that is being rolled."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from cloverpit.cabinet.parts.reel import FACE_DEGREES
from cloverpit.core.symbols import COLUMNS, ROWS
from cloverpit.games.pit_cabinet.reel_window import ReelWindow
from cloverpit.graphics.mesh import Node, Quads, sprite, upright
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.textures import Pictures
from cloverpit.scene.motion import ease
from cloverpit.tween import Tween

_MARK_SIZE = 0.168
_LAST_SEEN = 1.35  # faces from the middle, where a mark has gone behind the bezel
_ROW_LIGHT = (0.86, 0.82, 0.74, 1)  # the top and bottom rows curve away from the lamp


class _Mark(NamedTuple):
    row: int  # -1 and 3 are the faces just outside the window
    reel: int
    node: Node


class ReelMarks:
    def __init__(self, parent: Node, reels: ReelWindow, pictures: Pictures) -> None:
        self._node = parent.attach_new_node("marks")
        self._reels = reels
        self._pictures = pictures
        self._marks: list[_Mark] = []
        self._placed_for: list[float] = []

    def show(self, reels: Sequence[Sequence[str]], except_row: int | None = None) -> None:
        """For each reel, the pictures of its five marks from the top down, with "" for none."""
        self._node.node().remove_all_children()
        self._marks = [
            _Mark(row, reel, sprite(self._node, self._pictures(picture), (0, 0, 0), 1))
            for reel, pictures in enumerate(reels)
            for row, picture in enumerate(pictures, -1)
            if picture and row != except_row
        ]
        self._placed_for = []
        self.update()

    def update(self) -> None:
        to_go = [reel.to_go for reel in self._reels] if self._marks else []
        if to_go == self._placed_for:
            return
        self._placed_for = to_go
        for row, reel, node in self._marks:
            at = row - to_go[reel]
            seen = min(1.0, (_LAST_SEEN - abs(at - 1)) * 4)
            if seen <= 0:
                node.hide()
                continue
            node.show()
            node.set_pos(self._reels.centre_of((at, reel)))
            tilt = math.cos(math.radians((at - 1) * FACE_DEGREES))
            node.set_scale(_MARK_SIZE, 1, _MARK_SIZE * tilt)
            node.set_alpha_scale(seen)


class RollingRow:
    """A reel cannot turn sideways, so a copy of the row slides over the glass."""

    def __init__(self, parent: Node, reels: ReelWindow, window: Rect) -> None:
        self._node = parent.attach_new_node("rolling row")
        self._reels = reels
        self._window = window
        self._symbols: Sequence[str] = ()
        self._row = self._shift = 0
        self._slide = Tween()

    def start(self, row: int, symbols: Sequence[str], shift: int, seconds: float) -> None:
        self._row, self._symbols, self._shift = row, symbols, shift
        self._slide.start(seconds)

    def stop(self) -> None:
        self._symbols = ()
        self._node.node().remove_all_children()

    def update(self, dt: float) -> None:
        if not self._symbols:
            return
        self._slide.update(dt)
        self._node.node().remove_all_children()
        moved = self._shift * ease(self._slide.progress)
        places = (
            ((at + moved) % COLUMNS + lap, symbol)
            for at, symbol in enumerate(self._symbols)
            for lap in (0, -COLUMNS)
        )
        tiles = [self._tile(place, symbol) for place, symbol in places if place > -1]
        Quads(self._node, tiles, self._reels.strip.texture)

    def _tile(self, place: float, symbol: str) -> list[tuple[float, ...]]:
        """Cut off where it passes the edge of the window."""
        symbols, window = self._reels.strip.symbols, self._window
        pitch = window.width / COLUMNS
        top, bottom = (
            (window.y1, self._edge(0.5), self._edge(1.5), window.y0)[self._row + at]
            for at in (0, 1)
        )
        left, right = max(0.0, -place), min(1.0, COLUMNS - place)
        x0, x1 = (window.x0 + (place + share) * pitch for share in (left, right))
        u0, u1 = ((symbols.index(symbol) + share) / len(symbols) for share in (left, right))
        light = (0.97, 0.97, 0.97, 1) if self._row == ROWS // 2 else _ROW_LIGHT
        return upright((x0, bottom, x1, top), light, (u0, 0.004, u1, 0.496))

    def _edge(self, row: float) -> float:
        return self._reels.centre_of((row, 0))[2]
