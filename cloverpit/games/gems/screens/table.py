"""What Gem Roll's screens need from its table."""

from typing import Protocol

from cloverpit.core.gems.board import Arrow
from cloverpit.core.gems.machine import GemsMachine
from cloverpit.ui.screen import CabinetController


class GemsController(CabinetController, Protocol):
    @property
    def shown(self) -> GemsMachine: ...
    def roll(self, arrow: Arrow) -> None: ...
