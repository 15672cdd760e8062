"""What shows a twist on the reels: shutters, arrows for a reversed reel, and the stops' order."""

from cloverpit.core.bricks.machine import BricksMachine
from cloverpit.core.bricks.rules import REEL_NAMES, REELS
from cloverpit.core.bricks.state import Phase
from cloverpit.games.bricks.view.buttons import read_picture
from cloverpit.games.bricks.view.colours import BLUE, RED
from cloverpit.games.bricks.view.fittings import fitting
from cloverpit.games.bricks.view.layout import BricksLayout
from cloverpit.graphics import textures
from cloverpit.graphics.fonts import Face
from cloverpit.graphics.mesh import Node, set_shown, sprite
from cloverpit.graphics.palette import WHITE, Colour
from cloverpit.graphics.text import Align, Label, Style, Typesetter
from cloverpit.scene.motion import Accessibility, step_toward
from cloverpit.scene.sound import SoundEffects
from cloverpit.scene.stage import Piece
from cloverpit.text.numbers import number_text

_ROLL_SECONDS = 0.2
_SIGN = 0.07  # metres across. The signs keep to the corners, as the side columns are for aiming.


class TwistSigns:
    def __init__(
        self,
        piece: Piece,
        layout: BricksLayout,
        accessibility: Accessibility,
        effects: SoundEffects,
    ) -> None:
        self._layout = layout
        self._accessibility = accessibility
        self._effects = effects
        self._signs = piece.decals.attach_new_node("twist")
        self.shutters = [fitting("shutter", piece.solids) for _ in range(REELS)]
        for reel, shutter in enumerate(self.shutters):
            cell = layout.cell(reel, 0)
            shutter.set_pos(cell.centre[0], layout.window.y, cell.y1)
            shutter.hide()
        self._down = [0.0] * REELS
        self._closed = [False] * REELS

    @property
    def moving(self) -> bool:
        return self._down != self._closed

    def typeset(self, typesetter: Typesetter) -> None:
        self._signs.node().remove_all_children()
        self._numbers: list[tuple[Node, Label]] = []
        self._arrows: list[Node] = []
        style = Style(Face.DISPLAY, 0.8 * _SIGN, WHITE)
        for reel in range(REELS):
            number, arrow = self._sign(reel, -1, RED), self._sign(reel, 1, BLUE)
            self._numbers.append((number, Label(number, typesetter, "", style, Align.CENTRE)))
            sprite(arrow, read_picture("arrow_right"), (0, 0, 0), _SIGN)
            self._arrows.append(arrow)

    def show(self, run: BricksMachine, cheering: bool, at_once: bool) -> None:
        """The coming twist is up before the pull, and each reel's share of it goes as it stops."""
        twist, phase = run.twist, run.state.phase
        waiting = run.spin.running if phase is Phase.SPINNING else []
        if phase is Phase.READY and not cheering:
            waiting = list(range(REELS))
        closed = [reel in waiting and name in twist.shutter for reel, name in enumerate(REEL_NAMES)]
        if sum(closed) > sum(self._closed) and not at_once:
            self._effects.play("bricks/shutter")
        self._closed = closed
        if at_once or self._accessibility.reduced_motion:
            self.update(_ROLL_SECONDS)
        for reel, name in enumerate(REEL_NAMES):
            number, label = self._numbers[reel]
            label.write(number_text(twist.order.index(name) + 1))
            set_shown(number, reel in waiting and twist.order != REEL_NAMES)
            set_shown(self._arrows[reel], reel in waiting and name in twist.reverse)

    def update(self, dt: float) -> None:
        for reel, shutter in enumerate(self.shutters if self.moving else ()):
            down = step_toward(self._down[reel], self._closed[reel], dt / _ROLL_SECONDS)
            self._down[reel] = down
            set_shown(shutter, down)
            shutter.set_sz(max(down, 0.01))

    def _sign(self, reel: int, side: int, colour: Colour) -> Node:
        window, cell = self._layout.window, self._layout.cell(reel, side)
        node = self._signs.attach_new_node("sign")
        x = window.rect.centre[0] + side * (window.rect.width - _SIGN - 0.05) / 2
        node.set_pos(x, window.y, cell.y1 - 0.6 * _SIGN)
        sprite(node, textures.solid(), (0, 0, 0), _SIGN + 0.008)
        sprite(node, textures.solid(), (0, 0, 0), _SIGN, colour)
        return node
