"""Fits the interface and the camera to the window, and to each other."""

from cloverpit.app.flow import Flow
from cloverpit.app.window import size_of
from cloverpit.graphics.text import Typesetter
from cloverpit.scene.cabinets.pit.view import REELS_SHOT, WIDE_SHOT
from cloverpit.scene.sound import Effects
from cloverpit.scene.stage import Stage
from cloverpit.ui.host import View
from cloverpit.ui.interface import Interface
from cloverpit.ui.kit import Kit

# The cabinet's print is set once for each window size, between its nearest and furthest shots.
_PRINT_SHARE = 0.78


class Framing:
    def __init__(self, stage: Stage, interface: Interface, flow: Flow, effects: Effects) -> None:
        self._stage = stage
        self._interface = interface
        self._flow = flow
        self._effects = effects
        self._fitted: tuple[tuple[int, int], int] | None = None
        self._view: View | None = None

    def update(self) -> bool:
        """Whether anything was laid out again."""
        flow, interface, camera = self._flow, self._interface, self._stage.camera
        settings, size = flow.session.settings, size_of(self._stage.window)
        resized = (size, settings.text_size) != self._fitted
        if resized:
            self._fitted = size, settings.text_size
            interface.use_kit(Kit(*size, settings.text_size, interface.kit.pictures))
            camera.resize(*size)
            fitted = min(size[0] / REELS_SHOT.subject.width, size[1] / REELS_SHOT.subject.height)
            flow.table.view.typeset(Typesetter(_PRINT_SHARE * fitted))
            if flow.screen.view is None:  # the screen beneath decides where the camera stands
                interface.show(flow.screen_in_room, None)
                self._frame()
        if not interface.show(flow.screen, self._context()):
            return False
        if flow.screen.view:
            self._frame()
        if resized:
            camera.arrive()
        return True

    def _context(self) -> object:
        flow = self._flow
        return flow.device, flow.settings_changes, flow.quality

    def _frame(self) -> None:
        flow, interface, camera = self._flow, self._interface, self._stage.camera
        view = flow.screen_in_room.view
        shots = {
            View.ROOM: REELS_SHOT if interface.kit.portrait else WIDE_SHOT,
            View.REELS: REELS_SHOT,
        }
        shot = shots.get(view, flow.table.view.showcase.shot) if view else WIDE_SHOT
        camera.frame(shot, interface.page.free.scaled(interface.kit.scale))
        if self._view and view is not self._view:
            self._effects.play("whoosh")
        self._view = view
