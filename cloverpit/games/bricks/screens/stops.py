"""The panel that says how early or late each stop was, and for which hero."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from cloverpit.core.bricks.rules import REELS
from cloverpit.core.bricks.spin import Timing
from cloverpit.core.bricks.wording import figure_name
from cloverpit.core.messages import Message, msg
from cloverpit.graphics.palette import CORAL, GOLD, MINT, SAGE, WHITE, Colour
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align, Label
from cloverpit.text.messages import render, tr
from cloverpit.ui import theme
from cloverpit.ui.ledger import PADDING, WIDTH
from cloverpit.ui.page import Page

if TYPE_CHECKING:
    from cloverpit.games.bricks.controller import BricksController

_PART_NAMES = (msg("Head"), msg("Body"), msg("Legs"))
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
    canvas.text(inner.x0, rect.y0 + 23, tr("YOUR STOPS"), theme.CAPTION)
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
    words, colour = (render(_PART_NAMES[reel]), "–"), SAGE
    if reel in controller.timings:
        timing = controller.timings[reel]
        verdict, colour = _verdict(timing, figure_name(controller.shown.rules, timing.figure))
        words = verdict, _off_by(timing)
    for label, text in zip((aim, off_by), words, strict=True):
        label.write(text)
        label.node.set_color_scale(colour)


def _verdict(timing: Timing, hero: Message) -> tuple[str, Colour]:
    if not timing.hit:
        return tr("Missed {hero}", hero=hero), CORAL
    if timing.strays and not timing.is_perfect:
        # Translators: the reel stopped on this hero, but no reel before it did.
        return tr("Got {hero}", hero=hero), SAGE
    # Translators: the reel stopped on the hero that the player aimed at.
    return tr("Hit {hero}", hero=hero), GOLD if timing.is_perfect else MINT


def _off_by(timing: Timing) -> str:
    if timing.is_perfect:
        return tr("Perfect {ms:+} ms", ms=timing.late_ms)
    if timing.late_ms > 0:
        return tr("{ms} ms late", ms=timing.late_ms)
    return tr("{ms} ms early", ms=-timing.late_ms)
