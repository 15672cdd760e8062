"""The end of a run, lost or won: what earned the money, and what was unlocked."""

from __future__ import annotations

from collections.abc import Hashable
from functools import partial
from typing import TYPE_CHECKING

from cloverpit.cabinet.screens.results import ResultScreen
from cloverpit.core.descent.actions import GoOn, Leave
from cloverpit.core.descent.income import income_of
from cloverpit.core.descent.progress import Unlock
from cloverpit.core.descent.state import Phase
from cloverpit.core.messages import joined, listed, msg
from cloverpit.games.descent.career import AS_GIVEN, unlocked_by_last_run
from cloverpit.games.descent.screens.cards import draw_income
from cloverpit.games.descent.screens.review import ReviewScreen, ending_text
from cloverpit.games.descent.screens.side_screen import WIDTH
from cloverpit.games.descent.screens.subtitle import add_subtitle
from cloverpit.games.descent.screens.unlock_card import HEADINGS, draw_unlock
from cloverpit.graphics.palette import CORAL, GOLD, IVORY, MINT
from cloverpit.graphics.text import Align
from cloverpit.input.intents import Intent
from cloverpit.text.messages import render, tr, tr_in
from cloverpit.text.numbers import money_text, number_text
from cloverpit.ui import theme
from cloverpit.ui.figures import shortened
from cloverpit.ui.page import Page
from cloverpit.ui.run_marks import PRACTICE
from cloverpit.ui.screen import ScreenContext, View
from cloverpit.ui.screens.pause import PauseScreen
from cloverpit.ui.sheet import Sheet
from cloverpit.ui.widgets import Button, Column

if TYPE_CHECKING:
    from cloverpit.games.descent.controller import DescentController


class _Ending(ResultScreen["DescentController"]):
    view = View.CLOSE_UP
    dims = "store"

    def __init__(self, context: ScreenContext, controller: DescentController) -> None:
        super().__init__(context, controller)
        unlocks = unlocked_by_last_run(context.session)
        self._unlocks = [unlock for unlock in unlocks if unlock.kind in HEADINGS]
        self._ring()

    @property
    def _waiting(self) -> list[Unlock]:
        return [unlock for unlock in self._unlocks if unlock.key not in self.controller.revealed]

    def contents(self) -> Hashable:
        return super().contents(), len(self._waiting)

    def build(self, page: Page) -> None:
        if waiting := self._waiting:
            sheet = Sheet(page, render(HEADINGS[waiting[0].kind]), WIDTH, side=1)
            draw_unlock(sheet.body, self.controller.save_slot.config.rules, waiting[0])
            key = self.context.prompt(Intent.CONFIRM)
            buttons = [Button("next", tr("Next"), partial(self._reveal, waiting[:1]), True, key)]
            if more := len(waiting) - 1:
                text = tr("Skip {count} more", count=more)
                buttons.append(Button("skip", text, partial(self._reveal, waiting)))
            sheet.finish(buttons)
        else:
            self._sum_up(page)
        add_subtitle(page, self.controller)

    def _sum_up(self, page: Page) -> None:
        raise NotImplementedError

    def _reveal(self, unlocks: list[Unlock]) -> None:
        self.controller.revealed.update(unlock.key for unlock in unlocks)
        self._ring()

    def _ring(self) -> None:
        if self._waiting:
            self.context.sound("descent/unlock")
            self.focus = "next"
        elif self.focus in ("next", "skip"):
            self.focus = "review"  # one press too many must not begin another run

    @property
    def _confirm_key(self) -> str:
        return "" if self._unlocks else self.context.prompt(Intent.CONFIRM)

    def _review_button(self) -> Button:
        review = partial(self.context.open, ReviewScreen(self.context, self.controller))
        return Button("review", tr("Look back"), review, tip=tr("A graph, the reels and a code."))

    def _draw_run(self, body: Column) -> None:
        state, save_slot = self.controller.shown.state, self.controller.save_slot
        if names := [unlock.name for unlock in self._unlocks]:
            text = tr("Unlocked: {names}.", names=listed(names))
            body.paragraph(text, theme.SMALL.tinted(GOLD), Align.CENTRE)
        body.heading(tr("This run"), (1, tr("seed {seed}", seed=shortened(state.seed, 24))))
        for name, value, record in (
            (tr("Debts paid"), number_text(state.floors_cleared), "most_rounds"),
            (tr("Score"), money_text(state.score), "best_score"),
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

    def _sum_up(self, page: Page) -> None:
        run, act = self.controller.shown, self.controller.act
        if run.has_true_ending:
            title = tr("The first debt")
            scene = msg("The third clover drops. The ledgers close, and the hat rolls off.")
        else:
            title, scene = tr("Paid in full"), msg("It is morning, and you owe nothing.")
        sheet = Sheet(page, title, WIDTH, side=1)
        text = tr(
            "{scene} But the lift goes lower still, to a debt of {debt:money}. "
            "The win is yours either way.",
            scene=scene,
            debt=run.debt_on(run.state.floor + 1),
        )
        sheet.body.paragraph(text, theme.SMALL.tinted(IVORY), Align.CENTRE)
        self._draw_run(sheet.body)
        leave = Button(
            "leave",
            tr("Walk out"),
            partial(act, Leave()),
            True,
            self._confirm_key,
        )
        sheet.finish(
            [leave, Button("go_on", tr("Go deeper"), partial(act, GoOn()))], [self._review_button()]
        )

    def leave(self) -> None:
        self.context.open(PauseScreen(self.context))


class RunOverScreen(_Ending):
    first_focus = "restart"

    def __init__(self, context: ScreenContext, controller: DescentController) -> None:
        super().__init__(context, controller)
        self._lost = controller.shown.state.phase is Phase.LOST
        self.name = "game_over" if self._lost else "walked_out"

    def _sum_up(self, page: Page) -> None:
        context, run = self.context, self.controller.shown
        state = run.state
        title = tr_in("the run is lost", "Collected") if self._lost else tr("You walk out")
        sheet = Sheet(page, title, WIDTH, side=1)
        if self._lost:
            sheet.body.paragraph(ending_text(run), theme.BODY.tinted(CORAL), Align.CENTRE)
        self._draw_run(sheet.body)
        again = partial(
            context.start_run, state.seed, {**self.controller.save_slot.setup, AS_GIVEN: True}
        )
        practice = render(joined((msg("The same seed again."), PRACTICE)))
        sheet.finish(
            [
                Button(
                    "restart",
                    tr("Again"),
                    context.start_run,
                    True,
                    self._confirm_key,
                ),
                self._review_button(),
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
