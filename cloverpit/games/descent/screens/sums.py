"""How a spin's pay was added up, step by step."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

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


class SumLine(NamedTuple):
    step: Step
    makes: int  # of its own group, or else of the whole spin
    of: int | None  # what a percentage is taken of, or what a repeat pays again


def sum_lines(pay: Pay) -> Iterator[SumLine]:
    """Each follows from the one above it."""
    before = start = base = 0
    for (_, kind), steps in groupby(pay.steps, lambda step: (step.group, step.kind)):
        for at, step in enumerate(steps):
            start = before if kind == "group" else 0 if step.group is None else start
            base = base if at else before - start
            yield SumLine(step, step.total - start, base if kind in ("percent", "repeat") else None)
            before = step.total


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
    columns = (0.78, tr_in("column heading", "does")), (1, tr_in("column heading", "makes"))
    body.heading(tr("Each group"), *columns)
    lines = list(sum_lines(pay))
    if (hidden := len(lines) - _MAX_STEPS) > 0:
        body.paragraph(tr_n("{count} earlier step", "{count} earlier steps", hidden), theme.SMALL)
    within_groups = True
    for line in lines[-_MAX_STEPS:]:
        if within_groups and line.step.group is None:
            within_groups = False
            body.heading(tr("The whole spin"))
            groups = money_text(sum(group.pay for group in pay.groups))
            body.fact(tr("All the groups"), groups, GOLD, theme.SMALL)
        _draw_step(body, rules, pay, line)
    body.take(6)
    text = tr(
        "Additions come first, then percentages, which add up, then multipliers. "
        "A sum is rounded once, at its end."
    )
    body.paragraph(text, theme.SMALL)


def _draw_step(body: Column, rules: DescentRules, pay: Pay, line: SumLine) -> None:
    row, canvas, step = body.take(25), body.canvas, line.step
    who, what = map(render, step_text(rules, pay, step))
    if line.of is not None and step.kind == "percent":
        what = tr("{share} of {amount:money}", share=what, amount=line.of)
    elif line.of is not None:
        what = tr("Again: +{amount:money}", amount=line.of)
    is_group = step.kind == "group"
    left, y = row.x0 + (0 if is_group or step.group is None else 20), row.centre[1]
    canvas.picture(step_picture(rules, pay, step), left + 12, y, 24)
    room = row.x0 + 0.52 * row.width - left - 30
    canvas.text(left + 30, y, who, theme.SMALL.tinted(IVORY if is_group else SAGE), width=room)
    style = theme.SMALL.tinted(IVORY if is_group else MINT)
    canvas.text(row.x0 + 0.78 * row.width, y, what, style, Align.RIGHT, 0.25 * row.width)
    canvas.text(
        row.x1, y, money_text(line.makes), theme.SMALL.tinted(GOLD), Align.RIGHT, 0.2 * row.width
    )
