"""How to play, and the exact odds. Every figure comes from the rules in force."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from cloverpit.cabinet.screens.help import TEXT, HelpScreen
from cloverpit.core.bricks import pays
from cloverpit.core.bricks.machine import BricksMachine, coins_text
from cloverpit.core.bricks.odds import Outcomes
from cloverpit.core.bricks.rules import MODIFIERS, PLAIN, BricksRules
from cloverpit.core.bricks.wording import effect_text
from cloverpit.core.fixed import ONE, decimal_text, percent_text
from cloverpit.graphics.palette import GOLD
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align
from cloverpit.input.intents import Intent
from cloverpit.text.numbers import money_text
from cloverpit.ui import theme
from cloverpit.ui.figures import counted
from cloverpit.ui.page import Page
from cloverpit.ui.sheet import Sheet, back_button
from cloverpit.ui.widgets import Column

if TYPE_CHECKING:
    from cloverpit.games.bricks.controller import BricksController

_ODDS_COLUMNS = ((0.66, "At once"), (0.83, "In reach"), (1.0, "Comes back"))


class BricksHelpScreen(HelpScreen["BricksController"]):
    def explain(self, body: Column) -> None:
        run = self.controller.shown
        nudges, speed = run.rules.nudges, run.rules.speed
        body.paragraph(
            "Put one hero back together in the middle column. The first pull takes the bet and "
            "starts the reels. The next three stop the head, the body and the legs, each on the "
            "part that was nearest the middle as you pressed.",
            TEXT,
        )
        body.paragraph(
            f"Then you have {counted(nudges.most, 'nudge')}, each for {coins_text(nudges.cost)} "
            f"and {percent_text(nudges.share)} of the win. Pull again to collect. Your score is "
            f"all that you win. Each {money_text(speed.level_score)} of it makes the reels "
            f"{percent_text(speed.growth - ONE)} faster, and the run ends with your last coin.",
            TEXT,
        )
        if most := run.rules.bets.most_coins:
            body.paragraph(
                f"Your purse holds {coins_text(most)}. A win that does not fit still counts in "
                "your score, so spare coins are best spent in the store.",
                TEXT,
            )
        _draw_figures(body, run)
        _draw_store(body, run.rules)
        _draw_strips(body, run.rules)
        _draw_odds(body, run)


class BricksOddsScreen(HelpScreen["BricksController"]):
    name = "odds"

    def build(self, page: Page) -> None:
        sheet = Sheet(page, "Exact odds", 720)
        _draw_odds(sheet.body, self.controller.shown)
        _draw_strips(sheet.body, self.controller.shown.rules)
        sheet.finish([back_button(self.context)])

    def take_intent(self, intent: Intent) -> bool:
        return super().take_intent(Intent.BACK if intent is Intent.ODDS else intent)


def _draw_figures(body: Column, run: BricksMachine) -> None:
    rules, bet = run.rules, run.state.bet
    body.heading(f"Wins at a bet of {bet}")
    row = body.take(92, 4)
    for x, figure in zip(_spread(row, rules.ranked), rules.ranked, strict=True):
        value, room = rules.figures[figure].value, row.width / len(rules.ranked) - 4
        body.canvas.picture(f"bricks/head_{figure}", x, row.y0 + 26, min(52, room))
        win = money_text(pays.pay(rules, value, bet, 0, PLAIN))
        body.canvas.text(x, row.y0 + 64, win, theme.NAME.tinted(GOLD), Align.CENTRE, room)
        body.canvas.text(x, row.y0 + 83, f"×{decimal_text(value)}", theme.SMALL, Align.CENTRE, room)


def _draw_store(body: Column, rules: BricksRules) -> None:
    body.heading("The store: one modifier, for one spin", (1.0, "Cost"))
    for index, name in enumerate(MODIFIERS):
        modifier, row = rules.store[name], _draw_row(body, index, name, rules.store[name].name)
        x, y, effect = row.x0 + 0.24 * row.width, row.centre[1], effect_text(modifier).capitalize()
        body.canvas.text(x, y, effect, theme.SMALL, width=0.66 * row.width)
        body.canvas.text(row.x1, y, money_text(modifier.cost), theme.NAME.tinted(GOLD), Align.RIGHT)


def _draw_strips(body: Column, rules: BricksRules) -> None:
    body.heading("The order of each reel")
    for name, strip in rules.strips:
        row = body.take(38)
        body.canvas.text(row.x0, row.centre[1], name.capitalize(), theme.BODY)
        row = row._replace(x0=row.x0 + 70)
        for x, figure in zip(_spread(row, strip), strip, strict=True):
            size = min(36, row.width / len(strip))
            body.canvas.picture(f"bricks/head_{figure}", x, row.centre[1], size)


def _draw_odds(body: Column, run: BricksMachine) -> None:
    rules, bet, speed = run.rules, run.state.bet, run.rules.speed.at(run.state.score)
    body.heading(f"Without looking, at a bet of {bet}", *_ODDS_COLUMNS)
    for index, name in enumerate((None, *MODIFIERS)):
        modifier = rules.modifier(name)
        row, odds = (
            _draw_row(body, index, name, modifier.name),
            Outcomes(rules, modifier).blind(bet),
        )
        shares = odds.at_once, odds.in_reach, odds.share_back
        for (at, _), share in zip(_ODDS_COLUMNS, shares, strict=True):
            x, text = row.x0 + at * row.width, f"{float(share):.1%}"
            body.canvas.text(x, row.centre[1], text, theme.NAME.tinted(GOLD), Align.RIGHT)
    body.paragraph(
        "These count all 512 ways to stop. A win is in reach if nudges could make one. What comes "
        "back is the win less the best nudges' cost, as a share of the bet and the modifier. "
        f"Timing does better: at this speed, a press has "
        f"{round(500 * ONE / speed)} ms to spare either way.",
        theme.SMALL,
    )


def _draw_row(body: Column, index: int, picture: str | None, name: str) -> Rect:
    row = body.take(32)
    if index % 2 == 0:
        body.canvas.fill(row._replace(x0=row.x0 - 6, x1=row.x1 + 6), (0, 0, 0, 0.25))
    if picture:
        body.canvas.picture(f"bricks/{picture}", row.x0 + 16, row.centre[1], 30)
    body.canvas.text(row.x0 + 40, row.centre[1], name, theme.BODY, width=0.24 * row.width - 44)
    return row


def _spread(row: Rect, items: Sequence[str]) -> list[float]:
    return [row.x0 + (index + 0.5) * row.width / len(items) for index in range(len(items))]
