"""What Brick Heroes' screens need from its table."""

from collections.abc import Sequence
from typing import Protocol

from cloverpit.core.bricks.actions import Action
from cloverpit.core.bricks.machine import BricksMachine
from cloverpit.core.bricks.spin import Timing
from cloverpit.ui.screen import CabinetController


class BricksController(CabinetController, Protocol):
    @property
    def shown(self) -> BricksMachine: ...
    @property
    def controls(self) -> dict[str, Action]:
        """The cabinet's buttons by name, with what each would do now."""

    @property
    def suggested_arrow(self) -> str | None: ...
    @property
    def timings(self) -> Sequence[Timing]: ...
    @property
    def left_running(self) -> bool:
        """Nobody has stopped the reels for a long time."""

    def press(self, control: str) -> None: ...
