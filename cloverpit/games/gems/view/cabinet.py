"""The Gem Roll cabinet's moving parts, placed on its model."""

from cloverpit.cabinet.parts.floaters import Floaters
from cloverpit.cabinet.parts.lamp import Marquee
from cloverpit.cabinet.parts.lever import Lever
from cloverpit.cabinet.parts.plates import Tag
from cloverpit.cabinet.parts.sparks import Sparks
from cloverpit.core.gems.board import Gem
from cloverpit.core.gems.machine import GemsMachine
from cloverpit.core.gems.specials import Setting, Special
from cloverpit.games.gems.view.aiming import AimKey, DistanceMarks
from cloverpit.games.gems.view.arrows import ArrowButtons
from cloverpit.games.gems.view.banner import BigWinBanner
from cloverpit.games.gems.view.board import GemBoard
from cloverpit.games.gems.view.colours import LILAC, NIGHT
from cloverpit.games.gems.view.lamps import LampTower
from cloverpit.games.gems.view.layout import GemsLayout
from cloverpit.games.gems.view.outline import Outline
from cloverpit.games.gems.view.panels import RulesPanel, top_display
from cloverpit.games.gems.view.sign import NextPullSign
from cloverpit.games.gems.view.spray import Spray
from cloverpit.graphics.palette import CORAL, GOLD, MINT, Colour
from cloverpit.graphics.text import Typesetter
from cloverpit.scene.layout import load_cabinet_layout
from cloverpit.scene.meter import Meter
from cloverpit.scene.name_plate import Enamel, fit_name_plates
from cloverpit.scene.sound import SoundEffects
from cloverpit.scene.stage import Stage
from cloverpit.text.messages import tr_in
from cloverpit.text.numbers import money_text

_METER_COLOURS = {"credits": MINT, "score": GOLD, "target": LILAC}
_SCORE_SIZE = 0.072
_ENAMEL = Enamel(fill=(0.13, 0.05, 0.27, 1), rim=(0.86, 0.64, 0.42, 1), ink=(0.94, 0.89, 1, 1))


class GemsCabinet:
    def __init__(self, stage: Stage, effects: SoundEffects) -> None:
        layout = self.layout = load_cabinet_layout("gems", GemsLayout)
        piece, accessibility = stage.piece("gems"), stage.accessibility
        decals = piece.decals
        self._text = decals.attach_new_node("text")
        self.bulbs = Marquee(decals, layout.bulbs, layout.bulb_radius, accessibility)
        self.lever = Lever(stage, piece, layout.lever, effects)
        self.board = GemBoard(piece, layout, accessibility)
        self.outline = Outline(decals)
        self.beams = Outline(decals), Outline(decals)  # along a flare's row and column
        self.sign = NextPullSign(piece)
        self.aim_key = AimKey(piece)
        self.arrows = ArrowButtons(decals, layout)
        self.lamps = LampTower(piece, layout, accessibility, effects)
        self.spray = Spray(piece.solids, accessibility)
        self._over = decals.attach_new_node("text over the gems")
        self.banner = BigWinBanner(decals, layout.board, accessibility)
        self.sparks = Sparks(decals, accessibility)
        self._scores = Floaters(decals, accessibility, max_count=5)
        fit_name_plates(stage, "gems", layout.captions, _captions(), _ENAMEL)
        self.typeset(stage.typesetter)

    def typeset(self, typesetter: Typesetter) -> None:
        """Lay out all text again, for a new window size."""
        self._typesetter = typesetter
        self._text.node().remove_all_children()
        self._over.node().remove_all_children()
        self.display = top_display(self._text, typesetter, self.layout.display)
        self.rules = RulesPanel(self._text, typesetter, self.layout.rules)
        self._meters = {
            name: Meter(self._text, typesetter, panel, _METER_COLOURS[name])
            for name, panel in self.layout.meters.items()
        }
        self.distances = DistanceMarks(self._over, typesetter, self.layout)
        for part in (self.lamps, self.banner, self.sign, self.aim_key):
            part.typeset(typesetter)

    def show_meters(self, run: GemsMachine) -> None:
        state = run.state
        cannot_pull = state.money < run.rules.credits.pull
        self._meters["credits"].show(money_text(state.money), CORAL if cannot_pull else MINT)
        self._meters["score"].show(money_text(state.score))
        self._meters["target"].show(money_text(run.target))
        self.lamps.out = state.out
        self.aim_key.held = state.exact_shifts if run.rules.exact_shifts else None
        self.arrows.jammed = run.rules.jammed

    def float_up(
        self,
        text: str,
        at: tuple[float, float],
        colour: Colour,
        size: float = 1,
        seconds: float = 1,
    ) -> None:
        tag = Tag(self._scores.node, self._typesetter, _SCORE_SIZE).write(text, colour, NIGHT)
        tag.set_scale(size)
        self._scores.raise_from(tag, (at[0], 0, at[1]), seconds)

    def warm_up(self, characters: str) -> None:
        """Start one of each effect, so that none is slow to draw the first time in play."""
        board, amount = self.layout.board, "+1,234,567,890"
        self.outline.show(board.rect, GOLD)
        self.float_up(amount, board.rect.centre, GOLD)
        self._typesetter.prepare(characters)
        self.spray.fountain(Gem.RUBY, board.centre, 1)
        self.banner.amount = amount
        for column, setting in enumerate(Setting):
            self.board.set_in(Special((0, column), setting))
        self.sparks.burst(board.centre, 1, 0)

    def unmark(self) -> None:
        for marking in (self.outline, *self.beams, self.distances):
            marking.hide()

    def clear(self) -> None:
        """Remove every passing effect."""
        self.unmark()
        for part in (self._scores, self.spray, self.sparks, self.banner):
            part.clear()

    def update(self, dt: float, speed: float) -> None:
        """Lights and the lever keep real time; the gems follow the speed setting."""
        for moving in (self.board, self.lamps, self.spray, self._scores):
            moving.update(dt * speed)
        for part in (self.bulbs, self.lever, self.arrows, self.sparks, self.rules, self.banner):
            part.update(dt)
        self.aim_key.update(dt)


def _captions() -> dict[str, str]:
    return {
        "credits": tr_in("a label on a cabinet", "CREDITS"),
        "score": tr_in("a label on a cabinet", "SCORE"),
        # Translators: the score to reach.
        "target": tr_in("a label on a cabinet", "TARGET"),
        "lamps": tr_in("a label on a cabinet", "LAMPS"),
    }
