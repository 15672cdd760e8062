"""The boards beside the reels: the trail on the left, the odds and the bank on the right."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from cloverpit.cabinet.parts.plates import disc, rounded
from cloverpit.core.fruit.rules import NUMBERS, FruitRules
from cloverpit.games.fruit.view.wording import bag_captions, chance_text
from cloverpit.graphics.fonts import Face
from cloverpit.graphics.mesh import COLOUR, Node, Quads, set_shown
from cloverpit.graphics.palette import AMBER, GOLD, IVORY, MINT, SAGE, WHITE, Colour
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align, Label, Style, Typesetter
from cloverpit.scene.layout import Point
from cloverpit.scene.models import load_baked
from cloverpit.scene.motion import Accessibility, approach
from cloverpit.text.messages import tr, tr_in
from cloverpit.text.numbers import number_text

SIZE = 0.128, 0.756
_WIDTH, _HEADING_WIDTH = 0.1, 0.092
_UNLIT: Colour = (0.13, 0.3, 0.43, 1)
_PASSED: Colour = (0.62, 0.09, 0.08, 1)
_ON_LIT: Colour = (0.2, 0.03, 0.02, 1)
_RAIL_X, _FOOT, _FIRST, _SUMMIT = -0.041, -0.345, -0.322, 0.295
_SQUARE_LEFT, _SQUARE_RIGHT, _GAP = -0.025, 0.051, 0.003
_BAGS_TOP, _BAG_HEIGHT = 0.295, 0.102
_BANK_ZS, _LAMP = (-0.17, -0.285), 0.024


class _Board:
    """Its model, with lamps and words that `fit` lays out again for other rules."""

    def __init__(self, solids: Node, decals: Node, model: str, at: Point) -> None:
        self._body = load_baked(f"props/fair/{model}")
        self._body.reparent_to(solids)
        self._face = decals.attach_new_node(model)
        for node in (self._body, self._face):
            node.set_pos(at)
        self._face.set_y(at[1] - 0.001)
        self._drawn: object = None

    def _clear(self, typesetter: Typesetter, is_shown: bool) -> None:
        self._typesetter, self._drawn = typesetter, None
        self._face.node().remove_all_children()
        set_shown(self._body, is_shown)

    def _add_lamps(self, rects: Sequence[Rect]) -> None:
        """All in one draw call."""
        quads = np.concatenate([rounded(rect, 0.012, WHITE, 0.7) for rect in rects])
        self._lamps = Quads(self._face, quads, disc())
        self._shades = self._lamps.vertices[..., COLOUR].copy()

    def _light(self, colours: Sequence[Colour]) -> None:
        slices = len(self._shades) // len(colours)
        self._lamps.vertices[..., COLOUR] = self._shades * np.repeat(colours, slices, 0)[:, None]
        self._lamps.upload()

    def _label(
        self, text: str, at: tuple[float, float], size: float, width: float = _WIDTH
    ) -> Label:
        style = Style(Face.DISPLAY, size, WHITE)
        label = Label(self._face, self._typesetter, text, style, Align.CENTRE, width)
        label.node.set_pos(at[0], 0, at[1])
        return label


class Striker(_Board):
    def __init__(self, solids: Node, decals: Node, at: Point, accessibility: Accessibility) -> None:
        super().__init__(solids, decals, "striker", at)
        self._accessibility = accessibility
        self._token = load_baked("props/fair/token")
        self._token.reparent_to(self._body)
        self._heights = [_FOOT]
        self._height = self._wanted = _FOOT
        self._token.set_pos(_RAIL_X, -0.005, _FOOT)

    def fit(self, rules: FruitRules, typesetter: Typesetter) -> None:
        self._clear(typesetter, bool(rules.trail))
        self._words: list[list[Label]] = []
        if not rules.trail:
            return
        edges = np.linspace(_FIRST, _SUMMIT, rules.trail.top + 1).tolist()
        rects = [
            Rect(_SQUARE_LEFT, low + _GAP, _SQUARE_RIGHT, high - _GAP)
            for low, high in pairwise(edges)
        ]
        self._heights = [_FOOT, *(rect.centre[1] for rect in rects)]
        self._add_lamps(rects)
        for square, rect in enumerate(rects, 1):
            (x, z), width = rect.centre, rect.width - 0.008
            times = f"×{number_text(rules.times_at(square))}"
            if rules.round_at(square) == rules.round_at(1):
                self._words.append([self._label(times, (x, z), 0.046, width)])
            else:
                length = tr("{seconds:g} SEC", seconds=rules.round_at(square) / 1000)
                lines = (times, z + 0.013, 0.038), (length, z - 0.019, 0.022)
                self._words.append(
                    [self._label(text, (x, at), size, width) for text, at, size in lines]
                )

    def show(self, square: int) -> None:
        if square == self._drawn or not self._words:
            return
        self._drawn, self._wanted = square, self._heights[square]
        squares = range(1, len(self._words) + 1)
        self._light(
            [GOLD if at == square else _PASSED if at < square else _UNLIT for at in squares]
        )
        for at, labels in zip(squares, self._words, strict=True):
            for label in labels:
                label.node.set_color_scale(_ON_LIT if at == square else IVORY)

    def update(self, dt: float) -> None:
        if self._height != self._wanted:
            still = self._accessibility.reduced_motion
            self._height = self._wanted if still else approach(self._height, self._wanted, 12, dt)
            self._token.set_z(self._height)


class OddsBoard(_Board):
    """Each bag's chance of a pair on the next spin, and a lamp for each hold and nudge."""

    def __init__(self, solids: Node, decals: Node, at: Point) -> None:
        super().__init__(solids, decals, "board", at)

    def fit(self, rules: FruitRules, typesetter: Typesetter) -> None:
        self.is_shown = bool(rules.closeness or rules.trail or rules.holds or rules.nudges)
        self._clear(typesetter, self.is_shown)
        if not self.is_shown:
            return
        rects = [
            Rect.sized(-_WIDTH / 2, _BAGS_TOP - (NUMBERS - bag) * _BAG_HEIGHT, _WIDTH, 0.096)
            for bag in range(NUMBERS)
        ]
        banks = [kept.most if kept else 0 for kept in (rules.holds, rules.nudges)]
        self._banks, pitch = banks, _LAMP + 0.002
        lamps = [
            Rect.around((lamp - (most - 1) / 2) * pitch, z - 0.038, _LAMP, 0.032)
            for most, z in zip(banks, _BANK_ZS, strict=True)
            for lamp in range(most)
        ]
        self._add_lamps(rects + lamps)
        # Translators: heads each bag's chance of a pair, on a board that is very narrow.
        self._label(tr("PAIR ODDS"), (0, 0.328), 0.03, _HEADING_WIDTH).node.set_color_scale(GOLD)
        self._rows = [
            (
                self._label(caption, (0, rect.centre[1] + 0.024), 0.029, _WIDTH - 0.01),
                self._label("", (0, rect.centre[1] - 0.016), 0.044, _WIDTH - 0.01),
            )
            for caption, rect in zip(bag_captions(rules), rects, strict=True)
        ]
        names = tr_in("kept for later", "HOLDS"), tr_in("kept for later", "NUDGES")
        for name, most, z in zip(names, banks, _BANK_ZS, strict=True):
            if most:
                self._label(name, (0, z), 0.03, _HEADING_WIDTH).node.set_color_scale(GOLD)

    def show(self, chances: Sequence[float], bag: int | None, holds: int, nudges: int) -> None:
        if (chances, bag, holds, nudges) == self._drawn:
            return
        self._drawn = chances, bag, holds, nudges
        colours = [GOLD if row == bag else _UNLIT for row in range(NUMBERS)]
        for most, kept, lit in zip(self._banks, (holds, nudges), (AMBER, MINT), strict=True):
            colours += [lit if lamp < kept else _UNLIT for lamp in range(most)]
        self._light(colours)
        for row, ((caption, figure), chance) in enumerate(zip(self._rows, chances, strict=True)):
            figure.write(chance_text(chance))
            caption.node.set_color_scale(_ON_LIT if row == bag else SAGE)
            figure.node.set_color_scale(_ON_LIT if row == bag else IVORY)
