"""The developer panel's list of every charm and tool, to take one for nothing."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from cloverpit.core.descent.actions import Give
from cloverpit.core.descent.text import picture_of
from cloverpit.games.descent.screens.cards import ware_tip
from cloverpit.graphics.rect import Rect
from cloverpit.input.intents import Intent
from cloverpit.mods.config import built_in_rules
from cloverpit.text.messages import tr
from cloverpit.ui import theme
from cloverpit.ui.page import Control, Page
from cloverpit.ui.screen import Screen, ScreenContext
from cloverpit.ui.screens.tabbed import TabbedScreen
from cloverpit.ui.sheet import Sheet, back_button
from cloverpit.ui.widgets import GAP

if TYPE_CHECKING:
    from cloverpit.games.descent.controller import DescentController

_CHIP = 52


class GiftsScreen(TabbedScreen):
    name = "gifts"

    def __init__(self, context: ScreenContext, controller: DescentController) -> None:
        super().__init__(context)
        self._controller = controller

    def build(self, page: Page) -> None:
        sheet = Sheet(page, tr("Give yourself one"), 760, fills=True)
        body, rules, ours = sheet.body, self._controller.shown.rules, built_in_rules("descent")
        self.add_tabs(body, [tr("Charms"), tr("Tools")])
        body.paragraph(tr("The run then sets no record, and unlocks nothing."), theme.SMALL)
        wares = (rules.charms, rules.tools)[self.tab]
        ordered = sorted(wares, key=lambda ware: ware in ours.charms or ware in ours.tools)
        across = int((body.width + GAP) // (_CHIP + GAP))
        for start in range(0, len(ordered), across):
            row = body.take(_CHIP, GAP)
            for at, ware in enumerate(ordered[start : start + across]):
                chip = Rect.sized(row.x0 + at * (_CHIP + GAP), row.y0, _CHIP, _CHIP)
                body.canvas.plaque(chip, theme.CARD)
                body.canvas.picture(picture_of(rules, ware), *chip.centre, _CHIP - 4)
                give, tip = partial(self._give, ware), partial(ware_tip, rules, ware)
                body.add(Control(f"give_{ware}", chip, body.canvas, give, tip=tip))
        sheet.finish([back_button(self.context)])

    def take_intent(self, intent: Intent) -> bool:
        """Left and right move through the grid."""
        return Screen.take_intent(self, intent)

    def _give(self, ware: str) -> None:
        if self._controller.act(Give(ware)):
            self.context.close()
