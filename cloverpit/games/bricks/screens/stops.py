"""The panel that says how early or late each stop was, and for which hero."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from cloverpit.core.bricks.rules import REELS
from cloverpit.core.bricks.spin import Timing
from cloverpit.core.bricks.wording import PART_NAMES
from cloverpit.graphics.palette import CORAL, GOLD, MINT, SAGE, WHITE, Colour
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align, Label
from cloverpit.ui import theme
from cloverpit.ui.ledger import PADDING, WIDTH
from cloverpit.ui.page import Page

if TYPE_CHECKING:
    from cloverpit.games.bricks.controller import BricksController

_HEAD, _ROW, _FOOT = 36, 22, 12
_STYLE = theme.SMALL._replace(size=14, colour=WHITE)
_AIM_SHARE = 0.58  # of a row's width


def add_stops(page: Page, controller: BricksController, area: Rect, owner: object) -> None:
    rect = Rect.sized(area.x0, area.y0, min(area.width, WIDTH), _HEAD + REELS * _ROW + _FOOT)
    page.section("stops", owner, partial(_draw, controller, rect))


def _draw(controller: BricksController, rect: Rect, page: Page) -> None:
    canvas, inner = page.canvas, rect.grown(-PADDING)
    canvas.plaque(rect, theme.PANEL)
    page.panels.append(rect)
    canvas.text(inner.x0, rect.y0 + 23, "YOUR STOPS", theme.CAPTION)
    room = _AIM_SHARE * inner.width
    rows = [
        (
            canvas.text(inner.x0, y, "", _STYLE, width=room - 4),
            canvas.text(inner.x1, y, "", _STYLE, Align.RIGHT, inner.width - room),
        )
        for y in (rect.y0 + _HEAD + (reel + 0.5) * _ROW for reel in range(REELS))
    ]
    written = None

    def refresh() -> None:
        nonlocal written
        if controller.timings != written:
            written = controller.timings
            for reel, row in enumerate(rows):
                _write(controller, reel, *row)

    page.live.append(refresh)


def _write(controller: BricksController, reel: int, aim: Label, off_by: Label) -> None:
    words, colour = (PART_NAMES[reel].title(), "–"), SAGE
    if reel < len(controller.timings):
        timing = controller.timings[reel]
        hero = controller.shown.rules.figures[timing.figure].name
        verb, colour = _verdict(timing)
        words = f"{verb} {hero}", _off_by(timing)
    for label, text in zip((aim, off_by), words, strict=True):
        label.write(text)
        label.node.set_color_scale(colour)


def _verdict(timing: Timing) -> tuple[str, Colour]:
    if not timing.hit:
        return "Missed", CORAL
    if timing.is_perfect:
        return "Hit", GOLD
    return ("Got", SAGE) if timing.strays else ("Hit", MINT)


def _off_by(timing: Timing) -> str:
    if timing.is_perfect:
        return f"Perfect {timing.late_ms:+} ms"
    return f"{abs(timing.late_ms):,} ms {'late' if timing.late_ms > 0 else 'early'}"
