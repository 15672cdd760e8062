"""What Classic's screens need from its table."""

from typing import Protocol

from cloverpit.core.odds import Odds
from cloverpit.core.paylines import Group
from cloverpit.core.pit.machine import PitMachine
from cloverpit.ui.screen import CabinetController


class PitController(CabinetController, Protocol):
    @property
    def shown(self) -> PitMachine: ...
    @property
    def groups(self) -> list[Group]: ...
    def odds(self) -> Odds | None: ...
    def odds_edition(self) -> int: ...
    def press(self, button: str) -> None: ...
