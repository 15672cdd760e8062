"""How a spin's pay was added up, step by step."""

import re

from cloverpit.core.descent.pay import Pay, Step
from cloverpit.core.descent.rules import DescentRules
from cloverpit.core.descent.state import Phase
from cloverpit.core.descent.text import step_picture, step_text
from cloverpit.games.descent.screens.side_screen import WIDTH, SideScreen
from cloverpit.graphics.palette import CORAL, GOLD, IVORY, MINT, SAGE
from cloverpit.graphics.text import Align
from cloverpit.input.intents import Intent
from cloverpit.text.messages import render, tr, tr_in, tr_n
from cloverpit.text.numbers import money_text, number_text
from cloverpit.ui import theme
from cloverpit.ui.page import Page
from cloverpit.ui.sheet import Sheet, back_button
from cloverpit.ui.widgets import Column

_MAX_STEPS = 300  # only the last ones are listed, as they change the pay the most


class SumScreen(SideScreen):
    name = "sum"
    closed_by = (Intent.SUM, Intent.PULL, Intent.PAUSE)

    def build(self, page: Page) -> None:
        run = self.controller.shown
        waiting = run.state.phase is Phase.TRICKS
        pay = run.standing() if waiting else run.state.last_pay
        sheet = Sheet(page, tr("As it stands") if waiting else tr("The last spin"), WIDTH, side=1)
        if pay is None:
            sheet.body.paragraph(tr("Each spin's sum will be set out here."), align=Align.CENTRE)
        else:
            _draw_pay(sheet.body, run.rules, pay)
        sheet.finish([back_button(self.context)])


def _draw_pay(body: Column, rules: DescentRules, pay: Pay) -> None:
    short = money_text(pay.total)
    body.fact(tr("Pays"), short, GOLD, theme.AMOUNT)
    if short != (exact := number_text(pay.total)):
        digits = re.sub(r"\D", " ", exact)  # with spaces, a long number can wrap
        body.paragraph(tr("Exactly {number}", number=digits), theme.SMALL)
    if pay.bite:
        body.fact(tr("The bite adds to the debt"), money_text(pay.bite), CORAL)
    if not pay.steps:
        body.paragraph(tr("No three in a row on an open line."), theme.SMALL)
        return
    body.heading(
        tr("Each group"),
        (0.76, tr_in("column heading", "does")),
        (1, tr_in("column heading", "total")),
    )
    if (hidden := len(pay.steps) - _MAX_STEPS) > 0:
        caption = tr_n("{count} earlier steps", "{count} earlier steps", hidden)
        body.fact(caption, money_text(pay.steps[hidden - 1].total), style=theme.SMALL)
    within_groups = True
    for step in pay.steps[-_MAX_STEPS:]:
        if within_groups and step.group is None:
            within_groups = False
            body.heading(tr("The whole spin"))
        _draw_step(body, rules, pay, step)
    body.take(6)
    body.paragraph(tr("Additions come first, then percentages, then multipliers."), theme.SMALL)


def _draw_step(body: Column, rules: DescentRules, pay: Pay, step: Step) -> None:
    row, canvas = body.take(25), body.canvas
    who, what = map(render, step_text(rules, pay, step))
    is_group = step.kind == "group"
    left, y = row.x0 + (0 if is_group or step.group is None else 20), row.centre[1]
    canvas.picture(step_picture(rules, pay, step), left + 12, y, 24)
    room = row.x0 + 0.6 * row.width - left - 30
    canvas.text(left + 30, y, who, theme.SMALL.tinted(IVORY if is_group else SAGE), width=room)
    style = theme.SMALL.tinted(IVORY if is_group else MINT)
    canvas.text(row.x0 + 0.76 * row.width, y, what, style, Align.RIGHT, 0.15 * row.width)
    canvas.text(row.x1, y, money_text(step.total), theme.SMALL.tinted(GOLD), Align.RIGHT)
