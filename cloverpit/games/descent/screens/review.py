"""A finished run on one sheet, to look back on or to share."""

import math
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from cloverpit.cabinet.screens.base import CabinetScreen
from cloverpit.core.descent.encounter_text import boss_name
from cloverpit.core.descent.run import DescentRun
from cloverpit.core.descent.share import code_for
from cloverpit.core.descent.state import Phase, TrailPoint
from cloverpit.core.descent.text import picture_of
from cloverpit.core.messages import joined, msg
from cloverpit.core.symbols import COLUMNS
from cloverpit.games.descent.names import stake_name
from cloverpit.games.descent.screens.cards import draw_code
from cloverpit.games.descent.screens.strip_chart import StripChart, rows_for
from cloverpit.games.descent.strip_plan import plan_of
from cloverpit.graphics import textures
from cloverpit.graphics.mesh import Quads, upright
from cloverpit.graphics.palette import BRASS, CORAL, GOLD, IVORY, MINT, faded
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align
from cloverpit.text.messages import render, tr, tr_n
from cloverpit.text.numbers import money_text, number_text
from cloverpit.ui import theme
from cloverpit.ui.canvas import Canvas
from cloverpit.ui.page import Page
from cloverpit.ui.sheet import Sheet, back_button
from cloverpit.ui.widgets import GAP, Button, Column

if TYPE_CHECKING:
    from cloverpit.games.descent.controller import DescentController

_GRAPH_HEIGHT, _AXIS, _CELL, _CHARM = 230, 58, 27, 60
_TICK = theme.SMALL._replace(size=13)


class ReviewScreen(CabinetScreen["DescentController"]):
    name = "review"
    view = None
    first_focus = "back"

    def build(self, page: Page) -> None:
        run = self.controller.shown
        rules, state = run.rules, run.state
        played = rules.machine_name(state.machine), stake_name(rules, state.stake)
        sheet = Sheet(page, render(joined(played, " · ")), 900)
        body, plan = sheet.body, plan_of(run)
        body.paragraph(
            ending_text(run), theme.BODY.tinted(MINT if run.is_won else CORAL), Align.CENTRE
        )
        left = Column(
            page, body.canvas, body.left, body.width - bool(plan) * (COLUMNS * _CELL + 24)
        )
        left.y = top = body.y
        left.heading(tr("Money against the debt, spin by spin"))
        _draw_graph(body.canvas, left.take(_GRAPH_HEIGHT, GAP), state.trail)
        left.heading(tr("Charms"))
        row = left.take(_CHARM + 22, GAP)
        for slot, held in enumerate(state.shelf):
            pitch = min(120, row.width / len(state.shelf))
            x, name = row.x0 + (slot + 0.5) * pitch, render(rules.ware_name(held.charm))
            body.canvas.picture(
                picture_of(rules, held.charm), x, row.y0 + _CHARM / 2, min(_CHARM, pitch)
            )
            body.canvas.text(x, row.y1 - 10, name, _TICK.tinted(IVORY), Align.CENTRE, pitch - 4)
        if plan:
            rows = rows_for(plan)
            height = min(rows * _CELL, left.y - top - 2 * GAP)
            rect = Rect.sized(body.right - COLUMNS * _CELL - 6, top + GAP, COLUMNS * _CELL, height)
            StripChart(body.canvas, rules, rect, rows).show(plan._replace(threatened=frozenset()))
        body.y = left.y
        draw_code(body, code_for(run))
        name = self.controller.save_slot.run_id or "run"
        save = Button("picture", tr("Save this picture"), partial(self.context.keep_picture, name))
        sheet.finish([save, back_button(self.context)])


def ending_text(run: DescentRun) -> str:
    state = run.state
    if state.phase is not Phase.LOST:
        return tr_n(
            "{count} debt paid, and a score of {score:money}.",
            "{count} debts paid, and a score of {score:money}.",
            state.floors_cleared,
            score=state.score,
        )
    short = max(0, run.debt - state.money)
    parts = [
        msg(
            "{short:money} short on floor {floor}, {name}.",
            short=short,
            floor=state.floor,
            name=run.floor_name,
        )
    ]
    if state.boss:
        parts.append(msg("It was held by {boss}.", boss=boss_name(run.rules, state.boss)))
    if state.added_debt > 0:
        parts.append(msg("The debt had grown by {added:money}.", added=state.added_debt))
    return render(joined(parts))


def _draw_graph(canvas: Canvas, card: Rect, trail: Sequence[TrailPoint]) -> None:
    """The scale is logarithmic, as each debt is several times the last."""
    canvas.plaque(card, theme.CARD)
    if not trail:
        return
    plot = Rect(card.x0 + _AXIS, card.y0 + 12, card.x1 - 12, card.y1 - 24)
    top = math.log10(max(max(point.money, point.debt) for point in trail) + 1)
    bottom = math.floor(math.log10(max(10, trail[0].debt)) - 0.7)

    def height(amount: int) -> float:
        share = (math.log10(amount + 1) - bottom) / max(1, top - bottom)
        return plot.y1 - max(0.01, share) * plot.height

    for power in range(bottom, int(top) + 1, 1 + (int(top) - bottom) // 7):
        y = height(10**power)
        canvas.fill(Rect(plot.x0, y, plot.x1, y + 1), faded(BRASS, 0.25))
        canvas.text(plot.x0 - 6, y, money_text(10**power), _TICK, Align.RIGHT, _AXIS - 10)
    pitch, quads, labelled = plot.width / max(len(trail), 24), [], -math.inf
    for at, point in enumerate(trail):
        x, owed = plot.x0 + at * pitch, height(point.debt)
        colour = GOLD if point.money >= point.debt else faded(MINT, 0.65)
        quads.append(upright((x, -plot.y1, x + 0.85 * pitch, -height(point.money)), colour))
        quads.append(upright((x, -owed - 1.2, x + pitch, -owed + 1.2), CORAL))
        if (not at or point.floor != trail[at - 1].floor) and x > labelled + 20:
            labelled = x
            canvas.text(x, card.y1 - 12, number_text(point.floor), _TICK)
    Quads(canvas.node, quads, textures.solid())
    canvas.text(plot.x0 + 8, plot.y0 + 8, tr("Debt"), _TICK.tinted(CORAL))
    canvas.text(plot.x0 + 8, plot.y0 + 25, tr("Money, by floor"), _TICK.tinted(MINT))
    canvas.text(plot.x0 + 8, plot.y0 + 42, tr("Enough to pay"), _TICK.tinted(GOLD))
