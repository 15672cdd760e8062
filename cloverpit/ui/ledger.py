"""The panel beside a cabinet: its name, one large figure, a gauge and a few small figures."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from cloverpit.graphics.palette import BRASS, GOLD, IVORY, MINT, faded
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align, Label
from cloverpit.ui import theme
from cloverpit.ui.page import Page
from cloverpit.ui.theme import MARGIN

WIDTH, PADDING = 236, 18
_HEIGHT, _GAUGE_HEIGHT = 182, 50
_COLUMN_HEIGHT = 460  # with panels under it; this puts the large figure level with the reels


class Figure(NamedTuple):
    caption: str
    text: Callable[[], str]  # asked in each frame


class Gauge(NamedTuple):
    share: Callable[[], float]
    left: Callable[[], str]
    right: Callable[[], str]


class Ledger(NamedTuple):
    title: str
    note: str  # small, beside the title
    main: Figure
    figures: Sequence[Figure]  # up to three
    gauge: Gauge | None = None


def add_ledger(page: Page, ledger: Ledger, owner: object) -> Rect:
    """Down the left side, or across the top in portrait. Gives the room left for more panels.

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
    captions = tuple(figure.caption for figure in (ledger.main, *ledger.figures))
    key = (owner, ledger.title, ledger.note, captions)
    page.section("ledger", key, partial(_draw, ledger, rect))
    return spare


def _draw(ledger: Ledger, rect: Rect, page: Page) -> None:
    canvas = page.canvas
    canvas.plaque(rect, theme.PANEL)
    page.panels.append(rect)
    inner = rect.grown(-PADDING)
    left, right, top = inner.x0, inner.x1, inner.y0
    title = canvas.text(left, top + 8, ledger.title.upper(), theme.NAME.tinted(GOLD), width=150)
    room = inner.width - title.width - 10
    canvas.text(right, top + 8, ledger.note, theme.CAPTION, Align.RIGHT, room)
    canvas.fill(Rect(left, top + 25, right, top + 26), faded(BRASS, 0.5))

    caption = canvas.text(left, top + 66, ledger.main.caption.upper(), theme.CAPTION)
    room = inner.width - caption.width - 8
    main = canvas.text(right, top + 54, "", theme.FIGURE, Align.RIGHT, room)
    live: list[tuple[Label, Callable[[], str]]] = [(main, ledger.main.text)]
    top += 84
    if gauge := ledger.gauge:
        _draw_bar(page, Rect(left, top, right, top + 18), gauge.share)
        below = top + 32
        start = canvas.text(left, below, "", theme.SMALL.tinted(IVORY), width=96)
        end = canvas.text(right, below, "", theme.SMALL.tinted(GOLD), Align.RIGHT, 96)
        live += [(start, gauge.left), (end, gauge.right)]
        top += _GAUGE_HEIGHT
    canvas.fill(Rect(left, top, right, top + 1), faded(BRASS, 0.5))

    pitch, small = inner.width / max(1, len(ledger.figures)), theme.CAPTION._replace(size=13)
    for index, figure in enumerate(ledger.figures):
        x = left + pitch * (index + 0.5)
        canvas.text(x, top + 17, figure.caption.upper(), small, Align.CENTRE, pitch - 2)
        amount = canvas.text(x, top + 45, "", theme.AMOUNT, Align.CENTRE, pitch - 5)
        live.append((amount, figure.text))
    for label, text in live:
        page.keep_written(label, text)


def _draw_bar(page: Page, rect: Rect, share: Callable[[], float]) -> None:
    page.canvas.plaque(rect, theme.CARD)
    track, bar = rect.grown(-4), page.canvas.layer()
    bar.fill(Rect(0, 0, track.width, track.height), (0.16, 0.6, 0.3, 1), top=MINT)
    bar.move(track.x0, track.y0)
    page.live.append(lambda: bar.node.set_sx(min(1.0, max(0.001, share()))))
