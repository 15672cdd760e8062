"""Fits the interface and the camera to the window, and to each other."""

from cloverpit.app.flow import Flow
from cloverpit.app.prizes import Prizes
from cloverpit.app.window import size_of
from cloverpit.core.arcade.rules import Finish
from cloverpit.scene.camera import Shot
from cloverpit.scene.stage import Stage
from cloverpit.ui.host import View
from cloverpit.ui.interface import Interface
from cloverpit.ui.kit import Kit
from cloverpit.ui.screens.hall import HallScreen
from cloverpit.ui.screens.prize_preview import PrizePreviewScreen


class Framing:
    def __init__(self, stage: Stage, interface: Interface, flow: Flow, prizes: Prizes) -> None:
        self._stage = stage
        self._interface = interface
        self._flow = flow
        self._prizes = prizes
        self._fitted: tuple[tuple[int, int], int] | None = None
        self._view: View | None = None

    def update(self) -> bool:
        """Whether anything was laid out again."""
        flow, interface, camera = self._flow, self._interface, self._stage.camera
        settings, size = flow.session.settings, size_of(self._stage.window)
        resized = (size, settings.text_size) != self._fitted
        if resized:
            if self._fitted and size != self._fitted[0]:
                for table in flow.hall.tables.values():
                    table.view.typeset(self._stage.typesetter)
            self._fitted = size, settings.text_size
            interface.use_kit(Kit(*size, settings.text_size, interface.kit.pictures))
            camera.resize(*size)
            beneath = flow.screen_in_room  # it decides where the camera stands
            if beneath is not flow.screen and beneath.view:
                interface.show(beneath, None)
                self._frame(beneath.view)
        if not interface.show(flow.screen, self._context()):
            return False
        if flow.screen.view:
            self._frame(flow.screen.view)
        if resized:
            camera.arrive()
        return True

    def _context(self) -> object:
        flow = self._flow
        prompts = flow.device, flow.devices.keyboard.layout, flow.devices.gamepads.family
        return prompts, flow.settings_changes, flow.quality

    def _frame(self, view: View) -> None:
        area = self._interface.page.free.scaled(self._interface.kit.scale)
        self._stage.camera.frame(self._shot(view), area)
        if self._view and view is not self._view:
            self._flow.sound("whoosh")
        self._view = view

    def _shot(self, view: View) -> Shot:
        flow = self._flow
        screen = flow.screen_in_room
        if view is View.PRIZES:
            return self._prizes.counter.shot
        if isinstance(screen, PrizePreviewScreen):
            if isinstance(screen.prize, Finish):
                return flow.hall.close_up(screen.prize.cabinet)
            return self._prizes.decor.close_up(screen.prize_id, flow.hall.shot)
        if isinstance(screen, HallScreen):
            narrow = self._interface.kit.portrait
            return flow.hall.close_up(screen.pointed_at.machine) if narrow else flow.hall.shot
        return flow.table.shot(view)
