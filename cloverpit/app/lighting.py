"""Lights what is being played, and puts the rest of the hall to sleep."""

from cloverpit.app.screen_stack import ScreenStack
from cloverpit.graphics.mesh import set_shown
from cloverpit.scene import prize_counter
from cloverpit.scene.decor import Decor
from cloverpit.scene.room import Ambience, Room
from cloverpit.scene.stage import ASLEEP, Stage
from cloverpit.ui.screen import View

AT_ONCE = 60.0  # a time step long enough for every fade to end
_DIMMED = 0.3  # a piece that a panel stands in front of
_BEHIND_STORE = 0.45  # the room's light


class Lighting:
    def __init__(self, stage: Stage, screens: ScreenStack, decor: Decor) -> None:
        self.room = Room(stage)
        self._stage = stage
        self._screens = screens
        self._decor = decor

    def update(self, dt: float) -> None:
        screens, room = self._screens, self.room
        screen, apart = (
            screens.screen_in_room,
            not screens.in_menu and screens.controller.hides_hall,
        )
        at_counter = screen.view is View.PRIZES
        controllers = [] if at_counter else screens.controllers_in_view
        lit = {
            piece: _DIMMED if piece == screen.dims else 1.0
            for controller in controllers
            for piece in controller.pieces
        }
        lit[prize_counter.PIECE] = float(at_counter)
        for name, plate in self._stage.layout.plates.items():
            if not plate.depth:
                asleep = ASLEEP if plate.in_hall and not apart else 0.0
                self._stage.dim(name, lit.get(name, asleep), dt)

        for name, owner in self._stage.shown_with.items():
            set_shown(self._stage.piece(name).decals, owner in lit)
        room.ambience = Ambience() if screens.in_menu else screens.controller.view.ambience
        room.shade = _BEHIND_STORE if screen.view is View.STORE else 1.0
        room.update(0 if screens.paused else dt)
        self._decor.update(shown=not apart)
