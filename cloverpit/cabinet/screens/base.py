"""The base of every screen that belongs to one game."""

from typing import Any, Generic, TypeVar

from cloverpit.cabinet.controller import CabinetController
from cloverpit.ui.screen import Screen, ScreenContext

ControllerT = TypeVar("ControllerT", bound=CabinetController[Any, Any])


class CabinetScreen(Screen, Generic[ControllerT]):
    def __init__(self, context: ScreenContext, controller: ControllerT) -> None:
        super().__init__(context)
        self.controller = controller
