"""Short texts that float over a screen: tooltips, hints and messages."""

import math
from collections import deque
from collections.abc import Callable, Sequence
from typing import Literal, TypeAlias

from cloverpit.graphics.palette import CORAL, INK, IVORY
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align
from cloverpit.tween import Tween
from cloverpit.ui import theme
from cloverpit.ui.canvas import Canvas
from cloverpit.ui.theme import MARGIN

_PADDING = 11
_POINT = 9
_REACH = _POINT + 4  # from a note to what it is beside
_CORNER = 16  # the nearest that a note's point comes to its corner
_EDGE = 6
_SECONDS_A_LETTER = 0.05

Side: TypeAlias = Literal["left", "right", "below"] | None


class _Note:
    def __init__(self, canvas: Canvas, text: str) -> None:
        self._layer = layer = canvas.layer()
        layer.node.set_tag("note", "")  # it floats over the layout
        self._backing = layer.layer()
        style = theme.SMALL.tinted(INK)
        label = layer.text(_PADDING, _PADDING + style.size * 0.6, text, style, width=220, wrap=True)
        self.size = label.width + 2 * _PADDING, label.height + 2 * _PADDING

    def at(self, x: float, y: float) -> Rect:
        return Rect.sized(x, y, *self.size)

    def put(self, x: float, y: float, point: tuple[float, float] | None) -> None:
        if point:
            self._backing.diamond(*point, 2 * _POINT + 2, IVORY)
        self._backing.plaque(self.at(0, 0), theme.NOTE)
        self._layer.move(x, y)


def draw_note(
    canvas: Canvas,
    text: str,
    beside: Rect,
    first: Side = None,
    clear_of: Sequence[Rect] = (),
    pointed: bool = True,
    slide_off: Sequence[Rect] = (),
) -> None:
    """An ivory note that points at `beside`, from the first side where it fits and covers least.

    On the left or the right, it then slides up or down if that covers less of `slide_off`. Those
    do not choose its side, as another side could cover the reels, which are not among them.
    """
    kit, note = canvas.kit, _Note(canvas, text)
    (x, y), (width, height) = beside.centre, note.size
    across = _centred(x, width, kit.width)
    down = _centred(y, height, kit.height)
    right = (beside.x1 + _REACH, down, (0, y - down))
    left = (beside.x0 - _REACH - width, down, (width, y - down))
    above = (across, beside.y0 - _REACH - height, (x - across, height))
    below = (across, beside.y1 + _REACH, (x - across, 0))
    near_foot = beside.y1 > kit.height - 4 * MARGIN
    sides = [above, right, left, below] if near_foot else [right, left, above, below]
    if first:
        sides = {"left": [left], "right": [right, above], "below": [below, above]}[first] + sides
    screen = Rect(0, 0, kit.width - width, kit.height - height)
    fitting = (side for side in sides if screen.holds(*side[:2]))
    x, y, point = min(fitting, key=lambda side: note.at(*side[:2]).cover(clear_of), default=above)
    if slide_off and (x, y, point) in (left, right):
        y, tip = _slid(note.at(x, y), beside, slide_off, kit.height)
        point = point[0], tip - y
    note.put(x, y, point if pointed else None)


def draw_note_under(canvas: Canvas, text: str, panel: Rect, clear_of: Sequence[Rect]) -> None:
    """It points nowhere, so it may go further down, or above `panel` where nothing else fits."""
    kit, note = canvas.kit, _Note(canvas, text)
    width, height = note.size
    x = _centred(panel.centre[0], width, kit.width)
    column = Rect(x, panel.y1, x + width, panel.y1 + _REACH + height)
    tops = [rect.y1 + _REACH for rect in (panel, *filter(column.overlap, clear_of))]
    fitting = (top for top in tops if top + height < kit.height)
    above = max(_EDGE, panel.y0 - _REACH - height)
    note.put(x, min(fitting, key=lambda top: note.at(x, top).cover(clear_of), default=above), None)


