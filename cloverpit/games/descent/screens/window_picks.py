"""Picking symbols of the stopped reels, for a tool or a charm that changes this spin alone."""

from __future__ import annotations

from collections.abc import Hashable
from functools import partial
from typing import TYPE_CHECKING

from cloverpit.core.descent.reels import Place
from cloverpit.core.symbols import COLUMNS, ROWS
from cloverpit.games.descent.draft import Use
from cloverpit.games.descent.screens.picking import Outcome, PickingScreen
from cloverpit.games.descent.view.workbench import NEW, PICKED, POINTED
from cloverpit.text.messages import tr
from cloverpit.ui.page import Page
from cloverpit.ui.screen import ScreenContext, View

if TYPE_CHECKING:
    from cloverpit.games.descent.controller import DescentController

_CELLS = {f"cell_{reel}_{row}": Place(reel, row) for reel in range(COLUMNS) for row in range(ROWS)}


class WindowPicksScreen(PickingScreen):
    name = "picking"
    view = View.INSIDE
    first_focus = f"cell_{COLUMNS // 2}_{ROWS // 2}"

    def __init__(self, context: ScreenContext, controller: DescentController, action: Use) -> None:
        super().__init__(context, controller, action)
        self._previewed: object = None
        self._outcome = Outcome("")

    def contents(self) -> Hashable:
        return self.action

    def build(self, page: Page) -> None:
        if not (draft := self.draft):
            return
        for name, cell in _CELLS.items():
            control = page.add_room_control(name, self.controller.spot, partial(self.pick, cell))
            control.pointer_only = False
        page.live.append(self._preview)
        self.add_panel(page, draft, tr("This spin pays"), lambda: self._outcome)

    def focus_on(self, place: Place) -> None:
        self.focus = f"cell_{place.reel}_{place.at}"

    def put_away(self) -> None:
        if not self.controller.busy:
            self._parts.set_reels(self.controller.shown.state.drums)
        super().put_away()

    def _preview(self) -> None:
        """The reels themselves show what would come of the symbol that is pointed at."""
        pointed = _CELLS.get(self.focus or "")
        self.present(None, (pointed,) if pointed else ())
        tried = self.tried(pointed)
        if not (self.action and tried) or (tried.action, pointed) == self._previewed:
            return
        self._previewed, self._outcome = (tried.action, pointed), self.pay_outcome(tried)
        parts, marks = self._parts, self._parts.cabinet.marks
        parts.set_reels(tried.drums)
        marks.clear()
        groups = tried.run.scorer().pay(tried.drums).groups
        marks.outline({cell for group in groups for cell in group.cells}, NEW)
        marks.outline(((row, reel) for reel, row in self.action.places), PICKED)
        marks.outline([(pointed.at, pointed.reel)] if pointed else [], POINTED)
