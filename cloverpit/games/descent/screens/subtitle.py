"""The Collector's remark, at the foot of whatever room the panels leave."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from cloverpit.core.messages import Message
from cloverpit.graphics.palette import BRASS, IVORY
from cloverpit.graphics.rect import Rect
from cloverpit.text.messages import render
from cloverpit.ui import theme
from cloverpit.ui.canvas import Canvas
from cloverpit.ui.page import Page
from cloverpit.ui.widgets import GAP

if TYPE_CHECKING:
    from cloverpit.games.descent.controller import DescentController

_WIDEST, _NARROWEST, _FACE, _PADDING = 520, 220, 46, 9
_PLATE = theme.PANEL._replace(fill=(0.1, 0.025, 0.03, 1), lines=((0, 1.5, BRASS),))
_TEXT = theme.SMALL._replace(size=16, colour=IVORY)


def add_subtitle(
    page: Page, controller: "DescentController", is_covered: Callable[[], bool] = bool
) -> None:
    """After the panels. It takes no room, and no press."""
    speech, layer, area = controller.view.parts.collector.speech, page.canvas.layer(), page.free
    drawn: Message | None = None

    def refresh() -> None:
        nonlocal drawn
        if (line := None if is_covered() else speech.line) != drawn:
            drawn = line
            layer.clear()
            if drawn:
                _draw(layer.layer(), render(drawn), area.grown(-GAP))

    if area.width >= _NARROWEST:
        page.live.append(refresh)


def _draw(canvas: Canvas, text: str, area: Rect) -> None:
    canvas.node.set_tag("note", "")  # it floats over the layout
    backing, left = canvas.layer(), _FACE + _PADDING
    room = min(_WIDEST, area.width) - left - _PADDING
    label = canvas.text(left, 0, text, _TEXT, width=room, wrap=True)
    width, height = left + label.width + 2 * _PADDING, max(_FACE, label.height + 2 * _PADDING)
    label.node.set_z(-(height - label.height) / 2 - 0.6 * _TEXT.size)
    backing.plaque(Rect(0, 0, width, height), _PLATE)
    canvas.picture("descent/collector", _FACE / 2 + 4, height / 2, _FACE + 4)
    canvas.move(area.centre[0] - width / 2, area.y1 - height)
