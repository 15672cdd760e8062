"""A framed panel with a title, a body that scrolls if it must, and buttons at its foot."""

from collections.abc import Sequence

from panda3d.core import ScissorAttrib

from cloverpit.graphics.palette import BRASS, GOLD, faded
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align
from cloverpit.input.intents import Intent
from cloverpit.text.messages import tr
from cloverpit.ui import theme
from cloverpit.ui.page import Control, Page, Scroll
from cloverpit.ui.screen import ScreenContext
from cloverpit.ui.theme import MARGIN
from cloverpit.ui.widgets import BUTTON_HEIGHT, GAP, Button, Column

_PADDING = 22
_TITLE_HEIGHT = 68
_ROOM_FOR_RING = 5
_WIDTH_AT_FOOT, _MIN_AT_FOOT = 420, 460
_FILLED = 688
_VIEW_ABOVE = 210  # the least that a sheet at the foot leaves of the room
_MIN_VIEW = 170  # with less than this left beside it, a sheet simply covers the room


def back_button(context: ScreenContext, text: str | None = None) -> Button:
    return Button("back", text or tr("Back"), context.close, key=context.prompt(Intent.BACK))


class Sheet:
    """Fill `body`, then `finish`.

    `side` -1, 0 or 1 is the left, middle or right of the free area. In portrait either side
    means the foot, so that the room shows above it.
    A sheet that `fills` keeps its height from tab to tab. A `tall` one covers the room before
    it scrolls.
    """

    def __init__(
        self,
        page: Page,
        title: str,
        width: float,
        side: int = 0,
        *,
        fills: bool = False,
        tall: bool = False,
    ) -> None:
        self._fills = fills
        self._page = page
        self._title = title
        self._at_foot = bool(side) and page.kit.portrait
        self._side = side = 0 if self._at_foot else side
        self._area = area = page.free.grown(-GAP if page.kit.short else -MARGIN)
        if self._at_foot:
            if not tall:
                roomy = max(area.height / 2, min(_MIN_AT_FOOT, area.height - _VIEW_ABOVE))
                height = roomy if title else 0.45 * area.height  # play goes on above a bare one
                self._area = area._replace(y0=area.y1 - height)
            width = max(width, _WIDTH_AT_FOOT)
        self._width = min(width, self._area.width)
        self._x = self._area.x0 + (self._area.width - self._width) * (side + 1) / 2
        self._frame = page.canvas.layer()
        self._scroll = page.scroll = Scroll(page.canvas.layer())
        left, inner = self._x + _PADDING, self._width - 2 * _PADDING
        self.body = Column(page, self._scroll.canvas, left, inner, self._scroll)
        self.body.y = _ROOM_FOR_RING

    def finish(self, *rows: Sequence[Button]) -> None:
        page, area = self._page, self._area
        head = _TITLE_HEIGHT if self._title else _PADDING - _ROOM_FOR_RING
        foot = len(rows) * (BUTTON_HEIGHT + GAP) + _PADDING
        if page.kit.short or not rows:
            foot -= GAP
        height = min(area.height, _FILLED if self._fills else head + self.body.y + foot)
        top = area.y1 - height if self._at_foot else area.centre[1] - height / 2
        rect = Rect.sized(self._x, top, self._width, height)
        self._frame.plaque(rect, theme.PANEL)
        page.panels.append(rect)
        if self._title:
            self._draw_title(rect)

        scroll = self._scroll
        scroll.window = Rect(rect.x0, rect.y0 + head, rect.x1, rect.y1 - foot)
        scroll.overflow = max(0, round(self.body.y - scroll.window.height))
        if scroll.overflow:
            self._clip()
            self._add_bar()
        scroll.move_to(0)

        footer = Column(page, self._frame, self.body.left, self.body.width)
        footer.y = scroll.window.y1 + GAP
        for row in rows:
            footer.buttons(*row)
        if self._at_foot and rect.y0 - page.free.y0 >= _MIN_VIEW:
            page.free = page.free._replace(y1=rect.y0)
        elif self._side and page.free.width - rect.width >= _MIN_VIEW:
            edge = {"x1": rect.x0} if self._side > 0 else {"x0": rect.x1}
            page.free = page.free._replace(**edge)

    def _draw_title(self, rect: Rect) -> None:
        x, y = rect.centre[0], rect.y0 + 58
        self._frame.text(x, y - 24, self._title.upper(), theme.TITLE, Align.CENTRE, self.body.width)
        for start, end in ((self.body.left, x - 12), (x + 12, self.body.right)):
            self._frame.fill(Rect(start, y, end, y + 1), faded(BRASS, 0.6))
        self._frame.diamond(x, y + 0.5, 11, GOLD)

    def _clip(self) -> None:
        kit, window = self._page.kit, self._scroll.window
        bottom, top = (min(1.0, max(0.0, 1 - y / kit.height)) for y in (window.y1, window.y0))
        self._scroll.canvas.node.set_attrib(ScissorAttrib.make(0, 1, bottom, max(bottom, top)))

    def _add_bar(self) -> None:
        scroll = self._scroll
        track = Rect(
            scroll.window.x1 - 15, scroll.window.y0, scroll.window.x1 - 10, scroll.window.y1
        )
        length = track.height * track.height / self.body.y
        travel = max(1.0, track.height - length)
        self._frame.fill(track, faded(BRASS, 0.25))
        thumb = self._frame.layer()
        thumb.fill(track._replace(y1=track.y0 + length), GOLD)
        scroll.on_move = lambda: thumb.move(0, travel * scroll.offset / scroll.overflow)

        def follow(_: float, y: float) -> None:
            scroll.move_to(scroll.overflow * (y - track.y0 - length / 2) / travel)

        bar = Control("scroll_bar", track.grown(4), self._frame, drag=follow, pointer_only=True)
        self._page.controls.append(bar)
