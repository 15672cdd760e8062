"""What Descent's screens need from its table."""

from collections.abc import Collection
from typing import Protocol

from cloverpit.core.descent.machine import DescentMachine
from cloverpit.ui.screen import CabinetController


class DescentController(CabinetController, Protocol):
    @property
    def shown(self) -> DescentMachine: ...
    @property
    def debt(self) -> int:
        """As the Collector's meter has it."""

    @property
    def keys(self) -> Collection[str]:
        """The names of the trick keys, while they are lit."""

    @property
    def unpaid(self) -> bool:
        """Whether a spin has been taken, and its pay is still to reach the money."""

    @property
    def leaning_in(self) -> bool:
        """Whether the camera should be close to the reels."""

    @property
    def holding(self) -> bool:
        """Whether any reel is held, so that a pull would spin the others."""

    def press_key(self, name: str) -> None: ...
    def press(self, button: str) -> None: ...
