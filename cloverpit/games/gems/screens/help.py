"""How to play, with every shape and its score. Each figure comes from the rules in force."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from cloverpit.cabinet.screens.help import TEXT, HelpScreen
from cloverpit.core.gems.outlook import BIG_WIN_OUT
from cloverpit.core.gems.rules import SHAPES, GemsRules
from cloverpit.games.gems.view.wording import percent_text, shape_name
from cloverpit.graphics.palette import GOLD, IVORY
from cloverpit.graphics.text import Align
from cloverpit.input.intents import Intent
from cloverpit.text.messages import tr
from cloverpit.text.numbers import money_text
from cloverpit.ui import theme
from cloverpit.ui.canvas import Canvas
from cloverpit.ui.widgets import Column

if TYPE_CHECKING:
    from cloverpit.games.gems.controller import GemsController

_CARD_WIDTH, _DOT = 92, 10
_VIOLET = (0.8, 0.55, 1, 1)


class GemsHelpScreen(HelpScreen["GemsController"]):
    def explain(self, body: Column) -> None:
        rules = self.controller.shown.rules
        aim = tr(
            "Line up gems to light lamps, and pull the lever when the lamps are right. The more "
            "colours that you keep out, the more a turn scores."
        )
        body.paragraph(aim, TEXT)
        sections = (
            (tr("Pull, then roll"), _about_turns(rules)),
            (tr("When to pull"), _about_lamps(rules)),
            (tr("Large matches"), _about_large_matches(rules, self.context.prompt(Intent.AIM))),
            (tr("Credits"), _about_credits(rules)),
        )
        for heading, paragraphs in sections:
            if texts := list(paragraphs):
                body.heading(heading)
            for text in texts:
                body.paragraph(text, TEXT)
        _draw_shapes(body, rules)


def _about_turns(rules: GemsRules) -> Iterator[str]:
    yield tr(
        "A pull costs {cost:money} credits and fills the board. You may then roll each row and "
        "each column once: it shifts by 1 to 4 at random, and wraps round. An arrow's ring has a "
        "quarter lit for each shift that would match: green if that lights a pair of lamps, red "
        "if it darkens one, and otherwise gold.",
        cost=rules.credits.pull,
    )
    if rules.cascades:
        yield tr(
            "New gems that match again are a cascade. Its second step pays twice, and so on up to "
            "×{most} with all five colours in, or ×{least} with two.",
            most=rules.most_factor(0),
            least=rules.most_factor(BIG_WIN_OUT - 1),
        )


def _about_lamps(rules: GemsRules) -> Iterator[str]:
    yield tr(
        "A match lights a lamp of its colour, and a third match darkens both. Pull while both are "
        "lit, and that colour stays out. Four colours out is the big win, worth {pay:money}. The "
        "sign over the lever shows what a pull now would bring.",
        pay=rules.scoring.big_win,
    )
    if rules.spare_roll:
        yield tr(
            "Each roll that you leave unused is worth {bonus} on the next turn, even the big "
            "win. So roll only while it is worth that.",
            bonus=percent_text(rules.spare_roll),
        )


def _about_large_matches(rules: GemsRules, key: str) -> Iterator[str]:
    if shifts := rules.exact_shifts:
        yield tr(
            "An exact shift moves a line as far as you choose. Press {key}, choose an arrow, slide "
            "the line, and confirm. You can hold {most}.",
            key=key,
            most=shifts.most,
        )
        if shifts.lights_pair:
            yield tr("The match that it makes lights both lamps, so save one for a fourth colour.")
        if shifts.per_turn:
            yield tr(
                "A match of {size} or more earns an exact shift, up to {per_turn} in a turn.",
                size=shifts.size,
                per_turn=shifts.per_turn,
            )
    if (specials := rules.specials) and specials.flare:
        yield tr(
            "A match of {size} leaves a flare, with four white darts. Match it to clear its row "
            "and column, for {pay:money} a gem.",
            size=specials.flare,
            pay=rules.blast_pay,
        )
    if specials and specials.halo:
        yield tr(
            "A match of {size} or more leaves a halo, in a gold ring. Match it to light both of "
            "its lamps. A pull sweeps special gems away.",
            size=specials.halo,
        )


def _about_credits(rules: GemsRules) -> Iterator[str]:
    yield tr(
        "Each target that you reach pays {for_target:money} credits. All ten lamps pay "
        "{for_lamps:money}, and go dark. The game ends when you can neither pull nor roll.",
        for_target=rules.targets.credits,
        for_lamps=rules.credits.all_lamps,
    )
    if rules.credits.big_win:
        yield tr("The big win pays {credits:money} credits too.", credits=rules.credits.big_win)


def _draw_shapes(body: Column, rules: GemsRules) -> None:
    body.heading(tr("A match is a rectangle of one colour, lying either way"))
    sides = {shape: tuple(map(int, shape.split("x"))) for shape in SHAPES}
    shapes = sorted(SHAPES, key=lambda shape: sides[shape][0] * sides[shape][1])
    across = max(1, int(body.width // _CARD_WIDTH))
    for start in range(0, len(shapes), across):
        batch = shapes[start : start + across]
        tallest = max(sides[shape][0] for shape in batch)
        row = body.take(tallest * _DOT + 52)
        for index, shape in enumerate(batch):
            x, (height, width) = row.x0 + (index + 0.5) * row.width / across, sides[shape]
            _draw_block(body.canvas, x, row.y1 - 48, height, width)
            name, pay = shape_name(rules, shape), money_text(rules.scoring.pay(height * width))
            for y, text, colour in ((row.y1 - 36, name, IVORY), (row.y1 - 18, pay, GOLD)):
                style = theme.SMALL.tinted(colour)
                body.canvas.text(x, y, text, style, Align.CENTRE, _CARD_WIDTH - 6)


def _draw_block(canvas: Canvas, middle: float, bottom: float, height: int, width: int) -> None:
    for row in range(height):
        for column in range(width):
            x = middle + (column - (width - 1) / 2) * _DOT
            canvas.diamond(x, bottom - (row + 0.5) * _DOT, _DOT + 1, _VIOLET)
