"""The parts of the stage that put a choice to the player, and give its odds."""

from collections.abc import Mapping

from panda3d.core import Texture

from cloverpit.cabinet.parts.plates import disc
from cloverpit.core.fruit.chances import PairChance, pair_chance
from cloverpit.core.fruit.dealing import next_minigame
from cloverpit.core.fruit.features import BEST_BAG
from cloverpit.core.fruit.machine import FruitMachine
from cloverpit.core.fruit.minigames import TITLES
from cloverpit.core.fruit.nudges import pairing_nudges
from cloverpit.core.fruit.rules import NUMBERS, FruitRules
from cloverpit.core.fruit.state import Phase
from cloverpit.games.fruit.view.keys import Key, KeyLine
from cloverpit.games.fruit.view.layout import FruitLayout
from cloverpit.games.fruit.view.side_boards import SIZE, OddsBoard, Striker
from cloverpit.games.fruit.view.wording import bag_captions, chance_text
from cloverpit.graphics.mesh import Node, set_shown, sprite
from cloverpit.graphics.palette import IVORY, WHITE
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Typesetter
from cloverpit.scene.layout import Panel
from cloverpit.scene.motion import Accessibility
from cloverpit.text.messages import tr, tr_in

_BOARD_X, _BOARD_DROP, _FRONT = 0.486, 0.016, -0.005  # from the middle of the stage
_MEDAL_RIM = 0.05, 0.55, 0.25, 1
_CHOICE_X = 0.208
_REEL_LINES = (KeyLine(0, 0.034, (0.2, 0.03, 0.02, 1)),)
_CHOICE_LINES = (KeyLine(0.017, 0.046, WHITE), KeyLine(-0.023, 0.028, IVORY))
_MEDAL, _CHOSEN_MEDAL = 0.092, 1.25


class Choices:
    def __init__(
        self, solids: Node, decals: Node, layout: FruitLayout, accessibility: Accessibility
    ) -> None:
        x, _, z = layout.stage.centre
        self.panels = {
            name: Panel(rect=Rect.around(x + side * _BOARD_X, z - _BOARD_DROP, *SIZE), y=_FRONT)
            for name, side in (("trail", -1), ("odds_board", 1))
        }
        self.striker = Striker(solids, decals, self.panels["trail"].centre, accessibility)
        self._odds = OddsBoard(solids, decals, self.panels["odds_board"].centre)
        windows = [window.rect for window in layout.pictures.windows]
        self._reel_keys = [
            Key(solids, decals, "reel_key", (rect.centre[0], 0.008, rect.y0 - 0.004), _REEL_LINES)
            for rect in windows
        ]
        self.keys = {f"reel_{reel}": key for reel, key in enumerate(self._reel_keys)}
        for name, side in (("collect", -1), ("go_on", 1)):
            at = x + side * _CHOICE_X, _FRONT, layout.pay_table.centre[2]
            self.keys[name] = Key(solids, decals, f"{name}_key", at, _CHOICE_LINES)
        self._medals = [decals.attach_new_node("above") for _ in windows]
        self._above = []
        for medal, rect in zip(self._medals, windows, strict=True):
            medal.set_pos(rect.centre[0], 0.01, rect.y1 - 0.004)
            sprite(medal, disc(), (0, 0, 0), 1.14 * _MEDAL, _MEDAL_RIM)
            sprite(medal, disc(), (0, 0, 0), _MEDAL, IVORY)
            self._above.append(sprite(medal, Texture(), (0, 0, 0), 0.74 * _MEDAL))
        self._chances: list[PairChance] = []
        self._reckoned: object = None
        self._drawn: object = None

    def fit(
        self, rules: FruitRules, typesetter: Typesetter, pictures: Mapping[str, Texture]
    ) -> None:
        self._pictures, self._drawn, self._reckoned = pictures, None, None
        for part in (self.striker, self._odds):
            part.fit(rules, typesetter)
        for key in self.keys.values():
            key.typeset(typesetter)

    @property
    def is_asking(self) -> bool:
        """Whether Collect and Go on are up, in front of the pay table."""
        return self.keys["collect"].is_shown

    def show(self, run: FruitMachine, at_rest: bool) -> None:
        state = run.state
        figures = run, at_rest, state.square, state.bag, state.holds, state.nudges
        if figures == self._drawn:
            return
        self._drawn = figures
        self.striker.show(state.square)
        if self._odds.is_shown:
            self._reckon(run)
            chances = [chance.unaided for chance in self._chances]
            self._odds.show(chances, state.bag, state.holds, state.nudges)
        self._show_reel_keys(run, at_rest)
        is_asking = at_rest and state.phase is Phase.BETTING and state.square > 0
        self.keys["collect"].is_shown = self.keys["go_on"].is_shown = is_asking
        if is_asking:
            self._write_choice(run)

    def update(self, dt: float) -> None:
        self.striker.update(dt)
        for key in self.keys.values():
            key.update(dt)
        for medal, key in zip(self._medals, self._reel_keys, strict=True):
            if not medal.is_hidden():
                medal.set_scale(1 + (_CHOSEN_MEDAL - 1) * key.lift)

    def _reckon(self, run: FruitMachine) -> None:
        state = run.state
        known = state.seed, *state.drawn, *(state.line[reel] for reel in state.held)
        if known != self._reckoned:
            self._reckoned = known
            self._chances = [pair_chance(run.rules, state, bag) for bag in range(NUMBERS)]

    def _show_reel_keys(self, run: FruitMachine, at_rest: bool) -> None:
        rules, state = run.rules, run.state
        nudges = pairing_nudges(state.line, state.above) if at_rest else []
        for reel, key in enumerate(self._reel_keys):
            key.is_shown = bool(rules.holds or rules.nudges)
            key.is_latched = reel in state.held
            if key.is_latched:
                key.write(tr_in("a reel", "HELD"))
            elif state.phase is Phase.NUDGING or not rules.holds:
                key.write(tr_in("a reel", "NUDGE"))
            else:
                key.write(tr_in("a reel", "HOLD"))
            set_shown(self._medals[reel], reel in nudges)
            if reel in nudges:
                self._above[reel].set_texture(self._pictures[state.above[reel]], 1)

    def _write_choice(self, run: FruitMachine) -> None:
        rules, state, chance = run.rules, run.state, self._chances[BEST_BAG]
        game = TITLES[next_minigame(rules, state, state.square).game]
        self.keys["collect"].write(
            tr("COLLECT ×{factor:money}", factor=run.factor_at(state.square)),
            tr("PLAY {minigame:upper}", minigame=game),
        )
        unaided, stops = chance_text(chance.unaided), bag_captions(rules)[BEST_BAG]
        if state.nudges and chance.with_nudge > chance.unaided:
            odds = tr(
                "{chance} ON {stops}, {helped} WITH A NUDGE",
                chance=unaided,
                stops=stops,
                helped=chance_text(chance.with_nudge),
            )
        else:
            odds = tr("{chance} ON {stops}", chance=unaided, stops=stops)
        square = rules.trail.after(state.square, 2) if rules.trail else 0
        factor = run.factor_at(square)
        if rules.round_at(square) == rules.round_at(state.square):
            prize = tr("GO ON FOR ×{factor:money}", factor=factor)
        else:
            seconds = rules.round_at(square) / 1000
            prize = tr("GO ON: ×{factor:money} FOR {seconds:g} SEC", factor=factor, seconds=seconds)
        self.keys["go_on"].write(prize, odds)
