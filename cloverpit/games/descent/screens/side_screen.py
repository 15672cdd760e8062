"""A sheet beside the cabinet. The pull key closes it, so a stray press spends nothing."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cloverpit.cabinet.screens.base import CabinetScreen
from cloverpit.input.intents import Intent
from cloverpit.ui.screen import View

if TYPE_CHECKING:
    from cloverpit.games.descent.controller import DescentController

WIDTH = 420


class SideScreen(CabinetScreen["DescentController"]):
    view: View | None = View.CLOSE_UP
    dims: str | None = "store"
    closed_by: tuple[Intent, ...] = (Intent.PULL, Intent.PAUSE)

    def take_intent(self, intent: Intent) -> bool:
        return super().take_intent(Intent.BACK if intent in self.closed_by else intent)
