"""A card that slides in from the side to tell of a reward."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from cloverpit.graphics.fonts import LINE_HEIGHT
from cloverpit.graphics.palette import GOLD, IVORY, MINT
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align
from cloverpit.text.numbers import number_text
from cloverpit.tween import Tween
from cloverpit.ui import theme
from cloverpit.ui.canvas import Canvas
from cloverpit.ui.page import Page
from cloverpit.ui.theme import MARGIN

_WIDTH = 320
_SECONDS, _SLIDE_SECONDS = 3.6, 0.25
_SOUNDS = {"trophy": "achievement", "ticket": "ticket"}


class Toast(NamedTuple):
    picture: str
    title: str
    text: str
    tickets: int


class Toasts:
    def __init__(self, sound: Callable[[str], None]) -> None:
        self.waiting: deque[Toast] = deque()
        self.current: Toast | None = None
        self.slides = True
        self.held = False  # the player is racing a clock, which a toast might cover
        self._sound = sound
        self._drawn_on: Canvas | None = None
        self._placed_over: Page | None = None
        self._top = self._height = 0.0
        self._life = Tween(_SECONDS)

    def clear(self) -> None:
        self.waiting.clear()
        self._life.finish()

    def update(self, canvas: Canvas, page: Page, dt: float) -> None:
        self._life.update(dt)
        if self.current and (not self._life.running or self.held):
            if self._life.progress < 0.5:  # cut short before it could be read
                self.waiting.appendleft(self.current)
            self.current = None
            canvas.clear()
        if self.current is None and self.waiting and not self.held:
            self.current, self._drawn_on = self.waiting.popleft(), None
            self._life.start()
            self._sound(_SOUNDS[self.current.picture])
        if self.current is None:
            return
        if canvas is not self._drawn_on:
            self._drawn_on, self._placed_over = canvas, None
            self._height = _draw(canvas, self.current)
        if page is not self._placed_over:
            self._placed_over, self._top = page, _freest_top(page, self._height)
        out = 1 - min(1.0, min(self._life.elapsed, self._life.left) / _SLIDE_SECONDS)
        inward, kit = (_WIDTH + MARGIN) * (1 - out**2 * self.slides), canvas.kit
        # The free side: result sheets stand on the right, and a portrait ledger on the left.
        canvas.move(kit.width - inward if kit.portrait else inward - _WIDTH, self._top)


def _freest_top(page: Page, height: float) -> float:
    """At the head of the window, unless it would cover less just above the toolbar."""
    left, taken = page.kit.width - _WIDTH - MARGIN if page.kit.portrait else MARGIN, page.taken
    tops = MARGIN / 2, page.free.y1 - height - MARGIN / 2
    return min(tops, key=lambda top: Rect.sized(left, top, _WIDTH, height).cover(taken))


def _draw(canvas: Canvas, toast: Toast) -> float:
    """Returns its height."""
    backing, left, right = canvas.layer(), 74, _WIDTH - 16
    canvas.text(left, 24, toast.title.upper(), theme.NAME.tinted(GOLD), width=right - left - 62)
    if toast.tickets:
        canvas.picture("ticket", right - 12, 23, 26)
        gain = number_text(toast.tickets, "+,")
        canvas.text(right - 28, 24, gain, theme.NAME.tinted(MINT), Align.RIGHT, 36)
    style = theme.SMALL.tinted(IVORY)
    text = canvas.text(left, 47, toast.text, style, width=right - left, wrap=True)
    height = 52 + text.height - style.size * LINE_HEIGHT + 18
    backing.plaque(Rect(0, 0, _WIDTH, height), theme.PANEL)
    canvas.picture(toast.picture, 40, height / 2, 50)
    return height