def _centred(middle: float, length: float, room: float) -> float:
    """Where it starts, if it is kept in the window."""
    return min(max(middle - length / 2, _EDGE), room - length - _EDGE)


def _slid(note: Rect, beside: Rect, off: Sequence[Rect], foot: float) -> tuple[float, float]:
    """The note's top, and the height of its point, which stays on `beside`."""
    reach, middle = max(0.0, beside.height / 2 - _POINT), beside.centre[1]
    drops = range(_CORNER, round(note.height) - _CORNER + 1, 4)
    places = [(tip - drop, tip) for tip in (middle + reach, middle - reach) for drop in drops]
    fitting = [(top, tip) for top, tip in places if _EDGE <= top <= foot - note.height - _EDGE]
    return min(
        [(note.y0, middle), *fitting], key=lambda at: note.moved(0, at[0] - note.y0).cover(off)
    )


class RefusalNote:
    """Why a press was refused. It follows the control, and stays long enough to be read."""

    def __init__(self, canvas: Canvas, text: str, place: Callable[[], Rect]) -> None:
        self._canvas, self._text, self._place = canvas, text, place
        self._life = Tween(2.5 + len(text) * _SECONDS_A_LETTER, running=True)
        self._draw()

    def update(self, dt: float) -> bool:
        """Returns whether it is still shown."""
        if self._life.update(dt):
            self._canvas.clear()
        elif math.dist(self._place().centre, self._drawn_at) > _POINT:
            self._draw()
        return self._life.running

    def _draw(self) -> None:
        beside = self._place()
        self._drawn_at = beside.centre
        self._canvas.clear()
        draw_note(self._canvas, self._text, beside)


class MessageBar:
    """One message at a time, at the top of the window, for as long as it takes to read."""

    def __init__(self) -> None:
        self.current = ""
        self._waiting: deque[str] = deque()
        self._life = Tween()
        self._important = False

    def say(self, text: str) -> None:
        """Answer what the player just did, at once. A notice on show goes back in the queue."""
        if self._important and self.current:
            self._waiting.appendleft(self.current)
        self._begin(text, important=False)

    def notify(self, text: str) -> None:
        """Queue a notice that must not be missed."""
        self._waiting.append(text)

    def clear(self) -> None:
        self._waiting.clear()
        self._begin("", important=False)

    def update(self, dt: float) -> None:
        self._life.update(dt)
        if not self._life.running:
            self._begin(self._waiting.popleft() if self._waiting else "", important=True)

    def _begin(self, text: str, important: bool) -> None:
        self.current, self._important = text, important
        self._life.start((4 if important else 1.4) + len(text) * _SECONDS_A_LETTER if text else 0)

    def draw(self, canvas: Canvas) -> None:
        if not self.current:
            return
        backing, middle = canvas.layer(), canvas.kit.width / 2
        style, width = theme.BODY.tinted(INK), min(560, canvas.kit.width - 4 * MARGIN)
        label = canvas.text(middle, 28, self.current, style, Align.CENTRE, width, wrap=True)
        half = label.width / 2 + MARGIN
        backing.plaque(Rect(middle - half, 8, middle + half, 27 + label.height), theme.NOTE)


class Sign:
    """A warning in the top right corner, which stays until its text is cleared."""

    def __init__(self) -> None:
        self.text = ""
        self._drawn: tuple[Canvas, str] | None = None

    def update(self, canvas: Canvas) -> bool:
        """Returns whether it has changed."""
        if (canvas, self.text) == self._drawn:
            return False
        self._drawn = canvas, self.text
        canvas.clear()
        if self.text:
            backing, right = canvas.layer(), canvas.kit.width - _EDGE
            style = theme.SMALL.tinted(INK)
            label = canvas.text(right - _PADDING, 20, self.text, style, Align.RIGHT, 300)
            rect = Rect(right - label.width - 2 * _PADDING, _EDGE, right, 34)
            backing.plaque(rect, theme.NOTE._replace(fill=CORAL))
        return True
