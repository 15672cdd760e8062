"""The strip over a landing: the money, what the lift will carry of it, and the floor below."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from cloverpit.core.descent.encounter_text import boss_blurb
from cloverpit.core.descent.run import DescentRun
from cloverpit.core.descent.sources import Source
from cloverpit.core.descent.text import source_name
from cloverpit.games.descent.names import house_rule_name
from cloverpit.games.descent.screens.cards import house_rule_text
from cloverpit.graphics.palette import AMBER, BRASS, CORAL, GOLD, IVORY, MINT, Colour, faded
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align
from cloverpit.text.messages import render, tr
from cloverpit.text.numbers import money_text
from cloverpit.ui import theme
from cloverpit.ui.page import Control, LiveText, Page
from cloverpit.ui.widgets import GAP, share_out

if TYPE_CHECKING:
    from cloverpit.games.descent.controller import DescentController

_HEIGHT, _WIDEST, _PADDING = 64, 900, 10
_CAPTION = theme.CAPTION._replace(size=13)


class _Cell(NamedTuple):
    id: str
    caption: str
    figure: LiveText
    colour: Colour
    tip: str = ""
    is_name: bool = False


def add_account(page: Page, controller: DescentController) -> None:
    area, canvas = page.free.grown(-GAP), page.canvas
    panel = Rect.around(area.centre[0], area.y0 + _HEIGHT / 2, min(area.width, _WIDEST), _HEIGHT)
    canvas.plaque(panel, theme.PANEL)
    page.panels.append(panel)
    page.free = page.free._replace(y0=panel.y1)
    cells = [*_money(controller.shown), *_floor_below(controller.shown)]
    needs = [150 if cell.is_name else 100 for cell in cells]
    for cell, rect in zip(cells, share_out(panel.grown(-_PADDING), needs, 0), strict=True):
        x, width = rect.centre[0], rect.width - GAP
        if cell is not cells[0]:
            canvas.fill(rect._replace(x1=rect.x0 + 1), faded(BRASS, 0.35))
        canvas.text(x, rect.y0 + 7, cell.caption.upper(), _CAPTION, Align.CENTRE, width)
        style = (theme.NAME if cell.is_name else theme.AMOUNT).tinted(cell.colour)
        page.keep_written(canvas.text(x, rect.y0 + 31, "", style, Align.CENTRE, width), cell.figure)
        page.controls.append(Control(cell.id, rect, canvas, tip=cell.tip, pointer_only=True))


def _money(run: DescentRun) -> Iterator[_Cell]:
    yield _Cell("money", tr("Money"), lambda: money_text(run.state.money), GOLD)
    if (limit := run.lift_limit) is None:
        return
    tip = tr("The lift carries only this much down. Spend the rest here, or it becomes score.")
    yield _Cell("limit", tr("Lift carries"), lambda: money_text(limit), MINT, tip)
    yield _Cell(
        "excess",
        tr("Left as score"),
        lambda: money_text(max(0, run.state.money - limit)),
        AMBER,
        tip,
    )


def _floor_below(run: DescentRun) -> Iterator[_Cell]:
    rules, floor = run.rules, run.state.floor + 1
    debt, caption = money_text(run.debt_on(floor)), tr("Floor {floor} debt", floor=floor)
    yield _Cell("next_debt", caption, lambda: debt, IVORY)
    if boss := run.state.next_boss:
        name, tip = source_name(rules, Source("boss", boss)), render(boss_blurb(rules, boss))
        yield _Cell("next_boss", tr("Its boss"), lambda: name, CORAL, tip, is_name=True)
    elif rule := run.next_house_rule:
        name, tip = house_rule_name(rules, rule), house_rule_text(rules, rule)
        yield _Cell("next_rule", tr("Its house rule"), lambda: name, CORAL, tip, is_name=True)
