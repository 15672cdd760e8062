"""Fits the interface and the camera to the window, and to each other."""

from cloverpit.app.prizes import Prizes
from cloverpit.app.screen_stack import ScreenStack
from cloverpit.app.window import size_of
from cloverpit.core.arcade.rules import Finish
from cloverpit.graphics.rect import Rect
from cloverpit.scene import decor, score_board
from cloverpit.scene.stage import Stage
from cloverpit.ui.interface import Interface
from cloverpit.ui.kit import Kit
from cloverpit.ui.screen import View
from cloverpit.ui.screens.hall import HallScreen
from cloverpit.ui.screens.prize_preview import PrizePreviewScreen
from cloverpit.ui.screens.top_ten import TopTenScreen
from cloverpit.ui.screens.walk import WalkScreen


class Framing:
    def __init__(
        self, stage: Stage, interface: Interface, screens: ScreenStack, prizes: Prizes
    ) -> None:
        self._stage = stage
        self._interface = interface
        self._screens = screens
        self._prizes = prizes
        self._fitted: tuple[tuple[int, int], int] | None = None
        self._view: View | None = None

    def update(self) -> bool:
        """Whether anything was laid out again."""
        screens, interface, camera = self._screens, self._interface, self._stage.camera
        settings, size = screens.session.settings, size_of(self._stage.window)
        resized = (size, settings.text_size) != self._fitted
        if resized:
            if self._fitted and size != self._fitted[0]:
                for controller in screens.hall.controllers.values():
                    controller.view.typeset(self._stage.typesetter)
            self._fitted = size, settings.text_size
            interface.use_kit(Kit(*size, settings.text_size, interface.kit.pictures))
            camera.resize(*size)
            beneath = screens.screen_in_room  # it decides where the camera stands
            if beneath is not screens.screen and beneath.view:
                interface.show(beneath, None)
                self._frame(beneath.view)
        if not interface.show(screens.screen, self._context()):
            return False
        if screens.screen.view:
            self._frame(screens.screen.view)
        if resized:
            camera.arrive()
        return True

    def _context(self) -> object:
        screens = self._screens
        prompts = screens.device, screens.devices.keyboard.layout, screens.devices.gamepads.family
        return prompts, screens.settings_changes, screens.quality

    def _frame(self, view: View) -> None:
        self._aim(view, self._interface.page.free.scaled(self._interface.kit.scale))
        if self._view and view is not self._view:
            self._screens.sound("whoosh")
        self._view = view

    def _aim(self, view: View, area: Rect) -> None:
        screens, camera, hall = self._screens, self._stage.camera, self._screens.hall.view
        screen = screens.screen_in_room
        preview = screen if isinstance(screen, PrizePreviewScreen) else None
        if view is View.PRIZES:
            camera.frame(self._prizes.counter.shot, area)
        elif preview and isinstance(preview.prize, Finish):
            camera.frame(hall.close_up(preview.prize.cabinet), area)
        elif preview and (close_up := decor.close_up(preview.prize_id)):
            camera.frame(close_up[0], area, stand=close_up[1])
        elif isinstance(screen, TopTenScreen):
            camera.frame(hall.close_up(screen.game.machine, above=score_board.HEIGHT), area)
        elif isinstance(screen, HallScreen) and self._interface.kit.portrait:
            camera.frame(hall.close_up(screen.pointed_at.machine), area)
        elif preview or isinstance(screen, HallScreen):
            camera.travel_to(hall.pose(area, camera.size))
        elif not isinstance(screen, WalkScreen):  # there the camera follows the walker
            camera.frame(screens.controller.shot(view), area)
