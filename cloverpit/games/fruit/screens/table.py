"""What Fruit Fair's screens need from its table."""

from typing import Protocol

from cloverpit.core.fruit.machine import FruitMachine
from cloverpit.core.fruit.pays import Advice
from cloverpit.ui.screen import CabinetController


class FruitController(CabinetController, Protocol):
    @property
    def advice(self) -> Advice: ...
    @property
    def aim(self) -> int:
        """The number to stop each pin on, as the cabinet asks."""

    @property
    def shown(self) -> FruitMachine: ...
    @property
    def between_turns(self) -> bool: ...
    def change_bet(self, by: int) -> None: ...
    def toggle_multiplier(self, factor: int) -> None: ...
    def next_multiplier(self) -> None: ...
    def press(self, button: str) -> None: ...
