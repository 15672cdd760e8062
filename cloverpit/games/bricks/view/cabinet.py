"""The Brick Heroes cabinet's moving parts, placed on its model."""

from cloverpit.cabinet.parts.floaters import Floaters
from cloverpit.cabinet.parts.glass import glaze
from cloverpit.cabinet.parts.lamp import Marquee
from cloverpit.cabinet.parts.lever import Lever
from cloverpit.cabinet.parts.sparks import Sparks
from cloverpit.cabinet.view import SceneServices
from cloverpit.core.bricks.machine import BricksMachine
from cloverpit.core.bricks.rules import FIGURES, MODIFIERS
from cloverpit.core.bricks.state import Phase
from cloverpit.core.bricks.wording import power_name
from cloverpit.games.bricks.view.buttons import (
    BrickButton,
    StoreTile,
    lit_button,
    lit_rect,
    read_picture,
)
from cloverpit.games.bricks.view.cheer import Cheer
from cloverpit.games.bricks.view.clock import SpinClock
from cloverpit.games.bricks.view.colours import BRICK_COLOURS, YELLOW
from cloverpit.games.bricks.view.controls import ARROWS, POWER_KEYS, actions_for
from cloverpit.games.bricks.view.displays import Ranks, message_line
from cloverpit.games.bricks.view.fittings import fitting, fittings_layout
from cloverpit.games.bricks.view.keys import Key
from cloverpit.games.bricks.view.layout import BricksLayout
from cloverpit.games.bricks.view.reels import Reels
from cloverpit.games.bricks.view.twist_signs import TwistSigns
from cloverpit.games.bricks.view.wing import Wing
from cloverpit.graphics import textures
from cloverpit.graphics.palette import CORAL, MINT, WHITE
from cloverpit.graphics.text import Typesetter
from cloverpit.scene.layout import load_cabinet_layout
from cloverpit.scene.meter import Meter
from cloverpit.scene.name_plate import Enamel, fit_name_plates, with_name_plate
from cloverpit.text.messages import render, tr, tr_in
from cloverpit.text.numbers import money_text, number_text

_TILE = Enamel((0.89, 0.69, 0.1, 1), (0.8, 0.58, 0.06, 1), (0.08, 0.06, 0.05, 1), corner=0.06)
_UNLIT = Enamel((0.1, 0.36, 0.14, 1), (0.14, 0.44, 0.19, 1), (0.68, 0.7, 0.66, 1), corner=0.06)
_LIT = Enamel((0.12, 0.76, 0.26, 1), (0.3, 0.88, 0.42, 1), WHITE, corner=0.06)


