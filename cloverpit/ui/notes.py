"""Short texts that float over a screen: tooltips, hints and messages."""

from collections import deque
from typing import Literal, TypeAlias

from cloverpit.graphics.palette import INK, IVORY
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align
from cloverpit.ui import theme
from cloverpit.ui.canvas import Canvas
from cloverpit.ui.theme import MARGIN

_PADDING = 11
_POINT = 9
_EDGE = 6

Side: TypeAlias = Literal["left", "below"] | None


def draw_note(canvas: Canvas, text: str, beside: Rect, first: Side = None) -> None:
    """An ivory note that points at `beside`, from the first side where it fits."""
    kit, note = canvas.kit, canvas.layer()
    backing = note.layer()
    style = theme.SMALL.tinted(INK)
    label = note.text(_PADDING, _PADDING + style.size * 0.6, text, style, width=220, wrap=True)
    width, height = label.width + 2 * _PADDING, label.height + 2 * _PADDING
    x, y = beside.centre
    across = min(max(x - width / 2, _EDGE), kit.width - width - _EDGE)
    down = min(max(y - height / 2, _EDGE), kit.height - height - _EDGE)
    right = (beside.x1 + _POINT + 4, down, (0, y - down))
    left = (beside.x0 - _POINT - 4 - width, down, (width, y - down))
    above = (across, beside.y0 - _POINT - 4 - height, (x - across, height))
    below = (across, beside.y1 + _POINT + 4, (x - across, 0))
    near_foot = beside.y1 > kit.height - 4 * MARGIN
    sides = [above, right, left, below] if near_foot else [right, left, above, below]
    if first:
        sides.insert(0, left if first == "left" else below)
    screen = Rect(0, 0, kit.width - width, kit.height - height)
    at_x, at_y, point = next((side for side in sides if screen.holds(*side[:2])), above)
    backing.diamond(*point, 2 * _POINT + 2, IVORY)
    backing.plaque(Rect(0, 0, width, height), theme.NOTE)
    note.move(at_x, at_y)


class Messages:
    """One message at a time, at the top of the window, for as long as it takes to read."""

    def __init__(self) -> None:
        self.current = ""
        self._waiting: deque[str] = deque()
        self._seconds = 0.0
        self._important = False

    def say(self, text: str) -> None:
        """An answer to what the player just did. It is shown at once, and delays a notice."""
        if self._important and self.current:
            self._waiting.appendleft(self.current)
        self._begin(text, important=False)

    def notify(self, text: str) -> None:
        """Something that must not be missed."""
        self._waiting.append(text)

    def update(self, dt: float) -> None:
        self._seconds -= dt
        if self._seconds <= 0:
            self._begin(self._waiting.popleft() if self._waiting else "", important=True)

    def _begin(self, text: str, important: bool) -> None:
        self.current, self._important = text, important
        self._seconds = (4 if important else 1.4) + len(text) * 0.05 if text else 0

    def draw(self, canvas: Canvas) -> None:
        if not self.current:
            return
        backing, middle = canvas.layer(), canvas.kit.width / 2
        style, width = theme.BODY.tinted(INK), min(560, canvas.kit.width - 4 * MARGIN)
        label = canvas.text(middle, 28, self.current, style, Align.CENTRE, width, wrap=True)
        half = label.width / 2 + MARGIN
        backing.plaque(Rect(middle - half, 8, middle + half, 27 + label.height), theme.NOTE)
