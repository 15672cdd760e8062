"""The Fruit Fair cabinet's live parts, put together on its model."""

from panda3d.core import Texture

from cloverpit.cabinet.parts.button import PushButton
from cloverpit.cabinet.parts.coins import CoinTray
from cloverpit.cabinet.parts.lamp import Bulbs
from cloverpit.cabinet.parts.lever import Lever
from cloverpit.cabinet.parts.sparks import Sparks
from cloverpit.cabinet.view import SceneServices
from cloverpit.core.fruit.rules import FruitRules
from cloverpit.core.fruit.state import FruitState
from cloverpit.games.fruit.view.layout import FruitLayout
from cloverpit.games.fruit.view.number_run import NumberRun
from cloverpit.games.fruit.view.readouts import Readouts
from cloverpit.games.fruit.view.reel_board import ReelBoard
from cloverpit.games.fruit.view.signals import Signals
from cloverpit.games.fruit.view.theatre import Line, Theatre
from cloverpit.graphics.mesh import set_shown
from cloverpit.graphics.palette import GOLD, IVORY, MINT, SAGE, Colour
from cloverpit.graphics.text import Typesetter
from cloverpit.graphics.textures import Pictures
from cloverpit.scene.layout import load_cabinet_layout

# The game's name, its score, how that is made up, the prize, and what would have won more.
_SHOWCARD = (
    Line(0.172, 0.058, IVORY),
    Line(0.062, 0.13, GOLD),
    Line(-0.058, 0.04, SAGE),
    Line(-0.135, 0.058, MINT),
    Line(-0.215, 0.037, SAGE),
)


def pictures_for(rules: FruitRules, pictures: Pictures) -> dict[str, Texture]:
    files = {name: symbol.picture or name for name, symbol in rules.symbols.items()}
    pictures.badge(files.values())
    return {name: pictures(file) for name, file in files.items()}


class FruitCabinet:
    def __init__(self, scene: SceneServices, rules: FruitRules) -> None:
        stage, self._pictures, effects = scene
        layout = self.layout = load_cabinet_layout("fruit", FruitLayout)
        piece, accessibility = stage.piece("fruit"), stage.accessibility
        # What a minigame's field covers, and so need not be drawn.
        self._behind_field = [its.attach_new_node("board") for its in (piece.inside, piece.decals)]
        pins, on_board = self._behind_field
        self.board = ReelBoard(pins, on_board, layout, accessibility)
        self.number_run = NumberRun(self.board, effects, stage.frame_behind)
        self.signals = Signals(on_board, layout)
        self.theatre = Theatre(piece.decals, layout.stage, _SHOWCARD, accessibility)
        self.bulbs = Bulbs(piece.decals, layout.bulbs, layout.bulb_radius, accessibility)
        self.buttons = {name: PushButton(piece, at) for name, at in layout.buttons.items()}
        self.lever = Lever(stage, piece, layout.lever, effects)
        self.tray = CoinTray(piece.solids, layout.tray, effects)
        self._print = on_board.attach_new_node("print"), piece.decals.attach_new_node("print")
        self.sparks = Sparks(piece.decals, accessibility)
        self.message: tuple[str, Colour] = "", GOLD
        self._rules = rules
        self.typeset(stage.typesetter)

    def typeset(self, typesetter: Typesetter) -> None:
        self._typesetter = typesetter
        self.theatre.typeset(typesetter)
        self._dress(self._rules)

    def dress_for(self, rules: FruitRules) -> None:
        if rules is not self._rules:
            self._dress(rules)

    def _dress(self, rules: FruitRules) -> None:
        self._rules = rules
        pictures = pictures_for(rules, self._pictures)
        self.board.fit(pictures)
        self._readouts = Readouts(*self._print, self.layout, self._typesetter, rules, pictures)

    def show_board(self, shown: bool) -> None:
        for node in self._behind_field:
            set_shown(node, shown)

    def read_out(self, state: FruitState) -> None:
        self._readouts.read_out(state)
        self._readouts.ink_buttons([name for name, its in self.buttons.items() if its.usable])
        self._readouts.say(*self.message, self.number_run.time_left)

    def update(self, dt: float, speed: float) -> None:
        """Lamps, bodies and number pins keep real time; only shows follow the speed setting."""
        self.board.update(dt, speed)
        self.theatre.update(dt * speed)
        for part in (self.number_run, self.signals, self.bulbs, self.lever, self.tray, self.sparks):
            part.update(dt)
        for button in self.buttons.values():
            button.update(dt)
