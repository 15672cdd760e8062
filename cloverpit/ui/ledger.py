"""The panel beside a cabinet: its name, one large figure, a gauge and a few small figures."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import NamedTuple

from cloverpit.graphics.palette import BRASS, GOLD, IVORY, MINT, faded
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align
from cloverpit.ui import theme
from cloverpit.ui.page import LiveText, Page
from cloverpit.ui.theme import MARGIN

WIDTH, PADDING = 236, 18
_HEIGHT, _GAUGE_HEIGHT = 182, 50
_LOW_HEIGHT, _LOW_MARGIN = 80, 6
_TITLE = theme.NAME.tinted(GOLD)
_COLUMN_HEIGHT = 460  # with panels under it; this puts the large figure level with the reels


class Figure(NamedTuple):
    caption: str
    text: LiveText


class Gauge(NamedTuple):
    share: Callable[[], float]
    left: LiveText
    right: LiveText


class Ledger(NamedTuple):
    title: str
    note: str  # small, beside the title
    main: Figure
    figures: Sequence[Figure]  # up to three
    gauge: Gauge | None = None


def add_ledger(page: Page, ledger: Ledger, owner: object) -> Rect:
    """Down the left side, or across the top in portrait. Returns the room left for more panels.

    It is drawn again only when its words or its `owner` change.
    """
    kit = page.kit
    rect = Rect.sized(MARGIN, MARGIN, WIDTH, _HEIGHT + _GAUGE_HEIGHT * bool(ledger.gauge))
    if kit.portrait:
        spare = Rect(rect.x1 + 8, MARGIN, kit.width - MARGIN, rect.y1)
        page.free = page.free._replace(y0=rect.y1)
    else:
        rect = rect.moved(0, max(0, kit.height - 2 * MARGIN - _COLUMN_HEIGHT))
        spare = Rect(MARGIN, rect.y1 + 8, rect.x1, kit.height - MARGIN)
        page.free = page.free._replace(x0=rect.x1)
    page.section("ledger", _key(ledger, owner), partial(_draw, ledger, rect))
    return spare


def add_low_ledger(page: Page, ledger: Ledger, owner: object) -> Rect:
    """As `add_ledger`, but along the top, for a subject that needs the window's whole width."""
    rect = Rect.sized(_LOW_MARGIN, _LOW_MARGIN, min(440, 0.6 * page.kit.width), _LOW_HEIGHT)
    page.free = page.free._replace(y0=rect.y1)
    page.section("ledger", _key(ledger, owner), partial(_draw_low, ledger, rect))
    return Rect(rect.x1 + _LOW_MARGIN, rect.y0, page.kit.width - _LOW_MARGIN, rect.y1)


def _key(ledger: Ledger, owner: object) -> Hashable:
    captions = tuple(figure.caption for figure in (ledger.main, *ledger.figures))
    return owner, ledger.title, ledger.note, captions


def _draw(ledger: Ledger, rect: Rect, page: Page) -> None:
    canvas = page.canvas
    canvas.plaque(rect, theme.PANEL)
    page.panels.append(rect)
    inner = rect.grown(-PADDING)
    left, right, top = inner.x0, inner.x1, inner.y0
    _draw_title(page, ledger, left, right, top + 8)
    canvas.fill(Rect(left, top + 25, right, top + 26), faded(BRASS, 0.5))

    caption = canvas.text(left, top + 66, ledger.main.caption.upper(), theme.CAPTION)
    room = inner.width - caption.width - 8
    main = canvas.text(right, top + 54, "", theme.FIGURE, Align.RIGHT, room)
    page.keep_written(main, ledger.main.text)
    top += 84
    if ledger.gauge:
        _draw_gauge(page, ledger.gauge, Rect(left, top, right, top + 18), below=14)
        top += _GAUGE_HEIGHT
    canvas.fill(Rect(left, top, right, top + 1), faded(BRASS, 0.5))
    _draw_figures(page, ledger.figures, left, right, top + 17)


def _draw_low(ledger: Ledger, rect: Rect, page: Page) -> None:
    page.canvas.plaque(rect, theme.PANEL)
    page.panels.append(rect)
    left, middle, top = rect.x0 + PADDING, rect.x0 + 0.46 * rect.width, rect.y0
    _draw_title(page, ledger, left, middle, top + 22)
    if ledger.gauge:
        _draw_gauge(page, ledger.gauge, Rect(left, top + 36, middle, top + 52), below=11)
    _draw_figures(page, (ledger.main, *ledger.figures), middle + 10, rect.x1 - 10, top + 24)


def _draw_title(page: Page, ledger: Ledger, left: float, right: float, y: float) -> None:
    width = right - left
    title = page.canvas.text(left, y, ledger.title.upper(), _TITLE, width=0.75 * width)
    page.canvas.text(right, y, ledger.note, theme.CAPTION, Align.RIGHT, width - title.width - 10)


def _draw_gauge(page: Page, gauge: Gauge, bar: Rect, below: float) -> None:
    _draw_bar(page, bar, gauge.share)
    canvas, y, width = page.canvas, bar.y1 + below, 0.48 * bar.width
    start = canvas.text(bar.x0, y, "", theme.SMALL.tinted(IVORY), width=width)
    end = canvas.text(bar.x1, y, "", theme.SMALL.tinted(GOLD), Align.RIGHT, width)
    page.keep_written(start, gauge.left)
    page.keep_written(end, gauge.right)


def _draw_figures(
    page: Page, figures: Sequence[Figure], left: float, right: float, y: float
) -> None:
    pitch, small = (right - left) / max(1, len(figures)), theme.CAPTION._replace(size=13)
    for index, figure in enumerate(figures):
        x = left + pitch * (index + 0.5)
        page.canvas.text(x, y, figure.caption.upper(), small, Align.CENTRE, pitch - 2)
        amount = page.canvas.text(x, y + 28, "", theme.AMOUNT, Align.CENTRE, pitch - 5)
        page.keep_written(amount, figure.text)


def _draw_bar(page: Page, rect: Rect, share: Callable[[], float]) -> None:
    page.canvas.plaque(rect, theme.CARD)
    track, bar = rect.grown(-4), page.canvas.layer()
    bar.fill(Rect(0, 0, track.width, track.height), (0.16, 0.6, 0.3, 1), top=MINT)
    bar.move(track.x0, track.y0)
    page.live.append(lambda: bar.node.set_sx(min(1.0, max(0.001, share()))))
