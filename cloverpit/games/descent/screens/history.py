"""Past runs, each with its last shelf, its income by charm, and a way to play its seed again."""

from functools import partial

from cloverpit.core.descent.progress import RunRecord, read_details
from cloverpit.core.descent.rules import DescentRules
from cloverpit.core.descent.setup import make_setup
from cloverpit.core.descent.share import read_code
from cloverpit.core.descent.text import picture_of
from cloverpit.core.machine import Refusal
from cloverpit.core.messages import joined, msg
from cloverpit.games.descent.screens.cards import draw_code, draw_income
from cloverpit.games.descent.screens.new_run import begin_run, begin_shared_run
from cloverpit.graphics.palette import GOLD, IVORY, MINT
from cloverpit.graphics.text import Align
from cloverpit.storage.summary import RunSummary
from cloverpit.text.messages import render, tr, tr_in, tr_n
from cloverpit.text.numbers import money_text
from cloverpit.ui import theme
from cloverpit.ui.figures import shortened
from cloverpit.ui.page import Control, Page
from cloverpit.ui.run_marks import PRACTICE
from cloverpit.ui.screen import Screen, ScreenContext
from cloverpit.ui.sheet import Sheet, back_button
from cloverpit.ui.widgets import Button, Column

_RUNS_LISTED = 30


class HistoryScreen(Screen):
    name = "history"

    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context)
        save_slot = context.session.save_slot("descent")
        self._rules: DescentRules = save_slot.config.rules
        runs = save_slot.history(_RUNS_LISTED)
        self._runs = [(run, record) for run in runs if (record := read_details(run.details))]

    def build(self, page: Page) -> None:
        sheet = Sheet(page, tr("History"), 760)
        for at, (run, record) in enumerate(self._runs):
            self._draw_run(sheet.body, at, run, record)
        if not self._runs:
            sheet.body.paragraph(
                tr("Finished runs will be listed here."), theme.SMALL, Align.CENTRE
            )
        sheet.finish([back_button(self.context)])

    def _draw_run(self, body: Column, at: int, run: RunSummary, record: RunRecord) -> None:
        rules, canvas, row = self._rules, body.canvas, body.take(54, 5)
        canvas.plaque(row, theme.CARD)
        left, width = row.x0 + 12, 0.42 * row.width
        style = theme.NAME.tinted(MINT if record.won else IVORY)
        canvas.text(left, row.y0 + 18, _outcome(run, record).upper(), style, width=width)
        marks = [msg("modded")] * run.modded + [msg("practice")] * run.practice
        when = render(joined([run.ended[:10], _choices(rules, record), *marks], " · "))
        canvas.text(left, row.y1 - 15, when, theme.SMALL, width=width)
        pitch = min(40, 0.38 * row.width / max(1, len(record.shelf)))
        for slot, charm in enumerate(record.shelf):
            picture = picture_of(rules, charm) if charm in rules.charms else "mystery"
            canvas.picture(picture, left + width + (slot + 0.7) * pitch, row.centre[1], pitch)
        style = theme.NAME.tinted(GOLD)
        canvas.text(
            row.x1 - 12, row.centre[1], money_text(run.score), style, Align.RIGHT, 0.13 * row.width
        )
        details = PastRunScreen(self.context, rules, run, record)
        body.add(Control(f"run_{at}", row, canvas, partial(self.context.open, details)))


class PastRunScreen(Screen):
    name = "past_run"
    first_focus = "back"

    def __init__(
        self, context: ScreenContext, rules: DescentRules, run: RunSummary, record: RunRecord
    ) -> None:
        super().__init__(context)
        self._rules, self._run, self._record = rules, run, record

    def build(self, page: Page) -> None:
        context, run, record = self.context, self._run, self._record
        sheet = Sheet(page, _outcome(run, record), 480)
        body = sheet.body
        body.fact(tr_in("machine and stake", "Played"), _choices(self._rules, record))
        body.fact(tr("Seed"), shortened(run.seed, 24))
        body.fact(tr("Spins"), money_text(run.spins))
        body.fact(tr("Best spin"), money_text(run.best_pay))
        body.fact(tr("Score"), money_text(run.score), GOLD)
        body.heading(tr("Income by charm"))
        income = dict.fromkeys(record.held, 0) | record.income
        draw_income(body, self._rules, income, len(income))
        if isinstance(read_code(self._rules, record.code), Refusal):
            text = tr("The rules have changed since, so this seed now gives another run.")
            body.paragraph(text, theme.SMALL)
            begin = partial(begin_run, context, run.seed, make_setup(record.stake, record.machine))
        else:
            draw_code(body, record.code)
            begin = partial(begin_shared_run, context, record.code)
        again = Button("again", tr("Practise this seed"), begin, tip=render(PRACTICE))
        sheet.finish([again, back_button(context)])


def _outcome(run: RunSummary, record: RunRecord) -> str:
    if record.won:
        return tr_n(
            "Free, with {count} floor paid", "Free, with {count} floors paid", record.floors
        )
    if run.outcome == "abandoned":
        return tr("Given up on floor {floor}", floor=record.floors + 1)
    # Translators: the run was lost, and the Collector took everything.
    return tr("Collected on floor {floor}", floor=record.floors + 1)


def _choices(rules: DescentRules, record: RunRecord) -> str:
    known = record.machine in rules.starts
    machine = rules.machine_name(record.machine) if known else record.machine
    if record.daily:
        return tr("{machine} · daily", machine=machine)
    return tr("{machine} · stake {stake}", machine=machine, stake=record.stake)
