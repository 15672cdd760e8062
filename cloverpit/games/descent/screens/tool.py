"""One thing of the pocket: its card, and using or dropping it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from cloverpit.core.descent import pocket
from cloverpit.core.descent.actions import UseTool
from cloverpit.games.descent.screens.cards import draw_card
from cloverpit.games.descent.screens.picking import ask_to_drop
from cloverpit.games.descent.screens.side_screen import WIDTH, SideScreen
from cloverpit.graphics.palette import CORAL
from cloverpit.graphics.text import Align
from cloverpit.text.messages import render, tr
from cloverpit.ui import theme
from cloverpit.ui.page import Page
from cloverpit.ui.screen import ScreenContext
from cloverpit.ui.sheet import Sheet, back_button
from cloverpit.ui.widgets import Button

if TYPE_CHECKING:
    from cloverpit.games.descent.controller import DescentController


class ToolScreen(SideScreen):
    name = "tool"
    view = None

    def __init__(
        self,
        context: ScreenContext,
        controller: DescentController,
        slot: int,
        use: Callable[[], object],
    ) -> None:
        super().__init__(context, controller)
        self._slot, self._use = slot, use
        self._why_not = pocket.unavailable(controller.shown, UseTool(slot))
        self.focus = "back" if self._why_not else "use"

    def build(self, page: Page) -> None:
        run = self.controller.shown
        rules, ware = run.rules, run.state.pocket[self._slot]
        sheet = Sheet(page, render(rules.ware_name(ware)), WIDTH)
        body = sheet.body
        draw_card(body, rules, ware)
        drop = Button(
            "drop", tr("Drop"), partial(ask_to_drop, self, self._slot, self.context.close)
        )
        rows = [[drop, back_button(self.context)]]
        if self._why_not:
            body.paragraph(render(self._why_not), theme.BODY.tinted(CORAL), Align.CENTRE)
        else:
            rows.insert(0, [Button("use", tr("Use"), self._close_and_use, primary=True)])
        sheet.finish(*rows)

    def _close_and_use(self) -> None:
        self.context.close()
        self._use()
