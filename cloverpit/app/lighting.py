"""Lights what is being played, and puts the rest of the hall to sleep."""

from cloverpit.app.screen_stack import ScreenStack
from cloverpit.graphics.mesh import set_shown
from cloverpit.scene import prize_counter
from cloverpit.scene.room import Ambience, Room
from cloverpit.scene.stage import ASLEEP, Stage
from cloverpit.ui.screen import View

AT_ONCE = 60.0  # a time step long enough for every fade to end
_DIMMED = 0.4  # a piece that a panel stands in front of
_BEHIND_STORE = 0.45  # the room's light


class Lighting:
    def __init__(self, stage: Stage, screens: ScreenStack) -> None:
        self.room = Room(stage)
        self._stage = stage
        self._screens = screens

    def update(self, dt: float) -> None:
        screens, room = self._screens, self.room
        stage, screen = self._stage, screens.screen_in_room
        at_counter = screen.view is View.PRIZES
        controllers = [] if at_counter else screens.controllers_in_view
        self._surround(in_hall=at_counter or screens.in_menu)
        lit = {
            piece: _DIMMED if piece == screen.dims else 1.0
            for controller in controllers
            for piece in controller.pieces
        }
        if screens.in_menu:
            lit[prize_counter.PIECE] = 1.0
        for name, body in stage.layout.bodies.items():
            unlit = ASLEEP if body.in_hall and not stage.surroundings else 0.0
            stage.dim(name, lit.get(name, unlit), dt)

        for name, owner in stage.shown_with.items():
            for node in stage.piece(name):
                set_shown(node, owner in lit)
        room.ambience = Ambience() if screens.in_menu else screens.controller.view.ambience
        room.shade = _BEHIND_STORE if screen.view is View.STORE else 1.0
        room.update(0 if screens.paused else dt)

    def _surround(self, in_hall: bool) -> None:
        stage = self._stage
        was_elsewhere = bool(stage.surroundings)
        if in_hall:
            stage.surround(())
        else:
            self._screens.controller.surround()
        if stage.surroundings and not was_elsewhere:
            stage.camera.arrive()  # a cut, as the way from the hall leads through their walls