class BricksCabinet:
    def __init__(self, scene: SceneServices) -> None:
        stage, self.pictures, effects = scene
        layout = self.layout = load_cabinet_layout("bricks", BricksLayout)
        piece, accessibility = stage.piece("bricks"), stage.accessibility
        decals = piece.decals
        self.reels = Reels(piece, layout, SpinClock(stage.frame_behind), accessibility, effects)
        glaze(decals, layout.window)
        self._text = decals.attach_new_node("text")
        self.store = {
            name: StoreTile(decals, slot, name, accessibility)
            for name, slot in zip(MODIFIERS, layout.store, strict=True)
        }
        self.buttons: dict[str, BrickButton] = dict(self.store)
        fit_name_plates(stage, "bricks", layout.captions, _captions(), _TILE)
        lit = {name: read_picture(name) for name in layout.buttons}
        # Translators: a verb, on the button that takes a spin's pay.
        collect = tr_in("a label on a cabinet", "COLLECT")
        fit_name_plates(stage, "bricks", layout.captions, {"collect": collect}, _UNLIT)
        place = layout.captions["collect"].rect
        whole = lit_rect(layout.buttons["collect"])
        lit["collect"] = with_name_plate(lit["collect"], whole, place, collect, _LIT)
        for name, panel in layout.buttons.items():
            self.buttons[name] = lit_button(decals, panel, lit[name], accessibility)
        for name, nudge in ARROWS.items():
            panel = layout.arrows[nudge.direction][nudge.reel]
            arrow = read_picture(f"arrow_{nudge.direction}")
            self.buttons[name] = lit_button(decals, panel, arrow, accessibility)
        fittings = fittings_layout()
        fitting("bracket", piece.solids)
        self.repeat = self.buttons["repeat"] = Key(piece, "repeat", fittings.repeat, accessibility)
        self.keys = {
            hero: Key(piece, "key", panel, accessibility)
            for hero, panel in zip(FIGURES, fittings.keys, strict=True)
        }
        self.buttons |= {POWER_KEYS[hero]: key for hero, key in self.keys.items()}
        self.wing = Wing(piece, accessibility)
        self.twist_signs = TwistSigns(piece, layout, accessibility, effects)
        self.bulbs = Marquee(decals, layout.bulbs, layout.bulb_radius, accessibility)
        self.lever = Lever(stage, piece, layout.lever, effects)
        self.cheer = Cheer(decals, layout, accessibility)
        brick = textures.read("bricks/brick.png")
        self.confetti = Sparks(decals, accessibility).as_confetti(brick, BRICK_COLOURS)
        self.floaters = Floaters(decals, accessibility)
        self._over_all = decals.attach_new_node("message")  # drawn last, over a leaping hero
        self.typeset(stage.typesetter)

    def typeset(self, typesetter: Typesetter) -> None:
        layout, node = self.layout, self._text
        self.typesetter = typesetter
        node.node().remove_all_children()
        self._over_all.node().remove_all_children()
        self.message = message_line(self._over_all, typesetter, layout.message)
        self.ranks = Ranks(node, typesetter, self.pictures, layout.ranks)
        self._meters = {
            name: Meter(node, typesetter, panel, YELLOW) for name, panel in layout.meters.items()
        }
        for tile in self.store.values():
            tile.typeset(typesetter)
        for hero, key in self.keys.items():
            key.typeset(typesetter, self.pictures(f"bricks/head_{hero}"))
        self.repeat.typeset(typesetter)
        self.repeat.word.write(tr("Repeat").upper())
        self.wing.typeset(typesetter, self.pictures)
        self.twist_signs.typeset(typesetter)

    def show_meters(self, run: BricksMachine) -> None:
        state, meters = run.state, self._meters
        nudging = state.phase is Phase.NUDGING
        low = state.money < 2 * run.rules.bets.top_bet
        full = not run.rules.bets.coins_kept(state.money, 1)
        meters["coins"].show(money_text(state.money), MINT if full else CORAL if low else YELLOW)
        meters["bet"].show(number_text(state.bet))
        meters["nudges"].show(number_text(run.nudges_left), MINT if nudging else YELLOW)
        meters["score"].show(money_text(state.score))

    def offer(self, run: BricksMachine) -> set[str]:
        """Write the store's prices, and return the names of the controls to light."""
        state = run.state
        allowed = {name for name, action in actions_for(run).items() if not run.check(action)}
        for name, tile in self.store.items():
            cost = run.rules.store[name].cost
            too_dear = state.phase is Phase.READY and name not in allowed
            price = money_text(cost) if cost else tr_in("price", "FREE")
            price = tr("SOLD OUT") if name in run.rules.sold_out else price
            tile.offer(price, name == state.modifier, too_dear)
        for hero, panel in zip(run.rules.ranked, fittings_layout().keys, strict=True):
            key = self.keys[hero]
            key.panel, key.fitted = panel, hero in run.rules.hero_powers
            key.held, key.on = hero in state.powers, hero == state.power
            if key.fitted:
                key.word.write(render(power_name(run.rules, hero)).upper())
        self.repeat.held, self.repeat.on = not state.is_over, state.repeat
        return allowed if run.matches else allowed - {"collect"}

    def update(self, dt: float) -> None:
        for part in (self.reels, self.bulbs, self.lever, self.cheer, self.confetti):
            part.update(dt)
        for fitted in (self.wing, self.twist_signs, self.floaters):
            fitted.update(dt)
        for button in self.buttons.values():
            button.update(dt)


def _captions() -> dict[str, str]:
    return {
        "coins": tr_in("a label on a cabinet", "COINS"),
        "bet": tr_in("a label on a cabinet", "BET"),
        # Translators: over the meter that shows the nudges left.
        "nudges": tr_in("a label on a cabinet", "NUDGES"),
        "score": tr_in("a label on a cabinet", "SCORE"),
        "store": tr_in("a label on a cabinet", "STORE"),
    }
