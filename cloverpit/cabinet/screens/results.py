"""The end of a run. It leaves the cabinet in view."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from cloverpit.cabinet.screens.base import CabinetScreen, ControllerT
from cloverpit.core.messages import Message, msg
from cloverpit.graphics.palette import CORAL, IVORY, MINT
from cloverpit.graphics.text import Align
from cloverpit.input.intents import Intent
from cloverpit.session.top_ten import par_marks
from cloverpit.text.messages import render, tr
from cloverpit.text.numbers import money_text, number_text
from cloverpit.ui import theme
from cloverpit.ui.figures import shortened
from cloverpit.ui.page import Page
from cloverpit.ui.run_marks import why_practice
from cloverpit.ui.screen import View
from cloverpit.ui.screens.past_runs import sign_button
from cloverpit.ui.screens.top_ten import TopTenScreen
from cloverpit.ui.sheet import Sheet
from cloverpit.ui.widgets import Button, Column

WIDTH = 380


class Fact(NamedTuple):
    name: str
    value: str
    record: str = ""  # the field of `Records` that it may have beaten


class ResultScreen(CabinetScreen[ControllerT]):
    view: View | None = View.REELS
    guard_seconds = 0.6

    def take_intent(self, intent: Intent) -> bool:
        if intent in (Intent.BACK, Intent.PAUSE):
            self.leave()
        return intent in (Intent.BACK, Intent.PAUSE, Intent.PULL)  # the pull key does nothing

    def leave(self) -> None:
        self.context.show_menu()

    def contents(self) -> Hashable:
        return self.context.session.rewards.initials(self.controller.save_slot.run_id or "")

    def note_place(self, body: Column) -> None:
        """Its place in the top ten, and the next par mark to beat."""
        save_slot, score = self.controller.save_slot, self.controller.shown.state.score
        if place := save_slot.bests.place_of(save_slot.run_id):
            body.fact(tr("Place in the top ten"), number_text(place), MINT)
        marks = par_marks(self.context.session, save_slot.game.id) if save_slot.sets_records else []
        if ahead := [par for par in marks if par.score > score]:
            body.fact(tr("Par: {bot}", bot=ahead[-1].bot), money_text(ahead[-1].score))

    def top_ten_buttons(self) -> list[Button]:
        run_id = self.controller.save_slot.run_id
        is_placed = run_id and self.controller.save_slot.bests.place_of(run_id)
        sign = [sign_button(self.context, run_id)] if run_id and is_placed else []
        return [*sign, Button("top_ten", tr("Top ten"), self._show_top_ten)]

    def _show_top_ten(self) -> None:
        game = self.controller.save_slot.game.id
        self.context.show_menu()
        self.context.open(TopTenScreen(self.context, game))

    def note_practice(self, body: Column) -> None:
        if self.controller.save_slot.is_practice:
            body.take(4)
            body.paragraph(why_practice(self.controller.save_slot), theme.SMALL, Align.CENTRE)

    def sum_up(self, sheet: Sheet, facts: Sequence[Fact]) -> None:
        """Lists the run, and finishes the sheet."""
        context, state, body = self.context, self.controller.shown.state, sheet.body
        body.heading(tr("This run"))
        spins = Fact(tr("Spins played"), money_text(state.spins_played))
        beaten = self.controller.save_slot.new_records
        for name, value, record in (*facts, spins, Fact(tr("Seed"), shortened(state.seed, 24))):
            best = record in beaten
            body.fact(
                name,
                tr("Record!  {value}", value=value) if best else value,
                MINT if best else IVORY,
            )
        self.note_place(body)
        self.note_practice(body)
        body.take(6)
        again = tr("Play again")
        restart = Button("restart", again, context.start_run, True, context.prompt(Intent.CONFIRM))
        hall = Button("menu", tr("Hall"), context.show_menu, key=context.prompt(Intent.BACK))
        sheet.finish([restart, hall], self.top_ten_buttons())


class GameOverScreen(ResultScreen[ControllerT]):
    """For a game that is played for a high score."""

    name = "game_over"
    reason: Message | str = msg("Out of credits")

    def facts(self) -> list[Fact]:
        """Facts to list after the score and the best win."""
        return []

    def build(self, page: Page) -> None:
        state, save_slot = self.controller.shown.state, self.controller.save_slot
        sheet = Sheet(page, tr("Game over"), WIDTH, side=1)
        sheet.body.paragraph(render(self.reason, "upper"), theme.NAME.tinted(CORAL), Align.CENTRE)
        caption = tr("New high score") if "best_score" in save_slot.new_records else tr("Score")
        draw_figure(sheet.body, caption, money_text(state.score))
        if "best_score" not in save_slot.new_records:
            sheet.body.fact(tr("High score"), money_text(save_slot.records.best_score))
        best = Fact(tr("Best win"), money_text(state.best_pay), "best_pay")
        self.sum_up(sheet, [best, *self.facts()])


def draw_figure(body: Column, caption: str, figure: str) -> None:
    x, y = body.take(88).centre
    body.canvas.text(x, y - 34, caption.upper(), theme.CAPTION, Align.CENTRE)
    body.canvas.text(x, y + 6, figure, theme.FIGURE, Align.CENTRE, body.width)
