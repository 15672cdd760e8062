"""The cabinet's list of rules again, for windows in which the close view leaves that out."""

from collections.abc import Callable, Sequence

from cloverpit.games.gems.view.wording import RuleLine
from cloverpit.graphics.palette import IVORY
from cloverpit.graphics.rect import Rect
from cloverpit.ui import theme
from cloverpit.ui.ledger import PADDING
from cloverpit.ui.page import Page

_ROW, _EDGE = 21, 12
_UNLIT = 0.42


def add_rule_list(
    page: Page, spare: Rect, lines: Callable[[], Sequence[RuleLine]], owner: object
) -> None:
    rect = spare._replace(y1=spare.y0 + 2 * _EDGE + _ROW * len(lines()))
    if not page.kit.portrait and rect.y1 <= spare.y1:
        page.section("rules", (owner, rect), lambda part: _draw(part, rect, lines))


def _draw(page: Page, rect: Rect, lines: Callable[[], Sequence[RuleLine]]) -> None:
    page.canvas.plaque(rect, theme.PANEL)
    page.panels.append(rect)
    left, style, width = rect.x0 + PADDING, theme.SMALL.tinted(IVORY), rect.width - 2 * PADDING
    labels = [
        page.canvas.text(left, rect.y0 + _EDGE + _ROW * (row + 0.5), "", style, width=width)
        for row in range(len(lines()))
    ]
    written: Sequence[RuleLine] = ()

    def refresh() -> None:
        nonlocal written
        if lines() is not written:
            written = lines()
            for label, (text, lit) in zip(labels, written, strict=True):
                label.write(text)
                label.node.set_alpha_scale(1 if lit else _UNLIT)

    page.live.append(refresh)
