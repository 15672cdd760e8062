"""The odds of the next spin: the mean pay, each symbol's chance, and the open lines."""

from cloverpit.core.descent.odds import mean_pay, symbol_chances
from cloverpit.core.descent.run import DescentRun
from cloverpit.core.descent.text import effects_text
from cloverpit.core.paylines import RUN_LENGTHS
from cloverpit.games.descent.names import stake_name
from cloverpit.games.descent.screens.diagrams import draw_lines
from cloverpit.games.descent.screens.side_screen import WIDTH, SideScreen
from cloverpit.graphics.palette import GOLD, IVORY
from cloverpit.graphics.text import Align
from cloverpit.input.intents import Intent
from cloverpit.text.messages import render, tr, tr_in
from cloverpit.text.numbers import money_text
from cloverpit.ui import theme
from cloverpit.ui.figures import chance_text, mean_text
from cloverpit.ui.page import Page
from cloverpit.ui.sheet import Sheet, back_button
from cloverpit.ui.widgets import Column

_PAY_COLUMNS = (0.68, 0.84, 1.0)


class OddsScreen(SideScreen):
    name = "odds"
    closed_by = (Intent.ODDS, Intent.PULL, Intent.PAUSE)

    def build(self, page: Page) -> None:
        run = self.controller.shown
        sheet = Sheet(page, tr("Odds"), WIDTH, side=1)
        body, mean, rules = sheet.body, mean_pay(run), run.rules
        caption = tr("Mean pay, exact") if mean.exact else tr("Mean pay, estimated")
        body.fact(caption, mean_text(mean.value), GOLD, theme.AMOUNT._replace(size=22))
        body.paragraph(tr("For the next spin, before any trick."), theme.SMALL)
        _draw_symbols(body, run)
        text = tr(
            "{least} or more {hazard} symbols bite, adding {bite:money} to the debt.",
            least=rules.hazard.bites_at,
            hazard=rules.symbol_name(rules.hazard.symbol),
            bite=run.bite,
        )
        body.paragraph(text, theme.SMALL)
        body.heading(tr("Open lines"))
        draw_lines(body, rules, run.build.lines)
        _draw_machine_and_stakes(body, run)
        sheet.finish([back_button(self.context)])


def _draw_machine_and_stakes(body: Column, run: DescentRun) -> None:
    rules, machine = run.rules, run.state.machine
    in_force = [(rules.machine_name(machine), rules.starts[machine].effects)]
    for number, stake in enumerate(rules.stakes[: run.state.stake], 1):
        in_force.append((stake_name(rules, number), stake.effects))
    for name, effects in in_force:
        if effects:
            text = tr("{name}: {effects}", name=name, effects=effects_text(rules, effects))
            body.paragraph(text, theme.SMALL)


def _draw_symbols(body: Column, run: DescentRun) -> None:
    captions = [
        (share, tr("{length} in line", length=size))
        for share, size in zip(_PAY_COLUMNS, RUN_LENGTHS, strict=True)
    ]
    body.heading(tr("Symbols"), (0.5, tr_in("column heading", "chance")), *captions)
    for name, by_reel in symbol_chances(run).items():
        chance = sum(by_reel) / len(by_reel)
        row, symbol = body.take(27), run.rules.symbols[name]
        y = row.centre[1]
        body.canvas.picture(symbol.picture or name, row.x0 + 13, y, 26)
        label = render(run.rules.symbol_name(name))
        body.canvas.text(row.x0 + 32, y, label, theme.SMALL, width=0.24 * row.width)
        pays = (
            money_text(pay) if (pay := run.table_pay(name, size)) else "–" for size in RUN_LENGTHS
        )
        for share, text in zip((0.5, *_PAY_COLUMNS), (chance_text(chance), *pays), strict=True):
            x = row.x0 + share * row.width
            body.canvas.text(x, y, text, theme.SMALL.tinted(IVORY), Align.RIGHT, 0.15 * row.width)
    body.take(4)
