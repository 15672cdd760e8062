"""The Fruit Fair cabinet's moving and lit parts, mounted on its model."""

from panda3d.core import Texture

from cloverpit.cabinet.parts.button import PushButton
from cloverpit.cabinet.parts.coins import CoinTray
from cloverpit.cabinet.parts.glass import glaze
from cloverpit.cabinet.parts.lamp import Marquee
from cloverpit.cabinet.parts.lever import Lever
from cloverpit.cabinet.parts.sparks import Sparks
from cloverpit.cabinet.view import SceneServices
from cloverpit.core.fruit.machine import FruitMachine
from cloverpit.core.fruit.rules import FruitRules
from cloverpit.games.fruit.view.choices import Choices
from cloverpit.games.fruit.view.layout import FruitLayout
from cloverpit.games.fruit.view.minigame_stage import CardLine, MinigameStage
from cloverpit.games.fruit.view.number_clock import NumberClock
from cloverpit.games.fruit.view.readouts import Readouts
from cloverpit.games.fruit.view.reel_board import ReelBoard
from cloverpit.games.fruit.view.signals import Signals
from cloverpit.graphics.mesh import set_shown
from cloverpit.graphics.palette import GOLD, IVORY, MINT, SAGE, Colour
from cloverpit.graphics.text import Typesetter
from cloverpit.graphics.textures import Pictures
from cloverpit.scene.layout import load_cabinet_layout
from cloverpit.scene.name_plate import Enamel, fit_name_plates
from cloverpit.text.messages import tr_in

# The minigame's name, its score, the score's caption, the prize, and the gap to the next prize.
_CARD_LINES = (
    CardLine(0.172, 0.058, IVORY),
    CardLine(0.062, 0.13, GOLD),
    CardLine(-0.058, 0.04, SAGE),
    CardLine(-0.135, 0.058, MINT),
    CardLine(-0.215, 0.037, SAGE),
)
_ENAMEL = Enamel(fill=(0.09, 0.36, 0.42, 1), rim=(0.85, 0.64, 0.26, 1), ink=IVORY)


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
        self._behind_field = [
            parent.attach_new_node("board") for parent in (piece.inside, piece.solids, piece.decals)
        ]
        reels, fittings, on_board = self._behind_field
        self.board = ReelBoard(reels, on_board, layout, accessibility)
        glaze(on_board, *layout.pictures.windows)
        self.number_clock = NumberClock(self.board, effects, stage.frame_behind)
        self.signals = Signals(on_board, layout)
        self.minigame_stage = MinigameStage(piece.decals, layout.stage, _CARD_LINES, accessibility)
        self.bulbs = Marquee(piece.decals, layout.bulbs, layout.bulb_radius, accessibility)
        self.buttons = {name: PushButton(piece, at) for name, at in layout.buttons.items()}
        self.lever = Lever(stage, piece, layout.lever, effects)
        self.tray = CoinTray(piece.solids, layout.tray, effects)
        self._printed_on = on_board.attach_new_node("print"), piece.decals.attach_new_node("print")
        self.choices = Choices(fittings, on_board, layout, accessibility)
        self.sparks = Sparks(piece.decals, accessibility)
        fit_name_plates(stage, "fruit", layout.captions, _captions(), _ENAMEL)
        self.message: tuple[str, Colour] = "", GOLD
        self._rules = rules
        self.typeset(stage.typesetter)

    def typeset(self, typesetter: Typesetter) -> None:
        self._typesetter = typesetter
        self.minigame_stage.typeset(typesetter)
        self._build_for(self._rules)

    def use_rules(self, rules: FruitRules) -> None:
        if rules is not self._rules:
            self._build_for(rules)

    def _build_for(self, rules: FruitRules) -> None:
        self._rules = rules
        pictures = pictures_for(rules, self._pictures)
        self.board.fit(pictures)
        self.choices.fit(rules, self._typesetter, pictures)
        self._readouts = Readouts(*self._printed_on, self.layout, self._typesetter, rules, pictures)

    def show_board(self, shown: bool) -> None:
        for node in self._behind_field:
            set_shown(node, shown)

    def update_meters(self, run: FruitMachine, at_rest: bool) -> None:
        self.choices.show(run, at_rest)
        set_shown(self._readouts.pays, not self.choices.is_asking)
        self._readouts.update_meters(run.state)
        self._readouts.tint_buttons(
            [name for name, button in self.buttons.items() if button.usable]
        )
        self._readouts.say(*self.message, self.number_clock.time_left)

    def update(self, dt: float, speed: float) -> None:
        """Lamps, bodies and number reels keep real time; the speed setting hurries the rest."""
        self.board.update(dt, speed)
        self.minigame_stage.update(dt * speed)
        for part in (
            self.number_clock,
            self.signals,
            self.choices,
            self.bulbs,
            self.lever,
            self.tray,
            self.sparks,
        ):
            part.update(dt)
        for button in self.buttons.values():
            button.update(dt)


def _captions() -> dict[str, str]:
    return {
        # Translators: the money in the machine.
        "credits": tr_in("a label on a cabinet", "CREDITS"),
        # Translators: a noun: the stake.
        "bet": tr_in("a label on a cabinet", "BET"),
        "score": tr_in("a label on a cabinet", "SCORE"),
        # Translators: on a button. It may break into two lines at a space.
        "help": tr_in("a label on a cabinet", "HOW TO PLAY"),
    }
