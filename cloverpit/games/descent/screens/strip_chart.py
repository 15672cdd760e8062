"""All five strips side by side, lined up at the window, so that nudges can be planned."""

from collections import defaultdict
from collections.abc import Iterable
from math import ceil

from cloverpit.core.descent.reels import Place
from cloverpit.core.descent.rules import DescentRules
from cloverpit.core.descent.text import mark_picture
from cloverpit.core.symbols import COLUMNS, ROWS
from cloverpit.games.descent.strip_plan import StripPlan
from cloverpit.games.descent.view.workbench import (
    JAMMED,
    NEW,
    PICKED,
    POINTED,
    THREATENED,
    signal_colours,
)
from cloverpit.graphics import textures
from cloverpit.graphics.mesh import Quads, upright
from cloverpit.graphics.palette import AMBER, INK, IVORY, WHITE, Colour, faded
from cloverpit.graphics.rect import Rect
from cloverpit.ui import theme
from cloverpit.ui.canvas import Canvas

PADDING = 10
_PAPER: Colour = (0.6, 0.55, 0.44, 1)  # outside the window
_WINDOW = theme.Plaque(faded(AMBER, 0), ((0, 5, INK), (1, 3, AMBER)), cut=4, shade=1)


def rows_for(plan: StripPlan) -> int:
    return max(map(len, plan.strips))


class StripChart:
    """It fills `rect`, with room for strips of `rows` faces."""

    def __init__(self, canvas: Canvas, rules: DescentRules, rect: Rect, rows: int) -> None:
        self._faces, self._cursor = canvas.layer(), canvas.layer()
        self._rules = rules
        self._rect = rect
        self._across, self._down = rect.width / COLUMNS, rect.height / rows
        self._window_top = rect.y0 + _above(rows) * self._down
        self._plan: StripPlan | None = None
        self._pointed: tuple[Place, ...] = ()

    def cell(self, plan: StripPlan, place: Place) -> Rect:
        size = len(plan.strips[place.reel])
        row = (place.at - plan.stops[place.reel] + _above(size)) % size - _above(size)
        x, y = self._rect.x0 + place.reel * self._across, self._window_top + row * self._down
        return Rect.sized(x + 1, y, self._across - 2, self._down)

    def show(self, plan: StripPlan, pointed: tuple[Place, ...] = ()) -> None:
        if (plan, pointed) == (self._plan, self._pointed):
            return
        if plan != self._plan:
            self._faces.clear()
            self._draw(plan)
        self._plan, self._pointed = plan, pointed
        self._cursor.clear()
        self._outline(self._cursor, plan, pointed, POINTED)

    def _draw(self, plan: StripPlan) -> None:
        canvas, rules = self._faces, self._rules
        paper, jams = list[tuple[Rect, Colour]](), list[tuple[Rect, Colour]]()
        symbols, marks = defaultdict[str, list[Rect]](list), defaultdict[str, list[Rect]](list)
        for reel, strip in enumerate(plan.strips):
            for place, (symbol, mark) in zip(plan.faces_of(reel), strip, strict=True):
                cell = self.cell(plan, place)
                paper.append((cell, _ground(plan, place)))
                side = min(cell.width, cell.height)
                square = Rect.around(*cell.centre, side, side)
                symbols[rules.symbols[symbol].picture or symbol].append(square.grown(-1.5))
                if mark:
                    marks[mark_picture(rules, mark)].append(square.grown(1))
                if reel in plan.jammed:
                    jams.append((cell, JAMMED))
        self._fill(paper)
        for picture, squares in (*symbols.items(), *marks.items()):
            quads = [upright(_flipped(square), WHITE) for square in squares]
            Quads(canvas.node, quads, canvas.kit.pictures(picture))
        self._fill(jams)
        window = self._rect._replace(y0=self._window_top, y1=self._window_top + ROWS * self._down)
        canvas.plaque(window._replace(x0=window.x0 - 3, x1=window.x1 + 3).grown(3), _WINDOW)
        self._outline(canvas, plan, plan.threatened, THREATENED)
        self._outline(canvas, plan, plan.new, NEW)
        self._outline(canvas, plan, plan.picked, PICKED)

    def _fill(self, cells: list[tuple[Rect, Colour]]) -> None:
        if cells:
            snap = self._faces.kit.snap
            quads = [upright(_flipped(Rect(*map(snap, cell))), colour) for cell, colour in cells]
            Quads(self._faces.node, quads, textures.solid())

    def _outline(
        self, canvas: Canvas, plan: StripPlan, places: Iterable[Place], colour: Colour
    ) -> None:
        """A whole reel gets one outline."""
        plaque, places = _WINDOW._replace(lines=((0, 2.5, colour),), cut=3), set(places)
        for reel in {place.reel for place in places}:
            faces = plan.faces_of(reel)
            cells = sorted(self.cell(plan, place) for place in faces if place in places)
            if len(cells) == len(faces):
                cells = [cells[0]._replace(y1=cells[-1].y1)]
            for cell in cells:
                canvas.plaque(cell.grown(1), plaque)


def _above(size: int) -> int:
    """How many of a strip's faces are drawn above the window."""
    return ceil((size - ROWS) / 2)


def _ground(plan: StripPlan, place: Place) -> Colour:
    if colours := signal_colours(plan, place):
        red, green, blue = (0.6 + 0.4 * level for level in colours[0][:3])
        return red, green, blue, 1
    in_window = (place.at - plan.stops[place.reel]) % len(plan.strips[place.reel]) < ROWS
    return IVORY if in_window else _PAPER


def _flipped(rect: Rect) -> Rect:
    return Rect(rect.x0, -rect.y1, rect.x1, -rect.y0)
