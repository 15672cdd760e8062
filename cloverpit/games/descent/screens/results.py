"""The end of a run, lost or won: what earned the money, and what was unlocked."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from cloverpit.cabinet.screens.results import ResultScreen
from cloverpit.core.descent.actions import GoOn, Leave
from cloverpit.core.descent.income import income_of
from cloverpit.core.descent.progress import Unlock
from cloverpit.core.descent.rules import DescentRules
from cloverpit.core.descent.state import Phase
from cloverpit.core.descent.text import picture_of
from cloverpit.core.messages import joined, listed, msg
from cloverpit.games.descent.career import unlocked_by_last_run
from cloverpit.games.descent.screens.cards import draw_income, frame_for, ware_tip
from cloverpit.games.descent.screens.side_screen import WIDTH
from cloverpit.graphics.palette import CORAL, GOLD, IVORY, MINT
from cloverpit.graphics.rect import Rect
from cloverpit.graphics.text import Align
from cloverpit.input.intents import Intent
from cloverpit.text.messages import render, tr, tr_in, tr_n
from cloverpit.text.numbers import money_text, number_text
from cloverpit.ui import theme
from cloverpit.ui.figures import shortened
from cloverpit.ui.page import Control, Page
from cloverpit.ui.run_marks import PRACTICE
from cloverpit.ui.screen import ScreenContext, View
from cloverpit.ui.screens.pause import PauseScreen
from cloverpit.ui.sheet import Sheet
from cloverpit.ui.widgets import Button, Column

if TYPE_CHECKING:
    from cloverpit.games.descent.controller import DescentController

_CHIP = 46


class _Ending(ResultScreen["DescentController"]):
    view = View.CLOSE_UP
    dims = "store"

    def __init__(self, context: ScreenContext, controller: DescentController) -> None:
        super().__init__(context, controller)
        self._unlocks = unlocked_by_last_run(context.session)
        if self._unlocks:
            context.sound("descent/unlock")

    def _draw_run(self, body: Column) -> None:
        state, save_slot = self.controller.shown.state, self.controller.save_slot
        _draw_unlocks(body, save_slot.config.rules, self._unlocks)
        body.heading(tr("This run"), (1, tr("seed {seed}", seed=shortened(state.seed, 24))))
        for name, value, record in (
            (tr("Debts paid"), number_text(state.floors_cleared), "most_rounds"),
            (tr("Earned in all"), money_text(state.score), "best_score"),
            (tr("Best spin"), money_text(state.best_pay), "best_pay"),
        ):
            best = record in save_slot.new_records
            text = tr("Record!  {value}", value=value) if best else value
            body.fact(name, text, MINT if best else IVORY)
        self.note_practice(body)
        body.heading(tr("Income by charm"))
        draw_income(body, self.controller.shown.rules, income_of(state), 3 if self._unlocks else 6)
        body.take(6)


class EscapedScreen(_Ending):
    name = "win"
    first_focus = "leave"

    def build(self, page: Page) -> None:
        run, act = self.controller.shown, self.controller.act
        sheet = Sheet(page, tr("Paid in full"), WIDTH, side=1)
        text = tr(
            "It is morning, and you owe nothing. But the lift goes lower still, "
            "to a debt of {debt:money}. The win is yours either way.",
            debt=run.debt_on(run.state.floor + 1),
        )
        sheet.body.paragraph(text, theme.SMALL.tinted(IVORY), Align.CENTRE)
        self._draw_run(sheet.body)
        leave = Button(
            "leave",
            tr("Walk out"),
            partial(act, Leave()),
            True,
            self.context.prompt(Intent.CONFIRM),
        )
        sheet.finish([leave, Button("go_on", tr("Go deeper"), partial(act, GoOn()))])

    def leave(self) -> None:
        self.context.open(PauseScreen(self.context))


class RunOverScreen(_Ending):
    first_focus = "restart"

    def __init__(self, context: ScreenContext, controller: DescentController) -> None:
        super().__init__(context, controller)
        self._lost = controller.shown.state.phase is Phase.LOST
        self.name = "game_over" if self._lost else "walked_out"

    def build(self, page: Page) -> None:
        context, run = self.context, self.controller.shown
        state = run.state
        title = tr_in("the run is lost", "Collected") if self._lost else tr("You walk out")
        sheet = Sheet(page, title, WIDTH, side=1)
        if self._lost:
            text = tr(
                "{short:money} short on floor {floor}, {name}.",
                short=max(0, run.debt - state.money),
                floor=state.floor,
                name=run.floor_name,
            )
            sheet.body.paragraph(text, theme.BODY.tinted(CORAL), Align.CENTRE)
        self._draw_run(sheet.body)
        again = partial(context.start_run, state.seed, dict(self.controller.save_slot.setup))
        practice = render(joined((msg("The same seed again."), PRACTICE)))
        sheet.finish(
            [
                Button(
                    "restart",
                    tr("Go down again"),
                    context.start_run,
                    True,
                    context.prompt(Intent.CONFIRM),
                )
            ],
            [
                Button("same_seed", tr("Practise it"), again, tip=practice),
                Button(
                    "lobby",
                    tr("Start screen"),
                    context.show_lobby,
                    tip=tr("Another machine or stake, the collection and the history."),
                ),
                Button("menu", tr("Hall"), context.show_menu, key=context.prompt(Intent.BACK)),
            ],
        )


def _draw_unlocks(body: Column, rules: DescentRules, unlocks: list[Unlock]) -> None:
    if not unlocks:
        return
    body.heading(tr("Unlocked"))
    style = theme.SMALL.tinted(GOLD)
    stakes, machines, goals = (
        [unlock.name for unlock in unlocks if unlock.kind == kind]
        for kind in ("stake", "machine", "deed")
    )
    for names, text in (
        (
            stakes,
            tr_n("Stake: {names}", "Stakes: {names}", len(stakes), names=listed(stakes, "comma")),
        ),
        (
            machines,
            tr_n(
                "Machine: {names}",
                "Machines: {names}",
                len(machines),
                names=listed(machines, "comma"),
            ),
        ),
        (goals, tr_n("Deed: {names}", "Deeds: {names}", len(goals), names=listed(goals, "comma"))),
    ):
        if names:
            body.paragraph(text, style)
            body.y -= 5
    across, row = int(body.width // _CHIP), Rect(0, 0, 0, 0)
    for at, charm in enumerate(unlock.id for unlock in unlocks if unlock.kind == "charm"):
        if at % across == 0:
            row = body.take(_CHIP)
        chip = Rect.sized(row.x0 + at % across * _CHIP, row.y0 + 2, _CHIP - 4, _CHIP - 4)
        body.canvas.plaque(chip, frame_for(rules, charm))
        body.canvas.picture(picture_of(rules, charm), *chip.centre, chip.width - 4)
        body.add(Control(f"new_{charm}", chip, body.canvas, tip=ware_tip(rules, charm)))
